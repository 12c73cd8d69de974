#include "common/game/modes/campaign_defs.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/hazards/dangers.hpp"
#include "server/sim/hazards/strike.hpp"
#include "server/sim/terrain/tile_damage.hpp"

namespace buckshot::sim {
namespace {

/// Waits at one end of the road, and then thunders down it to the other.
struct RunawayCart {
    Ticks wait_left = 0;
    Strike strike;

    void think(EntityRef self) {
        if (wait_left > 0) {
            --wait_left;
            return;
        }
        self.status().pose = Pose::attacking;
        self.velocity() = {std::copysign(self.def().speed, self.status().forward().x), 0};
        strike.hit_monsters(self, self.def().radius);
        smash_terrain(self.world, self.position(), self.def().radius / 2);
        if (!tuning::world.contains(self.position() + self.velocity() * tick_seconds)) {
            self.despawn();
        }
    }

    TouchResult on_touch(const Touch& touch) { return strike.hit_player(touch); }

    bool operator==(const RunawayCart&) const = default;
};

} // namespace

void launch_runaway_cart(World& world, Events& events) {
    constexpr float road_y = tuning::carriage_position.y;
    const Player& nearest = *std::ranges::min_element(world.players, {}, [&world](const Player& player) {
        return std::abs(world.predicted(player).position.y - road_y);
    });
    // It comes from the further end, and waits there if it would otherwise arrive before the warning is over.
    const float x = world.predicted(nearest).position.x;
    const bool eastward = x > tuning::world.centre().x;
    const Vec2 start{eastward ? 0 : tuning::world_size, road_y};
    const Vec2 heading{eastward ? 1.0F : -1.0F, 0};
    const EntityRef cart = spawn(world, EntityType::runaway_cart, start, Entrance::instant, events);
    const auto travel_time = static_cast<Ticks>(std::abs(x - start.x) / (cart.def().speed * tick_seconds));
    cart.state<RunawayCart>().wait_left = std::max(cart_warning_time - travel_time, ticks_per_second / 2);
    cart.status().face(heading);
    cart.status().pose = Pose::windup;
    events.push_back({EventKind::cart_coming, world.tick, start, PlayerId::none, Angle::toward(heading)});
}

Behaviour behaviour(EntityTag<EntityType::runaway_cart>) {
    return make_behaviour<RunawayCart>();
}

} // namespace buckshot::sim
