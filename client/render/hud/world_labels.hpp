#pragma once

#include "client/gfx/font.hpp"
#include "client/gfx/sprite_sheet.hpp"
#include "client/render/core/camera.hpp"

namespace buckshot::render {

/// The parts of the HUD that are anchored to world positions: name tags, HP bars, map pings, score popups,
/// and arrows to things that are off screen.
class WorldLabels {
public:
    /// Arrows and names stay below the canvas's first `top` rows. `canvas`, `font` and `camera` must outlive
    /// this object.
    WorldLabels(Canvas& canvas, const Font& font, const Camera& camera, int top);

    void update(const RenderContext& context);
    void clear() { popups_.clear(); }
    /// Omits the name tags and score popups that would overlap `banner`.
    void draw(const RenderContext& context, Rect banner) const;

private:
    struct ScorePopup {
        Vec2 position;
        int points = 0;
        RenderTime spawned_at{};
        bool only_assists = false;
    };

    struct Badges {
        SpriteSheet arrow;
        SpriteSheet map_ping;
    };

    /// A teammate's name and bar.
    struct Tag {
        const PlayerView* player = nullptr;
        std::string name;
        Rect rect; ///< The bounds of the name.
    };

    /// Adds a popup, or merges it into a nearby one.
    void add_popup(ScorePopup popup);
    void draw_popups(RenderTime now, Rect banner) const;
    /// Positions a teammate's tag. If they are off screen, also draws an arrow to them.
    [[nodiscard]] Tag place_tag(const PlayerView& player) const;
    /// Draws names above bars. Omits a name that would overlap the local player, the counters or an earlier
    /// name.
    void draw_tags(std::span<const Tag> tags, const RenderContext& context) const;
    void draw_own_bar(const PlayerView& player, const RenderContext& context) const;
    void draw_map_ping(const MapPingView& map_ping, int color_index) const;
    /// Draws the arrows to stragglers, and the companion's HP bar once she is hurt.
    void draw_entity_labels(const RenderContext& context) const;
    /// Draws an arrow at the edge of the canvas, toward an off-screen `target`. Returns the top centre of a
    /// space beside it for a label `width` wide.
    Point draw_arrow(Point target, const SpriteSheet& arrow, int width) const;
    [[nodiscard]] const Badges& badges(int color_index) const;

    Canvas* canvas_;
    const Font* font_;
    const Camera* camera_;
    int top_;
    std::vector<Badges> badges_; ///< Indexed by player colour.
    SpriteSheet straggler_arrow_;
    std::vector<ScorePopup> popups_;
};

} // namespace buckshot::render
