#pragma once

#include "client/gfx/icons.hpp"
#include "client/render/core/overlay_canvas.hpp"
#include "client/render/core/render_context.hpp"

namespace buckshot::render {

/// The parts of the HUD that show what a player has. Lives, coins, upgrades and effect timers go down the
/// left edge; abilities and their keys go at the right. Each appears only in a run that has it.
class InventoryHud {
public:
    /// What `hud` points to must outlive this object.
    explicit InventoryHud(OverlayCanvas hud) : canvas_(hud.canvas), font_(hud.font), icons_(*hud.canvas) {}

    void add_to(overlay::Layout& overlays, const RenderContext& context) const;

private:
    struct Timer {
        Icon icon;
        Ticks left = 0;
        Ticks total = 1;
        Color color;
    };

    struct Ability {
        Icon icon;
        std::string key;
        float spent = 0; ///< The fraction of the ability's tile that is darkened.
        int count = 0;   ///< Shown unless it is 0.
    };

    void add_lives_and_coins(overlay::Layout& overlays, const RenderContext& context) const;
    void add_upgrades(overlay::Layout& overlays, const PlayerStatus& status) const;
    void add_timer(overlay::Layout& overlays, const Timer& timer, RenderTime now, int index) const;
    void add_abilities(overlay::Layout& overlays, const RenderContext& context) const;
    [[nodiscard]] int width_of(const Ability& ability) const;
    void draw_ability(const Ability& ability, Point corner) const;

    Canvas* canvas_;
    const Font* font_;
    Icons icons_;
};

} // namespace buckshot::render
