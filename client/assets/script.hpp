#pragma once

#include "client/gfx/animation.hpp"

#include <string_view>
#include <vector>

namespace buckshot::render {

/// A "# heading" of a file in assets/text, and the lines under it that are not blank.
struct Passage {
    std::string_view heading;
    std::vector<std::string_view> lines;
};

/// Of "text/NAME.txt". What comes before its first heading is a note to whoever edits it.
std::vector<Passage> read_script(std::string_view name);
/// The slides after a win. A `bereft` one tells how the rabbit comes to be in them.
std::vector<Passage> read_ending(bool bereft);

/// The lines under `heading`, or none if there is no such heading.
std::vector<std::string_view> lines_under(const std::vector<Passage>& script, std::string_view heading);

/// How long `words` stay on the screen for someone who is also playing.
SceneTime reading_time(std::string_view words);

} // namespace buckshot::render
