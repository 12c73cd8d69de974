#include "server/sim/objectives/objective.hpp"

#include "server/sim/core/spawning.hpp"
#include "server/sim/terrain/levels.hpp"
#include "server/sim/terrain/tile_damage.hpp"

#include <utility>

namespace buckshot::sim {

std::optional<EntityRef> ObjectiveContext::find(EntityId id) const {
    const auto index = world.state.entities.find_living(id);
    return index ? std::optional(EntityRef{world, events, *index}) : std::nullopt;
}

ObjectiveMarker& ObjectiveContext::mark(Vec2 position) const {
    BUCKSHOT_ASSERT(shown.markers.size() < ObjectiveState::max_markers);
    return shown.markers.emplace_back(
        ObjectiveMarker{static_cast<std::int32_t>(position.x), static_cast<std::int32_t>(position.y)});
}

void ObjectiveContext::emit(EventKind kind, Vec2 position) const {
    events.push_back({kind, world.tick, position});
}

int ObjectiveContext::players_near(Vec2 position, float radius) const {
    return static_cast<int>(std::ranges::count_if(world.players, [&](const Player& player) {
        return player.alive() && distance(world.predicted(player).position, position) <= radius;
    }));
}

void BuiltTiles::build(World& world, TilePos pos) {
    const Tile ground = world.terrain.tile(pos);
    if (can_build_on(world, pos) && def(ground).ground == Ground::open) {
        covered.push_back(
            {pos.index(), {def(ground).lifetime > 0 ? tile_after(world.terrain, pos) : ground}});
        set_tile(world, pos, tile);
    }
}

void BuiltTiles::remove(World& world) {
    for (const auto& [index, ground] : std::exchange(covered, {})) {
        const TilePos pos = TilePos::of(index);
        if (const Tile now = world.terrain.tile(pos);
            now == tile || now == Tile::rubble || now == Tile::ash) {
            set_tile(world, pos, ground.tile);
        }
    }
}

float teamwork_scale(int helpers) {
    constexpr float scale_per_helper = 0.15F;
    constexpr int max_helpers = 4;
    return helpers == 0 ? 0 : 1 + scale_per_helper * static_cast<float>(std::min(helpers, max_helpers) - 1);
}

void spawn_ring(World& world, EntityType type, Vec2 centre, float radius, int count, Events& events) {
    const float first = world.random.range(0, tau);
    for (int i = 0; i < count; ++i) {
        const Vec2 outward = direction(first + tau * static_cast<float>(i) / static_cast<float>(count));
        spawn(world, type, centre + outward * radius, Entrance::burrow, events);
    }
}

} // namespace buckshot::sim
