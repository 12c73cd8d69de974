#pragma once

#include "client/gfx/animation.hpp"
#include "client/render/core/using_gfx.hpp"
#include "client/view/view.hpp"

namespace buckshot::render {

/// A view of the forest with no players, in which a few spiders wander.
View title_background_view(RenderTime now);

/// The camera's position, which drifts in a slow circle.
Vec2 title_background_focus(RenderTime now);

} // namespace buckshot::render
