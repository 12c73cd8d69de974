#include "server/sim/monsters/marcher.hpp"

#include "server/sim/ai/targeting.hpp"
#include "server/sim/core/behaviour.hpp"
#include "server/sim/flocking/flocking.hpp"

namespace buckshot::sim {
namespace {

/// Crosses the world in a straight line, through the nearest player's position at the time it spawned.
struct Marcher {
    /// A marcher that spawns on the same tick as the previous one, and this close to it, copies its heading.
    static constexpr float column_distance = 120;
    static constexpr float fading_distance = 90;

    Vec2 heading;

    void on_spawn(EntityRef self) {
        const Entities& entities = self.world.state.entities;
        const auto ahead = self.other(self.id() - 1);
        const bool follows = ahead && ahead->type() == self.type() &&
                             entities.active_tick[ahead->index] == entities.active_tick[self.index] &&
                             is_within(self, ahead->position(), column_distance);
        heading = follows ? ahead->state<Marcher>().heading : direction_to_target(self);
    }

    void think(EntityRef self) const {
        self.velocity() = heading * walking_speed(self);
        const bool leaving = !tuning::world.contains(self.position() + heading * fading_distance);
        self.status().pose = leaving ? Pose::fading : Pose::idle;
        if (!tuning::world.contains(self.position() + heading * self.def().radius)) {
            self.despawn();
        }
    }

    bool operator==(const Marcher&) const = default;
};

} // namespace

void send_marcher(EntityRef marcher, Vec2 heading) {
    marcher.state<Marcher>().heading = heading;
}

Behaviour behaviour(EntityTag<EntityType::marcher>) {
    return make_behaviour<Marcher>();
}

} // namespace buckshot::sim
