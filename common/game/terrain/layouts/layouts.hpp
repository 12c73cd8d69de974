#pragma once

#include "common/game/terrain/layouts/level_builder.hpp"

namespace buckshot {

void lay_out_road(LevelBuilder& level);
void lay_out_abbey(LevelBuilder& level);
void lay_out_mire(LevelBuilder& level);
void lay_out_orchard(LevelBuilder& level);
void lay_out_garden(LevelBuilder& level);
void lay_out_horde(LevelBuilder& level);

} // namespace buckshot
