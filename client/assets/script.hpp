#pragma once

#include <string_view>
#include <vector>

namespace buckshot {

/// A "# heading" in a file in assets/text, and the non-blank lines under it.
struct ScriptSection {
    std::string_view heading;
    std::vector<std::string_view> lines;
};

/// Parses "text/NAME.txt". Text before the first heading is a note for editors, and is skipped.
std::vector<ScriptSection> read_script(std::string_view name);
/// The slides after a win. With `companion_dead`, some are replaced to explain how the rabbit returns.
std::vector<ScriptSection> read_ending(bool companion_dead);

/// The lines under `heading`, or none if there is no such heading.
std::vector<std::string_view> lines_under(const std::vector<ScriptSection>& script, std::string_view heading);

} // namespace buckshot
