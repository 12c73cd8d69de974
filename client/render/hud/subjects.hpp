#pragma once

#include "client/overlay/layout.hpp"
#include "client/render/core/camera.hpp"

namespace buckshot::render {

/// What overlays must not hide: players, bosses, enemy shots, and the monsters that are near a local player.
std::vector<overlay::Subject> subjects_of(const View& view, const Camera& camera);

} // namespace buckshot::render
