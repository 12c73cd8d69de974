#include "server/sim/ai/attack_cycle.hpp"
#include "server/sim/ai/lifespan.hpp"
#include "server/sim/ai/targeting.hpp"
#include "server/sim/core/behaviour.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/systems/forces.hpp"

namespace buckshot::sim {
namespace {

/// Pulls everything in. Swallowed monsters are teleported elsewhere, and swallowed ghosts are destroyed.
struct Sinkhole {
    static constexpr int pull_radius = 430;
    /// Less than a player's speed, so that they can always walk out.
    static constexpr int pull_strength = 165;
    static constexpr float nearest_exit = 480;
    static constexpr float farthest_exit = 700;
    /// In radians to either side.
    static constexpr float exit_scatter = 0.9F;

    Ticks opening_left = to_ticks(1200ms);
    Lifespan life{to_ticks(30s)};
    Vec2 pull_centre; ///< A new wall may push the sinkhole away from here.

    static void on_spawn(EntityRef self) { self.status().pose = Pose::windup; }

    void think(EntityRef self) {
        if (self.status().has(EntityFlag::straggler)) {
            life.left = std::min(life.left, Lifespan::fading_time);
        }
        life.tick(self);
        if (life.fading()) {
            on_death(self);
        } else if (opening_left == 0) {
            swallow_monsters(self);
            swallow_ghosts(self);
        } else if (--opening_left == 0) {
            self.status().pose = Pose::attacking;
            pull_centre = self.position();
            add_force_field(self.world, ForceFieldKind::pull, pull_centre, pull_radius, pull_strength);
        }
    }

    void on_death(EntityRef self) const { end_force_field(self.world, ForceFieldKind::pull, pull_centre); }

    /// A monster exits far beyond the opposite side, or on its own side if its `force_scale` is negative.
    static void swallow_monsters(EntityRef self) {
        for_each_entity(self.world, self.events, [self](EntityRef victim) {
            const EntityDef& entity_def = victim.def();
            if (entity_def.entity_class == EntityClass::monster && entity_def.force_scale != 0 &&
                is_within(self, victim.position(), self.def().radius)) {
                cut_chains(victim);
                victim.teleport(
                    exit_toward(self, (self.position() - victim.position()) * entity_def.force_scale));
            }
        });
    }

    static Vec2 exit_toward(EntityRef self, Vec2 dir) {
        Random& random = self.world.random;
        const float bearing = Angle::toward(dir).radians();
        return find_spawn_position(self.world, [&] {
            const Vec2 outward = direction(bearing + random.range(-exit_scatter, exit_scatter));
            return self.position() + outward * random.range(nearest_exit, farthest_exit);
        });
    }

    static void swallow_ghosts(EntityRef self) {
        for (const Player& player : self.world.players) {
            std::optional<Ghost>& ghost = self.world.predicted(player).status.ghost;
            if (ghost && is_within(self, ghost->position, self.def().radius)) {
                self.events.push_back({EventKind::ghost_lost, self.world.tick, ghost->position, player.id});
                ghost.reset();
            }
        }
    }

    bool operator==(const Sinkhole&) const = default;
};

} // namespace

Behaviour behaviour(EntityTag<EntityType::sinkhole>) {
    return make_behaviour<Sinkhole>();
}

} // namespace buckshot::sim
