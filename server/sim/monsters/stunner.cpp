#include "server/sim/ai/attack_cycle.hpp"
#include "server/sim/ai/steering.hpp"
#include "server/sim/systems/player_damage.hpp"

namespace buckshot::sim {
namespace {

/// Runs at a player and bursts. That does no damage, but switches off their upgrades for a while.
struct Stunner {
    /// One who runs as the fuse is lit gets clear of the burst; one who stands does not.
    static constexpr float fuse_distance = 100;
    static constexpr AttackCycle::Times times{.warning = to_ticks(600ms)};

    AttackCycle cycle;

    void act(Self self) {
        const Senses senses = senses_of(self);
        self.walk(hunt(senses, 0.3F * own_wave(senses, to_ticks(900ms))));
        if (cycle.advance(self, times, is_within(self, senses.prey, fuse_distance)) ==
            AttackCycle::Beat::attack) {
            burst(self);
        }
    }

    static void burst(Self self) {
        World& world = self.world;
        self.tell(EventKind::blast, static_cast<std::uint32_t>(self.traits().reach));
        for (const Player& player : world.players) {
            Body& body = world.body(player);
            if (is_exposed(world, player) &&
                is_within(self, expected_place(world, player), self.traits().reach)) {
                body.gear.stun_left = rules::stun_time;
                self.events.push_back({EventKind::stunned, world.tick, body.position, player.id});
            }
        }
        self.vanish();
    }

    bool operator==(const Stunner&) const = default;
};

} // namespace

Behaviour behaviour(Of<MonsterKind::stunner>) {
    return minded<Stunner>();
}

} // namespace buckshot::sim
