#pragma once

#include "client/ui/widgets.hpp"

namespace buckshot::ui {

/// A panel row with a tab for each page. Left and right turn the pages. Returns true when `chosen` has
/// changed.
bool tabs(Gui& gui, std::span<const Label> labels, std::size_t& chosen);

} // namespace buckshot::ui
