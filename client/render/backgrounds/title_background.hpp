#pragma once

#include "client/gfx/animation.hpp"
#include "client/view/view.hpp"

namespace buckshot::render {

/// A view of the forest with no players, in which a few spiders wander.
View backdrop_view(SceneTime now);

/// Where the camera has drifted to.
Vec2 backdrop_focus(SceneTime now);

} // namespace buckshot::render
