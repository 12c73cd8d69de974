#include "server/sim/ai/attack_cycle.hpp"
#include "server/sim/core/behaviour.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/systems/forces.hpp"

namespace buckshot::sim {
namespace {

/// Pulls everything in. The monsters that it swallows come out elsewhere, and ghosts do not.
struct Sinkhole {
    static constexpr int pull_reach = 430;
    /// Less than a player's speed, so that they can always walk out.
    static constexpr int pull_strength = 165;
    static constexpr float nearest_exit = 480;
    static constexpr float farthest_exit = 700;
    /// In radians to either side.
    static constexpr float exit_scatter = 0.9F;

    Ticks opening_left = to_ticks(1200ms);
    Lifespan life{to_ticks(30s)};

    static void born(Self self) { self.guise().pose = Pose::warning; }

    void act(Self self) {
        if (self.guise().has(Mark::straggler)) {
            life.left = std::min(life.left, Lifespan::fading_time);
        }
        life.wear(self);
        if (life.fading()) {
            died(self);
        } else if (opening_left == 0) {
            swallow_monsters(self);
            swallow_ghosts(self);
        } else if (--opening_left == 0) {
            self.guise().pose = Pose::attacking;
            add_field(self.world, FieldKind::pull, self.position(), pull_reach, pull_strength);
        }
    }

    static void died(Self self) { end_field(self.world, FieldKind::pull, self.position()); }

    /// A monster comes out far beyond the other side; one of negative weight, back the way that it came.
    static void swallow_monsters(Self self) {
        for_each_monster(self.world, self.events, [self](Self victim) {
            const MonsterTraits& row = victim.traits();
            if (row.role == Role::monster && row.pulled != 0 &&
                is_within(self, victim.position(), self.traits().radius)) {
                cut_chains(victim);
                victim.teleport(exit_toward(self, (self.position() - victim.position()) * row.pulled));
            }
        });
    }

    static Vec2 exit_toward(Self self, Vec2 way) {
        Random& random = self.world.random;
        const float bearing = Angle::toward(way).radians();
        return find_spawn_place(self.world, [&] {
            const Vec2 outward = direction(bearing + random.between(-exit_scatter, exit_scatter));
            return self.position() + outward * random.between(nearest_exit, farthest_exit);
        });
    }

    static void swallow_ghosts(Self self) {
        for (const Player& player : self.world.players) {
            std::optional<Ghost>& ghost = self.world.body(player).gear.ghost;
            if (ghost && is_within(self, ghost->position, self.traits().radius)) {
                self.events.push_back({EventKind::ghost_lost, self.world.tick, ghost->position, player.id});
                ghost.reset();
            }
        }
    }

    bool operator==(const Sinkhole&) const = default;
};

} // namespace

Behaviour behaviour(Of<MonsterKind::sinkhole>) {
    return minded<Sinkhole>();
}

} // namespace buckshot::sim
