#pragma once

#include "client/gfx/icons.hpp"
#include "client/render/core/overlay_canvas.hpp"
#include "client/render/core/render_context.hpp"

namespace buckshot::render {

/// An ability that a player has, and the key that uses it.
struct Ability {
    Icon icon;
    std::string key;
    float spent = 0; ///< The fraction of the ability's icon that is darkened.
    int count = 0;   ///< Shown unless it is 0.
};

/// A power or a stun that is wearing off.
struct EffectTimer {
    int index = 0; ///< Tells a player's timers apart from frame to frame.
    Icon icon;
    Ticks left = 0;
    Ticks total = 1;
    Color color;

    /// It blinks white near its end.
    [[nodiscard]] Color color_at(RenderTime now) const {
        return left <= power_warning && blink(now, 300ms) ? white : color;
    }
};

std::vector<Ability> abilities_to_show(const LocalPlayerView& local, const KeyCaps& keys);
std::vector<EffectTimer> timers_to_show(const LocalPlayerView& local);
/// Draws a mark for each level under the icon whose top left is at `icon`.
void draw_level_pips(Canvas& canvas, Point icon, int levels);
/// Frames an evolution's icon, and underlines it in place of those marks.
void draw_evolution_mark(Canvas& canvas, Point icon);

/// The parts of the HUD that show what a lone player has. Lives, coins, upgrades, relics and effect timers go
/// down the left edge; abilities and their keys go at the right. Each appears only in a run that has it. A
/// spectator gets the team's lives and the build of the player whom they watch. Players who share the screen
/// get only the lives.
class InventoryHud {
public:
    /// What `hud` points to must outlive this object.
    explicit InventoryHud(OverlayCanvas hud) : canvas_(hud.canvas), font_(hud.font), icons_(*hud.canvas) {}

    void add_to(overlay::Layout& overlays, const RenderContext& context) const;

private:
    /// Leaves out the coins if `local` is null.
    void add_lives_and_coins(overlay::Layout& overlays, const RenderContext& context,
                             const LocalPlayerView* local) const;
    void add_build(overlay::Layout& overlays, const View& view, const Build& build, bool stunned) const;
    void draw_slot(Upgrade upgrade, int levels, bool stunned, Point at) const;
    void add_timer(overlay::Layout& overlays, const EffectTimer& timer, RenderTime now) const;
    void add_abilities(overlay::Layout& overlays, std::vector<Ability> abilities) const;
    [[nodiscard]] int width_of(const Ability& ability) const;
    void draw_ability(const Ability& ability, Point corner) const;

    Canvas* canvas_;
    const Font* font_;
    Icons icons_;
};

} // namespace buckshot::render
