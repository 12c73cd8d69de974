#pragma once

#include "client/render/core/using_gfx.hpp"
#include "client/render/entities/entity_sprites.hpp"

namespace buckshot::render {

inline constexpr std::array soil_colors{Color::hex(0x6C4A28), Color::hex(0x94703E)};

/// Draws an entity that is `fraction` of the way through the spawn animation that its sheet specifies.
void draw_spawn_animation(Bitmap& target, const EntitySprites& sprites, const EntityView& entity,
                          float fraction, RenderTime now);

} // namespace buckshot::render
