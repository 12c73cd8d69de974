#include "server/sim/ai/attack_cycle.hpp"
#include "server/sim/ai/steering.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/entities/elites.hpp"
#include "server/sim/flocking/flocking.hpp"
#include "server/sim/objectives/objective.hpp"
#include "server/sim/terrain/levels.hpp"

namespace buckshot::sim {
namespace {

/// Lies in wait. When a player comes close it calls up spiders round them and attacks. Once it has lost a
/// third of its HP it bolts for a new hiding place, and cannot be hurt until it is well on its way.
struct Quarry {
    static constexpr int stages = 3;
    static constexpr float ambush_distance = 250;
    static constexpr float ambush_ring_radius = 230;
    static constexpr float lunge_distance = 150;
    static constexpr float bolting_speed = 290;
    static constexpr Ticks head_start = to_ticks(2s);
    static constexpr Ticks max_flight_time = to_ticks(6s);

    enum class Phase : std::uint8_t { waiting, fighting, fleeing };

    Phase phase = Phase::waiting;
    int escapes = 0;
    Ticks fled = 0;
    Vec2 lair;
    FlowField way_to_lair;
    Lunge lunge;

    /// 1 while it lies in wait.
    [[nodiscard]] int variant() const { return phase == Phase::waiting ? 1 : 0; }

    void think(EntityRef self) {
        const SteeringInput steering = steering_input(self);
        if (phase == Phase::fleeing) {
            flee(self);
        } else if (phase == Phase::fighting) {
            if (!lunge.advance(self, steering.target, lunge_distance)) {
                steer_with_separation(self, seek(steering, 0));
            }
        } else if (is_within(self, steering.target, ambush_distance)) {
            spring_ambush(self, *steering.target);
        }
    }

    void spring_ambush(EntityRef self, Vec2 victim) {
        phase = Phase::fighting;
        spawn_ring(self.world, EntityType::spider, victim, ambush_ring_radius, 4 + act_of(self.world.wave),
                   self.events);
    }

    void flee(EntityRef self) {
        self.status().set(EntityFlag::invulnerable, ++fled < head_start);
        const TilePos here = TilePos::at(self.position());
        const TilePos next = way_to_lair.empty() ? here : way_to_lair.next(here);
        self.velocity() = normalized((next == here ? lair : next.centre()) - self.position()) * bolting_speed;
        if ((fled >= head_start && is_within(self, lair, tile_size)) || fled >= max_flight_time) {
            phase = Phase::waiting;
            self.velocity() = {};
        }
    }

    void on_damage(EntityRef self, const DamageInfo& /*damage*/) {
        if (!self.alive()) {
            return;
        }
        const int stages_lost =
            stages - (stages * self.hp() - 1) / std::max<int>(self.status().max_hp, 1) - 1;
        if (stages_lost > escapes) {
            ++escapes;
            begin_flight(self);
        } else if (phase == Phase::waiting) {
            spring_ambush(self, nearest_player_position(self).value_or(self.position()));
        }
    }

    void begin_flight(EntityRef self) {
        World& world = self.world;
        phase = Phase::fleeing;
        fled = 0;
        lunge = {};
        self.status().pose = Pose::idle;
        self.status().set(EntityFlag::has_facing, false);
        self.status().set(EntityFlag::invulnerable);
        lair = find_site(world, {self.position(), 750, 950, std::array{team_centre(world)}});
        if (!world.terrain.empty()) {
            way_to_lair.build(world.terrain, GroundCosts{}.by_tile(), std::array{lair});
        }
    }

    TouchResult on_touch(const Touch& touch) { return lunge.cycle.apply_melee_hit(touch); }

    bool operator==(const Quarry&) const = default;
};

/// Kill a named elite.
struct Hunt {
    static constexpr int hp_per_wave = 24;

    EntityId quarry_id = 0;

    void begin(const ObjectiveContext& context) {
        World& world = context.world;
        const EntityRef quarry =
            spawn(world, EntityType::quarry, find_site(world, {team_centre(world), 650, 900}),
                  Entrance::burrow, context.events);
        const auto hp = static_cast<float>(quarry.hp() + hp_per_wave * world.wave);
        make_elite(quarry, roll_traits(world), static_cast<int>(hp * world.player_count_scale()));
        quarry_id = quarry.id();
        context.shown.goal = ObjectiveState::percent;
    }

    void update(const ObjectiveContext& context) const {
        const std::optional<EntityRef> quarry = context.find(quarry_id);
        const int hp = quarry ? quarry->hp() : 0;
        const int max_hp = quarry ? quarry->status().max_hp : 1;
        context.shown.progress = ObjectiveState::percent * (max_hp - hp) / max_hp;
        if (quarry) {
            context.mark(quarry->position());
        }
    }

    bool operator==(const Hunt&) const = default;
};

} // namespace

constexpr ObjectiveRules hunt_objective = make_objective<Hunt>();

Behaviour behaviour(EntityTag<EntityType::quarry>) {
    return make_behaviour<Quarry>();
}

} // namespace buckshot::sim
