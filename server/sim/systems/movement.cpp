#include "server/sim/systems/movement.hpp"

#include "common/base/simd.hpp"
#include "common/math/vec2_array.hpp"
#include "server/sim/systems/forces.hpp"
#include "server/sim/terrain/entity_collision.hpp"

namespace buckshot::sim {
namespace {

/// The time for which an entity moves in one tick.
float step_seconds(const Entities& entities, std::size_t index, bool clock_running) {
    return is_slowed(entities, index, clock_running) ? tick_seconds / 2 : tick_seconds;
}

constexpr std::size_t batch_size = 256;

/// Moves up to `batch_size` entities, from `first`, through terrain. Most are clear of every obstacle, which
/// a vectorised broad phase shows. Only the rest need `walk_entity`.
BUCKSHOT_SIMD std::size_t walk_in_the_open(World& world, std::size_t first, bool clock_running,
                                           std::span<std::uint32_t, batch_size> rest) {
    Entities& entities = world.state.entities;
    const std::size_t size = std::min(batch_size, entities.size() - first);
    Vec2* const positions = &entities.position[first];
    const Vec2* const velocities = &entities.velocity[first];
    std::array<int, batch_size> tiles;
    std::array<float, batch_size> seconds;
    std::array<float, batch_size> speed_scales;
    std::array<float, batch_size> radii;
    std::array<int, batch_size> obstacles;
    for (std::size_t i = 0; i < size; ++i) {
        tiles[i] = TilePos::at({positions[i].x, positions[i].y}).index();
    }
    for (std::size_t i = 0; i < size; ++i) {
        const auto tile = static_cast<TileIndex>(tiles[i]);
        seconds[i] = step_seconds(entities, first + i, clock_running);
        speed_scales[i] = speed_scale_on(world.terrain.cells()[tile].tile);
        radii[i] = collider_of(def(entities.type[first + i])).radius;
        // Whatever does not collide is never in the open.
        obstacles[i] =
            world.terrain.obstacles_near(tile).bits | -static_cast<int>(!collides(entities, first + i));
    }
    // Nothing walks half a tile in one tick, so a step cannot skip an obstacle, or reach one that is not
    // near.
    for (std::size_t i = 0; i < size; ++i) {
        const Vec2 from{positions[i].x, positions[i].y};
        const Vec2 to = from + Vec2{velocities[i].x, velocities[i].y} * seconds[i] * speed_scales[i];
        obstacles[i] &= NearbyTiles::under(TilePos::at(from), to, radii[i]).bits;
        const Vec2 next = select(obstacles[i] == 0, tuning::world.clamp(to), from);
        positions[i].x = next.x;
        positions[i].y = next.y;
    }
    std::size_t count = 0;
    for (std::size_t i = 0; i < size; ++i) {
        rest[count] = static_cast<std::uint32_t>(first + i);
        count += static_cast<std::size_t>(obstacles[i] != 0);
    }
    return count;
}

void walk_entities(World& world, bool clock_running) {
    const Entities& entities = world.state.entities;
    std::array<std::uint32_t, batch_size> rest{};
    for (std::size_t first = 0; first < entities.size(); first += batch_size) {
        for (const std::size_t i :
             std::span(rest).first(walk_in_the_open(world, first, clock_running, rest))) {
            walk_entity(world, i, entities.velocity[i] * step_seconds(entities, i, clock_running));
        }
    }
}

} // namespace

bool is_clock_running(const World& world) {
    return std::ranges::any_of(world.players, [&](const Player& player) {
        return player.alive() && world.predicted(player).has(Power::clock);
    });
}

void move_entities(World& world, Events& events) {
    const bool clock_running = is_clock_running(world);
    if (world.terrain.empty()) {
        Entities& entities = world.state.entities;
        for (std::size_t i = 0; i < entities.size(); ++i) {
            const Vec2 displacement = entities.velocity[i] * step_seconds(entities, i, clock_running);
            entities.position[i] = tuning::world.clamp(entities.position[i] + displacement);
        }
    } else {
        walk_entities(world, clock_running);
    }
    apply_forces(world, events);
}

} // namespace buckshot::sim
