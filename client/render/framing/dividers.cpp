#include "client/render/framing/dividers.hpp"

#include "client/gfx/text/font.hpp"
#include "client/render/core/palette.hpp"

namespace buckshot::render {
namespace {

/// A border between two cells, as a row of art pixels along the axis that it follows more closely.
struct StairLine {
    bool upright = false;
    /// Each step's start and length along the line are in `x` and `w`, and its place across the line in `y`.
    std::vector<Rect> steps;

    /// The pixels from `offset` across the line, `width` thick.
    [[nodiscard]] std::vector<Rect> stripe(int offset, int width) const {
        std::vector<Rect> rects;
        rects.reserve(steps.size());
        for (const Rect step : steps) {
            rects.push_back(upright ? Rect{step.y + offset, step.x, width, step.w}
                                    : Rect{step.x, step.y + offset, step.w, width});
        }
        return rects;
    }
};

/// Traces the part of `border` that is inside all of `others`.
StairLine trace_border(const Canvas& canvas, HalfPlane border, std::span<const HalfPlane> others) {
    StairLine line{.upright = std::abs(border.normal.x) > std::abs(border.normal.y)};
    const auto turned = [&](Vec2 point) { return line.upright ? Vec2{point.y, point.x} : point; };
    const Vec2 normal = turned(border.normal);
    const Vec2 size = turned(to_vec(canvas.size()));
    for (int along = 0; along < round_to_int(size.x); ++along) {
        const float middle = static_cast<float>(along) + 0.5F;
        const float across = (border.limit / canvas.pixel_size() - normal.x * middle) / normal.y;
        const Vec2 on_screen = turned({middle, across}) * canvas.pixel_size();
        const bool inside =
            across > 0 && across < size.y &&
            std::ranges::all_of(
                others, [&](HalfPlane side) { return dot(side.normal, on_screen) <= side.limit; });
        if (!inside) {
            continue;
        }
        if (line.steps.empty() || line.steps.back().y != round_to_int(across)) {
            line.steps.push_back({along, round_to_int(across), 0, 1});
        }
        ++line.steps.back().w;
    }
    return line;
}

} // namespace

void draw_dividers(Canvas& canvas, const Panes& panes, Color shade) {
    const float brightness = 1 - static_cast<float>(shade.a) / 255;
    std::vector<std::pair<StairLine, float>> lines;
    for (const Divider& divider : panes.dividers()) {
        const Site& first = panes.sites()[divider.first];
        const Site& second = panes.sites()[divider.second];
        const HalfPlane border = panes.side_of(first, second);
        if (length(border.normal) < 1) {
            continue;
        }
        std::vector<HalfPlane> others;
        for (const Site& other : panes.sites()) {
            if (&other != &first && &other != &second) {
                others.push_back(panes.side_of(first, other));
            }
        }
        const StairLine& line =
            lines.emplace_back(trace_border(canvas, border, others), divider.opacity).first;
        const bool first_is_before = (line.upright ? border.normal.x : border.normal.y) > 0;
        canvas.fill(line.stripe(-2, 1),
                    dimmed((first_is_before ? first : second).color, brightness).faded(divider.opacity));
        canvas.fill(line.stripe(1, 1),
                    dimmed((first_is_before ? second : first).color, brightness).faded(divider.opacity));
    }
    // The dark middles go last, so that they join up where lines meet.
    for (const auto& [line, opacity] : lines) {
        canvas.fill(line.stripe(-1, 2), text_shadow.faded(opacity));
    }
}

} // namespace buckshot::render
