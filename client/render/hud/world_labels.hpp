#pragma once

#include "client/gfx/font.hpp"
#include "client/gfx/sprite_sheet.hpp"
#include "client/render/core/camera.hpp"

namespace buckshot::render {

/// The parts of the HUD that are pinned to places in the world: name tags, HP bars, markers and points
/// won, and the arrows to what is off the screen.
class WorldLabels {
public:
    /// Arrows and names keep below the canvas's first `top` rows. All three must outlive it.
    WorldLabels(Canvas& canvas, const Font& font, const Camera& camera, int top);

    void update(const RenderContext& context);
    void clear() { popups_.clear(); }
    /// Leaves out the tags and prizes that would land on `banner`.
    void draw(const RenderContext& context, Rect banner) const;

private:
    struct ScorePopup {
        Vec2 position;
        int points = 0;
        RenderTime won{};
    };

    struct Badges {
        SpriteSheet arrow;
        SpriteSheet map_ping;
    };

    /// A teammate's name and bar.
    struct Tag {
        const PlayerView* player = nullptr;
        std::string name;
        Rect rect; ///< Of the name.
    };

    /// Kills that come close together make one prize.
    void add_popup(ScorePopup popup);
    void draw_popups(RenderTime now, Rect banner) const;
    /// Draws the arrow to a teammate who is off the canvas.
    [[nodiscard]] Tag pin_tag(const PlayerView& player) const;
    /// Names go over bars. One that would land on this player, the readouts or an earlier name is left out.
    void draw_tags(std::span<const Tag> tags, const RenderContext& context) const;
    void draw_own_bar(const PlayerView& player, const RenderContext& context) const;
    void draw_map_ping(const MapPingView& map_ping, int color_index) const;
    /// The arrows to stragglers, and the companion's bar once she is hurt.
    void draw_entity_labels(const RenderContext& context) const;
    /// Draws an arrow at the edge, toward a place that is off the canvas. Returns the top centre of a
    /// space beside it for a label `width` wide.
    Point draw_arrow(Point target, const SpriteSheet& arrow, int width) const;
    [[nodiscard]] const Badges& badges(int color_index) const;

    Canvas* canvas_;
    const Font* font_;
    const Camera* camera_;
    int top_;
    std::vector<Badges> badges_; ///< By hat.
    SpriteSheet straggler_arrow_;
    std::vector<ScorePopup> popups_;
};

} // namespace buckshot::render
