#include "server/sim/ai/attack_cycle.hpp"
#include "server/sim/ai/steering.hpp"

namespace buckshot::sim {
namespace {

/// Makes for where its target will be. Far off it works round behind their back; close up it chases.
struct Stalker {
    /// Just out of a shotgun's range.
    static constexpr float prowling_distance = 330;
    static constexpr float chasing_distance = 200;
    static constexpr float lunge_reach = 150;
    static constexpr Ticks longest_lead = to_ticks(1200ms);
    /// Its circle tightens over this time, or one who kept facing it would hold it off for ever.
    static constexpr Ticks patience = to_ticks(16s);

    Lunge lunge;
    Ticks prowled = 0;
    float side = 1; ///< Which way round it goes.

    void act(Self self) {
        Senses senses = senses_of(self);
        const Player* const target = self.quarry();
        const bool close = is_within(self, senses.prey, chasing_distance);
        if (target != nullptr) {
            const float ticks_away = distance(*senses.prey, senses.position) / (self.speed() * tick_seconds);
            senses.prey = foreseen_prey(self, std::min(static_cast<Ticks>(ticks_away), longest_lead));
        }
        if (!lunge.advance(self, senses.prey, lunge_reach)) {
            self.walk(target == nullptr || close ? hunt(senses, 0)
                                                 : prowl(senses, -self.world.body(*target).aim.unit()));
        }
    }

    /// Circles toward the prey's `back`, and closes in as it gets there.
    Vec2 prowl(const Senses& senses, Vec2 back) {
        const Vec2 offset = senses.position - *senses.prey;
        const Vec2 out = normalized(offset);
        // It holds its course while it is straight ahead of them, where either way round is as good.
        if (const float lean = dot(perpendicular(out), back); std::abs(lean) > 0.3F) {
            side = lean > 0 ? 1.0F : -1.0F;
        }
        if (length(offset) < 1.2F * prowling_distance) {
            prowled = std::min(prowled + 1, patience);
        }
        const float wariness = std::min(2 * static_cast<float>(patience - prowled) / patience, 1.0F);
        const float exposure = std::min(2 * (1 - dot(out, back)), 1.0F) * wariness;
        return normalized(keep_distance(senses, prowling_distance * exposure) +
                          perpendicular(out) * (side * exposure));
    }

    void touch(Self self, Player& player) { lunge.cycle.land_blow(self, player); }

    bool operator==(const Stalker&) const = default;
};

} // namespace

Behaviour behaviour(Of<MonsterKind::stalker>) {
    return minded<Stalker>();
}

} // namespace buckshot::sim
