#include "server/sim/hazards/dangers.hpp"

#include "server/sim/core/spawning.hpp"
#include "server/sim/hazards/explosions.hpp"
#include "server/sim/terrain/tile_damage.hpp"

namespace buckshot::sim {
namespace {

struct Danger {
    Layout layout = Layout::none;
    Ticks interval = 0;
    void (*start)(World&, Events&) = nullptr;
};

constexpr auto dangers = std::to_array<Danger>({
    {Layout::road, to_ticks(16s), launch_runaway_cart},
    {Layout::orchard, to_ticks(500ms), regrow_thickets},
    {Layout::garden, to_ticks(2500ms), move_chess_piece},
});

constexpr Ticks lightning_interval = to_ticks(3500ms);
constexpr float lightning_range = 400;
constexpr float lightning_radius = 70;
constexpr int lightning_damage = 15;

} // namespace

void update_dangers(World& world, Events& events) {
    if (world.players.empty()) {
        return;
    }
    for (const Danger& danger : dangers) {
        if (danger.layout == world.terrain.level().layout && world.state.elapsed % danger.interval == 0) {
            danger.start(world, events);
        }
    }
}

void update_storm(World& world, Events& events) {
    if (world.match_state.road_rules().lightning && world.state.elapsed % lightning_interval == 0) {
        strike_lightning(world, events);
    }
}

void strike_lightning(World& world, Events& events) {
    std::optional<Vec2> struck;
    float candidates = 0;
    for_each_entity(world, events, [&](EntityRef self) {
        if (self.def().entity_class == EntityClass::monster && self.def().damageable &&
            distance_to_nearest_player(world, self.position()) < lightning_range &&
            world.random.chance(1 / ++candidates)) {
            struck = self.position();
        }
    });
    if (!struck) {
        return;
    }
    events.push_back({.kind = EventKind::lightning,
                      .tick = world.tick,
                      .position = *struck,
                      .number = static_cast<std::uint32_t>(lightning_radius)});
    damage_area(world, *struck, {lightning_radius, lightning_damage}, PlayerId::none, events);
    for_each_tile_within(*struck, lightning_radius,
                         [&world](TilePos pos) { ignite_tile(world, pos, PlayerId::none); });
}

} // namespace buckshot::sim
