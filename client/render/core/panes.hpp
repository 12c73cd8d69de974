#pragma once

#include "client/render/core/camera.hpp"

namespace buckshot::render {

/// A followed player, as a site of the Voronoi diagram that divides the screen.
struct Site {
    /// None once the player has gone, while their part of the screen closes.
    PlayerId player = PlayerId::none;
    Vec2 position; ///< In the world.
    std::size_t pane = 0;
    /// Added to the squared distance from this site, in screen pixels. It shrinks the site's cell.
    float handicap = 0;
    Color color;
};

/// The line between the cells of two sites.
struct Divider {
    std::size_t first = 0;
    std::size_t second = 0;
    float opacity = 1;
};

/// The points `p` of the screen for which `dot(normal, p) <= limit`.
struct HalfPlane {
    Vec2 normal;
    float limit = 0;
};

/// Which part of the world each part of the screen shows, for one frame.
///
/// A pane is a camera. Each site stands where its pane's camera puts it, and its cell is the part of the
/// screen that is nearer to it than to any other site: a Voronoi diagram, or with handicaps a power diagram.
/// A pane shows in the cells of its sites. With one pane, that is the whole screen.
class Panes {
public:
    explicit Panes(Camera camera) : cameras_{camera} {}
    /// Every pane must have a site, unless there is only one. All cameras have the same screen and scale, and
    /// the first is the first local player's.
    Panes(std::vector<Camera> cameras, std::vector<Site> sites, std::vector<Divider> dividers = {})
        : cameras_(std::move(cameras)), sites_(std::move(sites)), dividers_(std::move(dividers)) {}

    [[nodiscard]] std::span<const Camera> cameras() const { return cameras_; }
    [[nodiscard]] std::span<const Site> sites() const { return sites_; }
    [[nodiscard]] std::span<const Divider> dividers() const { return dividers_; }
    [[nodiscard]] float scale() const { return cameras_.front().scale(); }
    /// The same panes, on a screen that is as much larger as `scale` is.
    [[nodiscard]] Panes rescaled(float scale) const;

    /// The camera of the pane that a screen position is in. The outer panes go on past the screen's edges.
    [[nodiscard]] const Camera& camera_at(Vec2 screen) const;
    /// The camera that follows `player`, or the first if none does.
    [[nodiscard]] const Camera& camera_of(PlayerId player) const;
    /// The camera that puts a world position in its own pane. Null for the ground that is left out between
    /// panes.
    [[nodiscard]] const Camera* find(Vec2 world) const;
    /// Like `find`, but null too if the position is beyond the screen's edges.
    [[nodiscard]] const Camera* showing(Vec2 world) const;
    /// The site nearest to a world position. Null if there is none.
    [[nodiscard]] const Site* nearest_site(Vec2 world) const;

    [[nodiscard]] Vec2 on_screen(const Site& site) const {
        return cameras_[site.pane].to_screen(site.position);
    }
    /// The side of their border on which `site` is nearer than `other`.
    [[nodiscard]] HalfPlane side_of(const Site& site, const Site& other) const;
    /// Rectangles of world art pixels that cover a pane, and overlap its neighbours by less than an art
    /// pixel. It needs a whole-number scale.
    [[nodiscard]] std::vector<Rect> cover(std::size_t pane) const;

private:
    std::vector<Camera> cameras_;
    std::vector<Site> sites_;
    std::vector<Divider> dividers_;
};

} // namespace buckshot::render
