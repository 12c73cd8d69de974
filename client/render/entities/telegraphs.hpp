#pragma once

#include "client/render/entities/entity_sprites.hpp"

namespace buckshot::render {

/// Shows where a monster that is winding up is about to go or strike, if its sheet asks for that.
void draw_tell(Bitmap& frame, const MonsterLook& look, const MonsterView& monster, SceneTime now);

} // namespace buckshot::render
