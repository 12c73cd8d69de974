#pragma once

#include "client/render/entities/entity_sprites.hpp"

namespace buckshot::render {

inline constexpr std::array soil_colors{Color::hex(0x6C4A28), Color::hex(0x94703E)};

/// Draws a monster that is `share` of the way through its coming, in the way that its sheet asks for.
void draw_entrance(Bitmap& frame, const MonsterLook& look, const MonsterView& monster, float share,
                   SceneTime now);

} // namespace buckshot::render
