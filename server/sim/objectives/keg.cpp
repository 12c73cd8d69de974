#include "server/sim/core/behaviour.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/hazards/explosions.hpp"
#include "server/sim/objectives/objective.hpp"
#include "server/sim/terrain/levels.hpp"

namespace buckshot::sim {
namespace {

/// Where a keg that is thrown from `from` toward `wanted` comes down. It falls short of any place that its
/// thrower could neither walk nor shoot their way to.
Vec2 landing_place(const Terrain& terrain, Vec2 from, Vec2 wanted) {
    constexpr int tries = 8;
    wanted = player_bounds.clamp(wanted);
    if (terrain.empty()) {
        return wanted;
    }
    from = nearest_clear(terrain, from);
    FlowField ways;
    ways.build(terrain, GroundCosts{.breakable = open_tile_cost}.by_tile(), std::array{from});
    for (int i = 0; i < tries; ++i) {
        const Vec2 place = nearest_clear(terrain, lerp(wanted, from, static_cast<float>(i) / tries));
        if (ways.cost(TilePos::at(place)) != FlowField::unreachable) {
            return place;
        }
    }
    return from;
}

/// The keg while nobody carries it. It is thrown in an arc, over any wall, and its pose is `attacking` until
/// it lands. Its variant is how far along that arc it is.
struct LooseKeg {
    static constexpr Ticks flight_time = to_ticks(600ms);

    PlayerId thrower = PlayerId::none; ///< They cannot catch it.
    Ticks flight_left = 0;

    [[nodiscard]] int variant() const {
        return (flight_time - flight_left) * fixture_progress_steps / flight_time;
    }

    void throw_along(EntityRef self, const Player& player, Vec2 dir) {
        const Vec2 wanted = self.position() + dir * (self.def().speed * flight_time * tick_seconds);
        const Vec2 landing = landing_place(self.world.terrain, self.position(), wanted);
        thrower = player.id;
        flight_left = flight_time;
        self.velocity() = (landing - self.position()) / (flight_time * tick_seconds);
        self.status().pose = Pose::attacking;
    }

    void think(EntityRef self) {
        if (flight_left > 0) {
            --flight_left;
            return;
        }
        self.status().pose = Pose::idle;
        self.velocity() = {};
        self.position() = nearest_clear(self.world.terrain, self.position());
    }

    static TouchResult take(const Touch& touch) {
        touch.world.predicted(touch.player).status.carry = Carry::taken;
        touch.events.push_back({EventKind::keg_taken, touch.world.tick, touch.position, touch.player.id});
        return TouchResult::used_up;
    }

    [[nodiscard]] TouchResult on_touch(const Touch& touch) const {
        const bool is_own_throw = touch.pose == Pose::attacking && touch.player.id == thrower;
        const bool is_wanted = touch.world.match_state.active_objective() != nullptr;
        return is_wanted && !is_own_throw ? take(touch) : TouchResult::remains;
    }

    bool operator==(const LooseKeg&) const = default;
};

/// Carry a keg to a web gate, or throw it there.
struct KegRun {
    static constexpr float gate_reach = 85;
    static constexpr Explosion gate_explosion{.radius = 260, .damage = 60};

    Vec2 gate;
    Vec2 keg_position;
    PlayerId carrier = PlayerId::none;
    float full_distance = 1;
    BuiltTiles silk{Tile::silk};

    void begin(const ObjectiveContext& context) {
        World& world = context.world;
        const Vec2 team = team_centre(world);
        keg_position = find_site(world, {team, 800, 1000});
        std::vector<Vec2> taken{team};
        for (const Player& player : world.players) {
            taken.push_back(world.predicted(player).position);
        }
        gate = find_site(world, {keg_position, 1600, 2000, taken});
        full_distance = std::max(distance(keg_position, gate), 1.0F);
        spawn(world, EntityType::powder_keg, keg_position, Entrance::instant, context.events);
        // The silk comes first, since nothing can be built on a fixture.
        for (int x = -1; x <= 1; ++x) {
            silk.build(world, TilePos::at(gate) + TilePos{x, 0});
        }
        spawn(world, EntityType::web_gate, gate, Entrance::instant, context.events);
        context.shown.goal = ObjectiveState::percent;
    }

    void update(const ObjectiveContext& context) {
        World& world = context.world;
        const Player* const holder = follow_keg(context);
        const float left = distance(keg_position, gate);
        if (left <= gate_reach) {
            context.shown.progress = ObjectiveState::percent;
            end(context);
            explode(world, gate, gate_explosion, carrier, context.events);
            return;
        }
        context.shown.progress =
            std::max(static_cast<int>(ObjectiveState::percent * (1 - left / full_distance)), 0);
        if (holder == nullptr) {
            context.mark(keg_position);
        }
        context.mark(gate).destination = holder == nullptr;
    }

    /// Finds the keg, and makes it an entity again if its carrier has thrown it, gone down or left. Returns
    /// who holds it, if anyone does.
    const Player* follow_keg(const ObjectiveContext& context) {
        World& world = context.world;
        for (const Player& player : world.players) {
            PredictedPlayer& predicted = world.predicted(player);
            if (predicted.status.carry != Carry::none) {
                carrier = player.id;
                keg_position = predicted.position;
                if (player.alive()) {
                    return &player;
                }
                predicted.status.carry = Carry::none;
            }
        }
        if (const auto keg = first_of_type(world, EntityType::powder_keg, context.events)) {
            keg_position = keg->position();
            return nullptr;
        }
        const EntityRef keg =
            spawn(world, EntityType::powder_keg, keg_position, Entrance::instant, context.events);
        if (const Player* const thrower = world.find(carrier); thrower != nullptr && thrower->alive()) {
            keg.state<LooseKeg>().throw_along(keg, *thrower, world.predicted(*thrower).aim.unit());
        }
        return nullptr;
    }

    void end(const ObjectiveContext& context) {
        World& world = context.world;
        for (const Player& player : world.players) {
            world.predicted(player).status.carry = Carry::none;
        }
        for_each_entity(world, context.events, [](EntityRef self) {
            if (self.type() == EntityType::powder_keg || self.type() == EntityType::web_gate) {
                self.despawn();
            }
        });
        silk.remove(world);
    }

    bool operator==(const KegRun&) const = default;
};

} // namespace

constexpr ObjectiveRules keg_objective = make_objective<KegRun>();

Behaviour behaviour(EntityTag<EntityType::powder_keg>) {
    return make_behaviour<LooseKeg>();
}

/// The gate is only a picture. Its three tiles of silk are what blocks the way.
Behaviour behaviour(EntityTag<EntityType::web_gate>) {
    return {};
}

} // namespace buckshot::sim
