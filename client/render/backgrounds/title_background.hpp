#pragma once

#include "client/gfx/animation.hpp"
#include "client/render/core/using_gfx.hpp"
#include "client/view/view.hpp"

namespace buckshot::render {

/// A view of the forest with no players, in which a few spiders wander. They spread over a tall area if
/// `portrait`, or else a wide one.
View title_background_view(RenderTime now, bool portrait = false);

/// The camera's position, which drifts in a slow circle.
Vec2 title_background_focus(RenderTime now);

} // namespace buckshot::render
