#include "client/render/framing/group_layout.hpp"

#include <array>

namespace buckshot::render {
namespace {

constexpr std::array both_axes{&Vec2::x, &Vec2::y};

/// The players along one axis.
struct PlayerLine {
    std::vector<float> sorted;
    /// The ground wanted before the first player and after the last.
    float before = 0;
    float after = 0;

    /// How much ground is cut out before `position` if no gap may be longer than `limit`.
    [[nodiscard]] float cut_before(float position, float limit) const {
        float cut = 0;
        for (std::size_t i = 1; i < sorted.size() && sorted[i] <= position; ++i) {
            cut += std::max(sorted[i] - sorted[i - 1] - limit, 0.0F);
        }
        return cut;
    }

    /// The length of the line with that limit. Two players share a gap, so a margin gets half as much.
    [[nodiscard]] float length_with(float limit) const {
        return std::min(before, limit / 2) + sorted.back() - sorted.front() -
               cut_before(sorted.back(), limit) + std::min(after, limit / 2);
    }

    /// The longest limit at which the line fits in `view`, by bisection.
    [[nodiscard]] float longest_gap(float view) const {
        constexpr int steps = 24;
        float fitting = 0;
        float too_long = 2 * view;
        for (int step = 0; step < steps; ++step) {
            const float limit = (fitting + too_long) / 2;
            (length_with(limit) <= view ? fitting : too_long) = limit;
        }
        return fitting;
    }
};

} // namespace

Vec2 margin_in(Vec2 view) {
    // 22% of the short side, and a little more along the long one.
    constexpr float fraction = 0.11F;
    const float short_side = std::min(view.x, view.y);
    return (view + Vec2{short_side, short_side}) * fraction;
}

bool fits(Aabb group, Vec2 margin, Aabb bounds, Vec2 view) {
    const Vec2 size = bounds.clamp(group.max + margin) - bounds.clamp(group.min - margin);
    return size.x <= view.x && size.y <= view.y;
}

std::vector<Vec2> cut_gaps(std::span<const Vec2> players, Vec2 margin, Aabb bounds, Vec2 view) {
    std::vector<Vec2> cuts(players.size());
    for (const auto axis : both_axes) {
        PlayerLine line;
        for (const Vec2 player : players) {
            line.sorted.push_back(player.*axis);
        }
        std::ranges::sort(line.sorted);
        line.before = std::clamp(line.sorted.front() - bounds.min.*axis, 0.0F, margin.*axis);
        line.after = std::clamp(bounds.max.*axis - line.sorted.back(), 0.0F, margin.*axis);
        const float limit = line.longest_gap(view.*axis);
        for (std::size_t i = 0; i < players.size(); ++i) {
            cuts[i].*axis = line.cut_before(players[i].*axis, limit);
        }
    }
    return cuts;
}

std::vector<Vec2> centre_group(std::span<const Vec2> players, std::span<const Vec2> cuts, Aabb bounds,
                               Vec2 view) {
    std::vector<Vec2> centres(cuts.begin(), cuts.end());
    for (const auto axis : both_axes) {
        // In a world from which the strips have been taken out.
        const auto [first, last] = std::ranges::minmax(players, {}, axis);
        const float all_cuts = std::ranges::max(cuts, {}, axis).*axis;
        const float least = bounds.min.*axis + view.*axis / 2;
        const float most = bounds.max.*axis - all_cuts - view.*axis / 2;
        const float middle = least < most ? std::clamp((first.*axis + last.*axis - all_cuts) / 2, least, most)
                                          : (least + most) / 2;
        for (Vec2& centre : centres) {
            centre.*axis += middle;
        }
    }
    return centres;
}

} // namespace buckshot::render
