#include "server/sim/terrain/navigation.hpp"

namespace buckshot::sim {
namespace {

constexpr Ticks flow_interval = ticks_per_second / 6;
/// A monster goes up to 7, 10 and 14 tiles out of its way to avoid climbing over one of these.
constexpr GroundCosts climbing_costs{.breakable = 16, .solid = 22, .gap = 30};
constexpr float route_look_ahead = 70;
/// The cosine of the angle within which a monster counts as heading for its target.
constexpr float chasing_cosine = 0.5F;

} // namespace

void update_flow_field(World& world) {
    if (world.terrain.empty() || (world.tick % flow_interval != 0 && !world.flow_field.empty())) {
        return;
    }
    std::array<Vec2, tuning::max_players> goals;
    std::size_t count = 0;
    for (const Player& player : world.players) {
        if (player.alive()) {
            goals[count++] = world.predicted(player).position;
        }
    }
    world.flow_field.build(world.terrain, climbing_costs.by_tile(), std::span(goals).first(count));
}

// This runs for every monster in every tick, and GCC would not inline its look-ups without `flatten`.
[[gnu::flatten]] Vec2 route(const World& world, Gait gait, Vec2 position, Vec2 desired, Vec2 target) {
    const FlowField& field = world.flow_field;
    if (field.empty() || gait == Gait::flies || gait == Gait::crosses || gait == Gait::tramples) {
        return desired;
    }
    const float speed = length(desired);
    const float dist = distance(position, target);
    if (dot(desired, target - position) <= chasing_cosine * speed * dist) {
        return desired;
    }

    const Vec2 ahead = desired * (std::min(dist, route_look_ahead) / speed);
    const TilePos here = TilePos::at(position);
    const TilePos far = TilePos::at(position + ahead);
    const Tile near_tile = world.terrain.tile(TilePos::at(position + ahead * 0.45F));
    const Tile first_obstacle = walls_and_gaps.has(near_tile) ? near_tile : world.terrain.tile(far);
    const bool is_open = !walls_and_gaps.has(first_obstacle);
    const bool gains =
        dist <= route_look_ahead || field.cost(far) + FlowField::straight_cost <= field.cost(here);
    const bool smashes = gait == Gait::smashes && def(first_obstacle).ground == Ground::breakable;
    if ((is_open && gains) || smashes || field.next(here) == here) {
        return desired;
    }
    return normalized(field.next(here).centre() - position) * speed;
}

bool path_leads_to(const World& world, Vec2 position, Vec2 target) {
    constexpr float tolerance = 3 * tile_size;
    const FlowField& field = world.flow_field;
    if (field.empty()) {
        return false;
    }
    TilePos end = TilePos::at(position);
    while (field.next(end) != end) {
        end = field.next(end);
    }
    return distance(end.centre(), target) < tolerance;
}

std::optional<TilePos> obstacle_on_path(const World& world, Vec2 position) {
    if (world.flow_field.empty()) {
        return std::nullopt;
    }
    const TilePos next = world.flow_field.next(TilePos::at(position));
    return walls_and_gaps.has(world.terrain.tile(next)) ? std::optional(next) : std::nullopt;
}

} // namespace buckshot::sim
