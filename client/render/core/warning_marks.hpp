#pragma once

#include "client/gfx/animation.hpp"
#include "client/gfx/bitmap.hpp"
#include "client/render/core/using_gfx.hpp"

namespace buckshot::render {

/// A row of moving chevrons. Lengths are in world units.
struct ChevronRow {
    float length = 0;
    float spacing = 30;
    float wing = 0;      ///< Each is about 1.4 times this long and wide.
    RenderTime period{}; ///< The time that each takes to move on by `spacing`.
    float opacity = 1;
    bool fades = false; ///< Toward the far end.
};

/// Collects the strokes of one warning, and draws them in the style that all warnings share: pale, between
/// dark edges, so that they show on any floor and without colour. Positions are in world units.
///
/// A warning has corners or gaps. Smooth rings are left to harmless things, such as shields and blasts.
class WarningMark {
public:
    void add_line(Vec2 from, Vec2 to, float opacity = 1);
    /// Adds Vs that point along `ahead`, and whose tips move that way from `from`.
    void add_chevrons(Vec2 from, Vec2 ahead, const ChevronRow& row, RenderTime now);
    /// Adds dashes that move from `from` and fade toward `to`.
    void add_dashes(Vec2 from, Vec2 to, RenderTime now);
    /// Adds a saw-toothed ring that turns slowly. Its points reach `radius`.
    void add_saw_ring(Vec2 centre, float radius, RenderTime now);

    void draw(Bitmap& target) const;

private:
    struct Dot {
        Point at;
        float opacity = 1;
    };

    std::vector<Dot> dots_;
};

} // namespace buckshot::render
