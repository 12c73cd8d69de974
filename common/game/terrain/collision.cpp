#include "common/game/terrain/collision.hpp"

#include <cmath>

namespace buckshot {
namespace {

constexpr float half_tile = tile_size / 2;
/// An overlap this small is rounding error.
constexpr float overlap_tolerance = 0.01F;
/// Two pushes settle an inside corner. A wedge between two round tiles takes more.
constexpr int max_pushes = 4;
/// A collider that keeps less than this fraction of its speed is nearly head-on to the wall.
constexpr float head_on_progress = 0.4F;
/// Corner correction looks this many probes to each side. Together they reach one tile, which is enough to
/// get round any single tile and down a staircase of them.
constexpr int corner_probes = 5;
constexpr float corner_probe_step = tile_size / corner_probes;
constexpr float ray_step = 5;
constexpr float no_contact = tuning::world_size;

/// Where a point is in relation to a tile's outline.
struct Contact {
    float distance = no_contact; ///< Not above 0 inside the outline.
    Vec2 away;
    TilePos tile{-1, -1};

    [[nodiscard]] Vec2 normal() const { return normalized(away); }
};

/// `is_obstacle(pos)` is asked only about the two tiles beside this one that are nearest to the point.
template <typename IsObstacle>
Contact contact_with(TerrainView terrain, TilePos pos, Vec2 point, IsObstacle is_obstacle) {
    const Vec2 offset = point - pos.centre();
    const TilePos beside{pos.x + 1 - 2 * static_cast<int>(offset.x < 0), pos.y};
    const TilePos above_or_below{pos.x, pos.y + 1 - 2 * static_cast<int>(offset.y < 0)};
    // A corner at the world's edge is square, or it would steer a collider out of the world.
    const int exposed = static_cast<int>(beside.in_grid() && above_or_below.in_grid()) &
                        static_cast<int>(!is_obstacle(beside)) &
                        static_cast<int>(!is_obstacle(above_or_below));
    const float rounding = def(terrain.tile(pos)).corner_radius * static_cast<float>(exposed);
    const float half = half_tile - rounding;
    const Vec2 outside = offset - Aabb::around({}, {half, half}).clamp(offset);
    return {length(outside) - rounding, outside, pos};
}

/// The nearest obstacle that the collider overlaps. If there is none, its distance is `no_contact`.
/// `cleared` is a tile that it is known not to overlap.
Contact deepest_contact(TerrainView terrain, Vec2 position, Collider collider, TilePos cleared = {-1, -1}) {
    const TilePos middle = TilePos::at(position);
    const NearbyTiles obstacles = terrain.obstacles_near(middle, collider.obstacles);
    const auto is_obstacle = [&](TilePos pos) { return obstacles.has(pos - middle); };
    const float touching = collider.radius - overlap_tolerance;
    Contact deepest;
    (obstacles & NearbyTiles::under(middle, position, collider.radius)).for_each([&](TilePos offset) {
        if (middle + offset == cleared) {
            return;
        }
        const Contact contact = contact_with(terrain, middle + offset, position, is_obstacle);
        if (contact.distance < std::min(deepest.distance, touching)) {
            deepest = contact;
        }
    });
    return deepest;
}

/// Empty if the centre is inside an obstacle, or if the collider does not fit where it is pushed.
std::optional<Vec2> push_out(TerrainView terrain, Vec2 position, Collider collider) {
    Contact contact;
    for (int push = 0; push <= max_pushes; ++push) {
        contact = deepest_contact(terrain, position, collider, contact.tile);
        if (contact.distance == no_contact) {
            return position;
        }
        if (contact.distance <= 0) {
            break;
        }
        position += contact.normal() * (collider.radius - contact.distance);
    }
    return std::nullopt;
}

/// The nearest point that puts the whole collider on one unblocked tile.
Vec2 nearest_free_tile(TerrainView terrain, Vec2 position, Collider collider) {
    const Vec2 slack{half_tile - collider.radius, half_tile - collider.radius};
    std::optional<Vec2> best;
    for (int reach = 1; !best && reach < 2 * tiles_per_side; reach *= 2) {
        TileRect::of(TilePos::at(position)).expanded(reach).for_each([&](TilePos pos) {
            const Vec2 point = Aabb::around(pos.centre(), slack).clamp(position);
            if (!collider.obstacles.has(terrain.tile(pos)) &&
                (!best || length_squared(point - position) < length_squared(*best - position))) {
                best = point;
            }
        });
    }
    return best.value_or(position);
}

/// The unit vector along a wall that leads round its nearer end, if that is within reach. It never opposes
/// `displacement`.
std::optional<Vec2> way_round_corner(TerrainView terrain, Vec2 from, Vec2 displacement, Collider collider) {
    const Vec2 forward = std::abs(displacement.x) > std::abs(displacement.y)
                             ? Vec2{std::copysign(1.0F, displacement.x), 0}
                             : Vec2{0, std::copysign(1.0F, displacement.y)};
    const Aabb bounds = tuning::world.expanded(-collider.radius);
    std::optional<Vec2> best;
    int most_probes = corner_probes;
    for (const Vec2 side : {perpendicular(forward), -perpendicular(forward)}) {
        const bool opposed = dot(side, normalized(displacement)) < -0.1F;
        for (int probe = 1; !opposed && probe <= most_probes; ++probe) {
            const Vec2 aside = from + side * (corner_probe_step * static_cast<float>(probe));
            if (!bounds.contains(aside) || !is_clear(terrain, aside, collider)) {
                break;
            }
            if (is_clear(terrain, aside + forward * corner_probe_step, collider)) {
                best = side;
                most_probes = probe - 1;
            }
        }
    }
    return best;
}

/// The unit vector along the rounded corner that a collider is touching, if it is touching one. It never
/// opposes `displacement`.
std::optional<Vec2> way_along_curve(TerrainView terrain, Vec2 from, Vec2 displacement, Collider collider) {
    constexpr float touching_distance = 0.5F;
    collider.radius += touching_distance;
    const Vec2 normal = deepest_contact(terrain, from, collider).normal();
    if (normal.x == 0 || normal.y == 0) {
        return std::nullopt;
    }
    const Vec2 tangent = perpendicular(normal);
    return dot(tangent, displacement) >= 0 ? tangent : -tangent;
}

} // namespace

[[gnu::flatten]] bool is_clear(TerrainView terrain, Vec2 position, Collider collider) {
    return terrain.empty() || deepest_contact(terrain, position, collider).distance == no_contact;
}

[[gnu::noinline]] Vec2 nearest_clear(TerrainView terrain, Vec2 position, Collider collider) {
    if (is_clear(terrain, position, collider)) {
        return position;
    }
    const std::optional<Vec2> pushed = push_out(terrain, position, collider);
    return pushed && tuning::world.expanded(-collider.radius).contains(*pushed)
               ? *pushed
               : nearest_free_tile(terrain, position, collider);
}

// This runs for many monsters in a tick, and GCC would not inline its look-ups without `flatten`.
[[gnu::flatten]] Slide slide_and_report(TerrainView terrain, Vec2 from, Vec2 displacement,
                                        Collider collider) {
    const float max_step = 0.75F * collider.radius;
    int steps = 1;
    if (length_squared(displacement) >= 0.9F * max_step * max_step) {
        steps += static_cast<int>(length(displacement) / max_step);
        displacement = displacement / static_cast<float>(steps);
    }
    Slide moved{from};
    for (; steps > 0; --steps) {
        const Vec2 wanted = moved.position + displacement;
        const std::optional<Vec2> next = push_out(terrain, wanted, collider);
        if (!next) {
            return {nearest_clear(terrain, moved.position, collider), true};
        }
        moved = {*next, moved.touched || *next != wanted};
    }
    return moved;
}

Vec2 slide(TerrainView terrain, Vec2 from, Vec2 displacement, Collider collider) {
    return terrain.empty() ? from + displacement
                           : slide_and_report(terrain, from, displacement, collider).position;
}

Vec2 walk(TerrainView terrain, Vec2 from, Vec2 displacement, Collider collider) {
    const Vec2 slid = slide(terrain, from, displacement, collider);
    if (terrain.empty() ||
        dot(slid - from, displacement) >= head_on_progress * length_squared(displacement)) {
        return slid;
    }
    std::optional<Vec2> side = way_round_corner(terrain, slid, displacement, collider);
    if (!side) {
        side = way_along_curve(terrain, slid, displacement, collider);
    }
    const float distance_left = std::max(length(displacement) - distance(from, slid), 0.0F);
    return side ? slide(terrain, slid, *side * distance_left, collider) : slid;
}

std::optional<RayHit> cast_ray(TerrainView terrain, Vec2 from, Vec2 to, Obstacles obstacles) {
    if (terrain.empty()) {
        return std::nullopt;
    }
    const auto is_obstacle = [&](TilePos pos) { return obstacles.has(terrain.tile(pos)); };
    const int steps = static_cast<int>(distance(from, to) / ray_step) + 1;
    for (int i = 1; i <= steps; ++i) {
        const Vec2 point = lerp(from, to, static_cast<float>(i) / static_cast<float>(steps));
        const TilePos pos = TilePos::at(point);
        if (is_obstacle(pos) && contact_with(terrain, pos, point, is_obstacle).distance <= 0) {
            return RayHit{pos, point};
        }
    }
    return std::nullopt;
}

} // namespace buckshot
