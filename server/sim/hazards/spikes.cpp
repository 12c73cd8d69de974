#include "server/sim/core/spawning.hpp"
#include "server/sim/hazards/dangers.hpp"
#include "server/sim/hazards/strike.hpp"
#include "server/sim/terrain/tile_damage.hpp"

namespace buckshot::sim {
namespace {

constexpr Ticks regrowth_delay = to_ticks(7s);
/// At most this many tiles start to grow at once.
constexpr int max_new_spikes = 3;

/// A bone thicket that is growing back. It stirs as a warning, stabs whatever is on its tile, and then
/// hardens. If a player is too near for that, it sinks back and tries again later.
struct Spikes {
    static constexpr Ticks warning_time = to_ticks(1200ms);
    static constexpr Ticks stabbing_time = to_ticks(300ms);

    Ticks age = 0;
    Strike strike;

    void think(EntityRef self) {
        self.status().pose = ++age < warning_time ? Pose::windup : Pose::attacking;
        if (age >= warning_time) {
            strike.hit_monsters(self, self.def().radius);
        }
        if (age < warning_time + stabbing_time) {
            return;
        }
        if (const TilePos pos = TilePos::at(self.position()); can_build_on(self.world, pos)) {
            set_tile(self.world, pos, Tile::bones);
        }
        self.despawn();
    }

    TouchResult on_touch(const Touch& touch) { return strike.hit_player(touch); }

    bool operator==(const Spikes&) const = default;
};

} // namespace

void regrow_thickets(World& world, Events& events) {
    std::vector<TilePos> due;
    whole_grid.for_each([&](TilePos pos) {
        if (world.terrain.original(pos) == Tile::bones && !walls_and_gaps.has(world.terrain.tile(pos)) &&
            world.tick - world.terrain.changed_at(pos) >= regrowth_delay && !is_occupied(world, pos)) {
            due.push_back(pos);
        }
    });
    for_each_entity(world, events, [&due](EntityRef self) {
        if (self.type() == EntityType::spikes) {
            std::erase(due, TilePos::at(self.position()));
        }
    });
    for (int i = 0; i < max_new_spikes && !due.empty(); ++i) {
        std::swap(due.back(), due[world.random.next_int(due.size())]);
        spawn(world, EntityType::spikes, due.back().centre(), Entrance::instant, events);
        due.pop_back();
    }
}

Behaviour behaviour(EntityTag<EntityType::spikes>) {
    return make_behaviour<Spikes>();
}

} // namespace buckshot::sim
