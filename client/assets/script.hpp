#pragma once

#include <string_view>
#include <vector>

namespace buckshot {

/// A "# heading" of a file in assets/text, and the lines under it that are not blank.
struct ScriptSection {
    std::string_view heading;
    std::vector<std::string_view> lines;
};

/// Of "text/NAME.txt". What comes before its first heading is a note to whoever edits it.
std::vector<ScriptSection> read_script(std::string_view name);
/// The slides after a win. A `companion_dead` one tells how the rabbit comes to be in them.
std::vector<ScriptSection> read_ending(bool companion_dead);

/// The lines under `heading`, or none if there is no such heading.
std::vector<std::string_view> lines_under(const std::vector<ScriptSection>& script, std::string_view heading);

} // namespace buckshot
