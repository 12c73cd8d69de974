#pragma once

#include "client/gfx/sprite_sheet.hpp"
#include "client/render/core/overlay_canvas.hpp"
#include "client/render/core/panes.hpp"
#include "client/render/core/render_context.hpp"

namespace buckshot::render {

/// The parts of the HUD that are anchored to world positions: name tags, HP bars, map pings, score popups,
/// and arrows to things that are off screen.
class WorldLabels {
public:
    /// Bars and rings are drawn on `world`, arrows and points on `hud`, and names on `text`. They and
    /// `panes` must outlive this object.
    WorldLabels(Canvas& world, OverlayCanvas hud, OverlayCanvas text, const Panes& panes);

    void update(const RenderContext& context);
    void clear();
    void add_to(overlay::Layout& overlays, const RenderContext& context) const;
    /// Draws the dotted rings round cocoons and map pings. They hide nothing, so they are not overlays.
    void draw_rings(const RenderContext& context) const;

private:
    struct ScorePopup {
        Vec2 position;
        int points = 0;
        RenderTime spawned_at{};
        bool only_assists = false;
        int id = 0;
    };

    struct Badges {
        SpriteSheet arrow;
        SpriteSheet map_ping;
    };

    /// Adds a popup, or merges it into a nearby one.
    void add_popup(ScorePopup popup);
    void add_popups(overlay::Layout& overlays, RenderTime now) const;
    /// Adds a bar that `draw` fills in, centred on an art pixel of the world's canvas.
    void add_bar(overlay::Layout& overlays, overlay::Kind kind, int index, Point at, Point size,
                 const std::function<void(Rect)>& draw) const;
    void add_own_bars(overlay::Layout& overlays, const PlayerView& player,
                      const RenderContext& context) const;
    /// Adds the number and health bar over a player who shares the screen.
    void add_number_tag(overlay::Layout& overlays, const PlayerView& player, LocalIndex index) const;
    /// Adds a teammate's name and bar: over their head, or beside an arrow if they are out of view.
    void add_teammate(overlay::Layout& overlays, const PlayerView& player,
                      const RenderContext& context) const;
    void add_map_ping(overlay::Layout& overlays, const MapPingView& map_ping, int color_index) const;
    /// Adds the arrows to stragglers, and the companion's HP bar once she is hurt.
    void add_entity_labels(overlay::Layout& overlays, const View& view) const;
    void add_tree_arrows(overlay::Layout& overlays, const RenderContext& context) const;
    /// How much larger than the world the labels are drawn, which is more than 1 in a wide view.
    [[nodiscard]] float magnification() const { return world_->pixel_size() / panes_->scale(); }
    /// The world position that is `offset` from `anchor` at the normal scale. In a wide view it is farther,
    /// to leave room for the label.
    [[nodiscard]] Vec2 beside(Vec2 anchor, Vec2 offset) const;
    [[nodiscard]] const Badges& badges(int color_index) const;

    Canvas* world_;
    OverlayCanvas hud_;
    OverlayCanvas text_;
    const Panes* panes_;
    std::vector<Badges> badges_; ///< Indexed by player colour.
    SpriteSheet straggler_arrow_;
    SpriteSheet tree_arrow_;
    SpriteSheet bitten_tree_arrow_;
    SpriteSheet hearts_{"modes/hearts", 1};
    std::vector<ScorePopup> popups_;
    int popup_count_ = 0;
    std::array<RenderTime, DefendState{}.segments.size()> tree_bitten_{long_ago, long_ago, long_ago};
};

} // namespace buckshot::render
