#include "server/sim/terrain/navigation.hpp"

#include "server/sim/terrain/routing.hpp"

namespace buckshot::sim {
namespace {

constexpr Ticks flow_interval = ticks_per_second / 6;
/// A monster goes up to 7, 10 and 14 tiles out of its way to avoid climbing over one of these.
constexpr GroundCosts climbing_costs{.breakable = 16, .solid = 22, .gap = 30};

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

Vec2 route(const World& world, Gait gait, Vec2 position, Vec2 desired, Vec2 target) {
    if (world.flow_field.empty()) {
        return desired;
    }
    return take_detour(position, desired,
                       find_detour(world, gait, RouteProbe::of(position, desired, target)));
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
