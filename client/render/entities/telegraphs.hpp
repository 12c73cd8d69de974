#pragma once

#include "client/render/core/using_gfx.hpp"
#include "client/render/entities/entity_sprites.hpp"

namespace buckshot::render {

/// Shows where an entity in its windup is about to move or attack, if its sheet specifies a telegraph.
void draw_telegraph(Bitmap& target, const EntitySprites& sprites, const EntityView& entity, RenderTime now);

} // namespace buckshot::render
