#pragma once

#include "client/overlay/layout.hpp"
#include "client/render/core/panes.hpp"

namespace buckshot::render {

/// What overlays must not hide: players, bosses, enemy shots, and the monsters that are near a local or
/// watched player.
std::vector<overlay::Subject> subjects_of(const View& view, const Panes& panes);

} // namespace buckshot::render
