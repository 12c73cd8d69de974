#pragma once

#include "client/gfx/icons.hpp"
#include "client/render/core/overlay_canvas.hpp"
#include "client/render/core/render_context.hpp"

namespace buckshot::render {

/// The HUD of players who share a screen. Each has a panel in the corner that their index gives them, with
/// their number, name, health, shells and coins. Their abilities, timers, upgrades and relics go on its inner
/// side.
class PlayerPanels {
public:
    /// What `hud` points to must outlive this object.
    explicit PlayerPanels(OverlayCanvas hud) : hud_(hud), fine_(*hud.canvas) {}
    PlayerPanels(const PlayerPanels&) = delete;
    PlayerPanels& operator=(const PlayerPanels&) = delete;

    void add_to(overlay::Layout& overlays, const RenderContext& context);

private:
    /// A small icon and its text.
    struct Chip {
        Icon icon;
        std::string text;
        Color color = text_color;
        float spent = 0; ///< The fraction of the icon that is darkened.
        int pips = 0;    ///< Marks under the icon, for an upgrade's levels or an ability's charges.
        bool evolved = false;
        Point at; ///< From the top left of the first chip.
    };

    /// Returns the chips in rows, and their height.
    [[nodiscard]] std::pair<std::vector<Chip>, int> chips_of(const LocalPlayerView& local,
                                                             const RenderContext& context) const;
    void add_panel(overlay::Layout& overlays, const LocalPlayerView& local, const PlayerView& player,
                   const RenderContext& context);
    void draw_heading(Point at, const LocalPlayerView& local, const PlayerView& player,
                      const RenderContext& context) const;
    void draw_vitals(Point at, const PlayerView& player) const;
    void draw_chip(const Chip& chip, Point at);
    /// The width and height of a small icon, in the HUD's art pixels.
    [[nodiscard]] int small_icon_side() const;

    OverlayCanvas hud_;
    Canvas fine_; ///< At about half the HUD's scale, so that four inventories leave room for the fight.
    Icons icons_{fine_};
};

/// What a player's panel says in place of their inventory, if they cannot play just now.
std::string panel_notice(const PlayerView& player, const DeviceOptions& device);

/// The size of the plate that `draw_number_plate` draws.
inline constexpr Point number_plate_size{9, 9};

/// Draws a local player's number on a plate of their colour, as their panel and their hunter both have it.
void draw_number_plate(OverlayCanvas on, Point corner, LocalIndex index, int color_index);

} // namespace buckshot::render
