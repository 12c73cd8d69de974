#pragma once

#include "client/render/bosses/boss_sprites.hpp"
#include "client/render/entities/entity_sprites.hpp"
#include "client/ui/gui.hpp"
#include "common/game/state/run_stats.hpp"

#include <map>

namespace buckshot::app {

/// Whom a portrait shows: a foe, an act's danger, a heart tree, the player's snake, or just an icon.
using PortraitSubject = std::variant<EntityType, OwnTail, gfx::Icon>;

struct PortraitStyle {
    bool silhouette = false;
    bool animated = false;
    int max_scale = 1; ///< The sprite is enlarged as far as it fits, up to this.
};

/// Pictures for menus, made from the game's sprite sheets. Each sheet is loaded when it is first needed.
class Portraits {
public:
    /// Fills `box`. A sprite that is much larger is shrunk. This object must live until the frame is painted.
    void draw(ui::Gui& gui, ui::Rect box, const PortraitSubject& subject, PortraitStyle style = {});

private:
    gfx::Bitmap sprite_of(const PortraitSubject& subject, gfx::RenderTime now);
    gfx::Bitmap entity_sprite(EntityType type, gfx::RenderTime now);
    /// The sheet, in the first player's colours if it has any.
    const gfx::SpriteSheet& sheet(std::string_view name, int rows);

    render::bosses::BossSprites bosses_;
    std::map<EntityType, render::EntitySprites> monsters_;
    std::map<std::string_view, gfx::SpriteSheet> sheets_;
    /// The draw list points into these. There is one for each subject and width.
    std::map<std::pair<EntityType, int>, gfx::Bitmap> pictures_;
};

} // namespace buckshot::app
