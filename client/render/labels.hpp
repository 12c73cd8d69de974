#pragma once

#include "client/render/camera.hpp"
#include "client/render/font.hpp"
#include "client/render/sheet.hpp"

namespace buckshot::render {

/// The parts of the HUD that are pinned to places in the world: name tags, HP bars, markers and points
/// won, and the arrows to what is off the screen.
class Labels {
public:
    /// Arrows and names keep below the canvas's first `top` rows. All three must outlive it.
    Labels(Canvas& canvas, const Font& font, const Camera& camera, int top);

    void update(const Moment& moment);
    void clear() { prizes_.clear(); }
    /// Leaves out the tags that would land on `banner`.
    void draw(const Moment& moment, Rect banner) const;

private:
    struct Prize {
        Vec2 position;
        int points = 0;
        SceneTime won{};
    };

    struct Badges {
        Sheet arrow;
        Sheet marker;
    };

    void draw_prizes(SceneTime now) const;
    /// Leaves out a name that would land on one of the `taken` places, and adds its own place to them.
    void draw_teammate(const PlayerView& player, SceneTime now, Rect banner, std::vector<Rect>& taken) const;
    void draw_own_bar(const PlayerView& player, const Moment& moment) const;
    void draw_marker(const MarkerView& marker, int hat) const;
    /// Draws an arrow at the edge, toward a place that is off the canvas. Returns the top centre of a
    /// space beside it for a label `width` wide.
    Point draw_arrow(Point target, int hat, int width) const;
    [[nodiscard]] const Badges& badges(int hat) const;

    Canvas* canvas_;
    const Font* font_;
    const Camera* camera_;
    int top_;
    std::vector<Badges> badges_; ///< By hat.
    Recent<Prize, 12> prizes_;
};

} // namespace buckshot::render
