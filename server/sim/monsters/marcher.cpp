#include "server/sim/ai/attack_cycle.hpp"
#include "server/sim/core/behaviour.hpp"

namespace buckshot::sim {
namespace {

/// Crosses the forest in a straight line, through where a player stood as it came up.
struct Marcher {
    /// One that comes up this near the last, and at the same time, falls in behind it.
    static constexpr float column_reach = 120;
    static constexpr float fading_distance = 90;

    Vec2 way;

    void born(Self self) {
        const Monsters& monsters = self.world.scene.monsters;
        const auto ahead = self.other(self.id() - 1);
        const bool follows = ahead && ahead->kind() == self.kind() &&
                             monsters.emerges[ahead->index] == monsters.emerges[self.index] &&
                             is_within(self, ahead->position(), column_reach);
        way = follows ? ahead->state<Marcher>().way : way_to_prey(self);
    }

    void act(Self self) const {
        self.velocity() = way * self.speed();
        const bool leaving = !rules::world.contains(self.position() + way * fading_distance);
        self.guise().pose = leaving ? Pose::fading : Pose::idle;
        if (!rules::world.contains(self.position() + way * self.traits().radius)) {
            self.vanish();
        }
    }

    bool operator==(const Marcher&) const = default;
};

} // namespace

Behaviour behaviour(Of<MonsterKind::marcher>) {
    return minded<Marcher>();
}

} // namespace buckshot::sim
