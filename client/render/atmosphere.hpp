#pragma once

#include "client/render/bitmap.hpp"
#include "client/render/moment.hpp"

namespace buckshot::render {

/// Darkens `frame` in steps toward its edges. The dark turns red at a bite and when health is low,
/// and closes in when the player is down.
void draw_vignette(Bitmap& frame, const Moment& moment);

void draw_fireflies(Bitmap& frame, SceneTime now);

} // namespace buckshot::render
