#include "server/sim/ai/attack_cycle.hpp"
#include "server/sim/ai/steering.hpp"

namespace buckshot::sim {
namespace {

/// Plods after a player, and every so often teleports forward along its facing.
struct Blinker {
    static constexpr AttackCycle::Times times{.warning = to_ticks(650ms), .rest = to_ticks(1800ms)};

    AttackCycle cycle;

    void born(Self self) { cycle.left = self.world.random.below(times.rest); }

    void act(Self self) {
        const Senses senses = senses_of(self);
        const auto beat = cycle.advance(self, times, senses.prey.has_value());
        if (beat == AttackCycle::Beat::warning) {
            self.guise().face(way_to_prey(self, times.warning));
            self.velocity() = {};
        } else if (beat == AttackCycle::Beat::attack) {
            self.teleport(self.position() + self.guise().ahead() * self.traits().reach);
        } else if (self.guise().pose == Pose::idle) {
            self.walk(hunt(senses, 0));
        }
    }

    void touch(Self self, Player& player) { cycle.land_blow(self, player); }

    bool operator==(const Blinker&) const = default;
};

} // namespace

Behaviour behaviour(Of<MonsterKind::blinker>) {
    return minded<Blinker>();
}

} // namespace buckshot::sim
