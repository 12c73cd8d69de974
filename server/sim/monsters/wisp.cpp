#include "server/sim/ai/attack_cycle.hpp"
#include "server/sim/ai/steering.hpp"

namespace buckshot::sim {
namespace {

/// Shows only as a light, which sways from side to side as it comes and flares before it lunges.
struct Wisp {
    static constexpr float widest_sway = 0.9F;
    static constexpr float lunge_reach = 100;
    static constexpr Ticks lead = to_ticks(600ms);

    Lunge lunge;

    void act(Self self) {
        const Senses senses = senses_of(self);
        if (!lunge.advance(self, foreseen_prey(self, lead), lunge_reach)) {
            self.walk(hunt(senses, widest_sway * own_wave(senses, to_ticks(2600ms))));
        }
    }

    void touch(Self self, Player& player) { lunge.cycle.land_blow(self, player); }

    bool operator==(const Wisp&) const = default;
};

} // namespace

Behaviour behaviour(Of<MonsterKind::wisp>) {
    return minded<Wisp>();
}

} // namespace buckshot::sim
