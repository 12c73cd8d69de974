#include "server/sim/builds/placed_effects.hpp"

#include "common/game/builds/skills.hpp"
#include "common/game/player/throws.hpp"
#include "server/sim/core/behaviour.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/hazards/explosions.hpp"
#include "server/sim/systems/player_damage.hpp"

namespace buckshot::sim {
namespace {

constexpr Ticks placed_fading_time = to_ticks(800ms);
constexpr Ticks placed_damage_interval = to_ticks(400ms);
constexpr Ticks sprung_snare_time = to_ticks(500ms);
constexpr int crater_damage = 2;
constexpr Explosion thrown_keg_explosion{.radius = skills::keg_radius,
                                         .damage = skills::keg_damage,
                                         .boss_fraction = 0.01F,
                                         .tough_fraction = 0.15F};

struct Placed {
    PlayerId owner = PlayerId::none;
    int caltrop_damage = 0;
    Ticks age = 0;
    Ticks lifetime = 0;

    bool operator==(const Placed&) const = default;
};

void update_snare(EntityRef self, Placed& placed) {
    if (placed.age < skills::toss_time || self.status().pose == Pose::attacking) {
        return;
    }
    const Vec2 here = self.position();
    if (apply_area_effect(self.world, here, {.radius = self.def().radius}, placed.owner, self.events) == 0) {
        return;
    }
    self.status().pose = Pose::attacking;
    placed.lifetime = placed.age + sprung_snare_time;
    emit_for_player(self.world, EventKind::snapped, here, placed.owner,
                    static_cast<std::uint32_t>(skills::snare_burst_radius), self.events);
    apply_area_effect(self.world, here,
                      {.radius = skills::snare_burst_radius,
                       .damage = skills::snare_damage,
                       .daze_time = skills::snare_hold_time},
                      placed.owner, self.events);
}

void update_sanctuary(EntityRef self, Placed& /*placed*/) {
    for (Player& player : self.world.players) {
        if (distance(self.world.predicted(player).position, self.position()) < skills::sanctuary_radius) {
            heal(player, skills::sanctuary_hp_per_second * tick_seconds);
        }
    }
}

void update_thrown_keg(EntityRef self, Placed& placed) {
    if (placed.age == placed.lifetime) {
        explode(self.world, self.position(), thrown_keg_explosion, placed.owner, self.events);
    }
}

void update_caltrops(EntityRef self, Placed& placed) {
    if (placed.age % placed_damage_interval == 1) {
        apply_area_effect(self.world, self.position(),
                          {.radius = self.def().radius,
                           .damage = placed.caltrop_damage,
                           .chill_time = 3 * placed_damage_interval},
                          placed.owner, self.events);
    }
}

void update_crater(EntityRef self, Placed& placed) {
    if (placed.age % placed_damage_interval == 0) {
        apply_area_effect(
            self.world, self.position(),
            {.radius = self.def().radius, .damage = crater_damage, .burn_damage = crater_damage},
            placed.owner, self.events);
    }
}

struct PlacedRules {
    EntityType type;
    Ticks lifetime;
    void (*update)(EntityRef, Placed&);
    bool fades = true;
};

constexpr auto placed_rules = std::to_array<PlacedRules>({
    {EntityType::snare, to_ticks(20s), update_snare},
    {EntityType::sanctuary, skills::sanctuary_time, update_sanctuary},
    {EntityType::thrown_keg, skills::toss_time + skills::keg_fuse_time, update_thrown_keg, false},
    {EntityType::caltrops, to_ticks(5s), update_caltrops},
    {EntityType::crater, to_ticks(4s), update_crater},
});

const PlacedRules& placed_rules_of(EntityType type) {
    return *std::ranges::find(placed_rules, type, &PlacedRules::type);
}

} // namespace

void place_effect(const BuildContext& context, EntityType type, Vec2 position) {
    World& world = context.world;
    const Vec2 on_ground = landing_place(world.terrain, position);
    spawn(world, type, on_ground, Entrance::instant, context.events).state<Placed>() = {
        .owner = context.player.id,
        .caltrop_damage = context.stats.perks.caltrop_damage,
        .lifetime = placed_rules_of(type).lifetime};
}

void update_placed_effects(World& world, Events& events) {
    for (auto& [id, state] : world.state.ai_state) {
        const auto index =
            state.peek<Placed>() != nullptr ? world.state.entities.find_living(id) : std::nullopt;
        if (!index) {
            continue;
        }
        const EntityRef self{world, events, *index};
        const PlacedRules& rules = placed_rules_of(self.type());
        auto& placed = state.as<Placed>();
        ++placed.age;
        rules.update(self, placed);
        if (placed.age >= placed.lifetime) {
            self.despawn();
        } else if (rules.fades && placed.lifetime - placed.age < placed_fading_time &&
                   self.status().pose == Pose::idle) {
            self.status().pose = Pose::fading;
        }
    }
}

Behaviour behaviour(EntityTag<EntityType::snare>) {
    return {};
}

Behaviour behaviour(EntityTag<EntityType::sanctuary>) {
    return {};
}

Behaviour behaviour(EntityTag<EntityType::thrown_keg>) {
    return {};
}

Behaviour behaviour(EntityTag<EntityType::caltrops>) {
    return {};
}

Behaviour behaviour(EntityTag<EntityType::crater>) {
    return {};
}

} // namespace buckshot::sim
