#pragma once

#include "client/render/core/using_gfx.hpp"
#include "client/render/entities/entity_sprites.hpp"

namespace buckshot::render {

/// Shows where a monster that is winding up is about to go or strike, if its sheet asks for that.
void draw_telegraph(Bitmap& target, const EntitySprites& sprites, const EntityView& entity, RenderTime now);

} // namespace buckshot::render
