#include "server/sim/systems/entity_damage.hpp"

#include "server/sim/core/game_mode.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/systems/forces.hpp"
#include "server/sim/systems/player_damage.hpp"

namespace buckshot::sim {
namespace {

constexpr Ticks burn_time = to_ticks(3s);
constexpr Ticks burn_interval = to_ticks(500ms);
constexpr Ticks chill_per_level = to_ticks(1200ms);
constexpr float kick_per_level = 12;
constexpr float base_blast_radius = 45;
constexpr float blast_radius_per_level = 18;
constexpr int blast_damage_per_level = 2;
constexpr float leech_per_level = 0.15F;

/// Nothing can once the run is over, so that its score is final.
bool can_be_damaged(EntityRef target) {
    return target.world.outcome == Outcome::running && target.alive() && target.def().damageable &&
           !target.appearance().has(EntityFlag::invulnerable);
}

/// HP is whole, so a fraction of a point is taken that share of the time.
int damage_taken(EntityRef target, const DamageInfo& damage) {
    const float fraction = damage_taken_scale(target.world, target.type());
    return fraction == 1 ? damage.damage
                         : static_cast<int>(static_cast<float>(damage.damage) * fraction +
                                            target.world.random.next_float());
}

Event damage_event(EventKind kind, EntityRef target, const DamageInfo& damage) {
    const Pellet* const pellet = damage.pellet;
    // A hit that names its shot is one that the shooter has predicted.
    const std::uint32_t indirect_shot = kind == EventKind::kill ? damage.shot : 0;
    return {kind,
            target.world.tick,
            target.position(),
            damage.attacker,
            pellet != nullptr ? pellet->aim : Angle{},
            target.id(),
            target.type(),
            pellet != nullptr ? pellet->shot : indirect_shot};
}

void apply_status(EntityRef target, const Pellet& pellet) {
    const PelletEffects& effects = pellet.effects;
    if (effects.fire > 0) {
        StatusEffects& ailment = target.world.state.status_effects[target.id()];
        // Keeps the beat of a fire that is burning already.
        ailment.burn_left = burn_time + ailment.burn_left % burn_interval;
        ailment.burn_damage = effects.fire;
        ailment.burn_source = pellet.owner;
    }
    if (effects.frost > 0 && target.def().entity_class == EntityClass::monster) {
        target.world.state.status_effects[target.id()].chill_left = chill_per_level * effects.frost;
    }
    const float kick = kick_per_level * effects.kick + game_mode_of(target.world).knockback;
    if (kick > 0) {
        apply_knockback(target, pellet.direction * kick * static_cast<float>(effects.damage()));
    }
}

void explode(EntityRef corpse, const Pellet& pellet) {
    const float radius = base_blast_radius + blast_radius_per_level * pellet.effects.blast;
    const Vec2 centre = corpse.position();
    corpse.emit(EventKind::blast, static_cast<std::uint32_t>(radius));
    World& world = corpse.world;
    world.grid_at(world.tick)
        .for_each_near(Aabb{centre, centre}.expanded(radius), [&](const SpatialGrid::Entry& entry) {
            const auto victim = corpse.other(entry.id);
            if (victim && distance(entry.position, centre) < radius + entry.radius) {
                damage_entity(*victim, {.damage = blast_damage_per_level * pellet.effects.blast,
                                        .attacker = pellet.owner,
                                        .shot = pellet.shot});
            }
        });
}

HitResult apply_pellet_hit(EntityRef target, const Pellet& pellet) {
    if (target.appearance().deflects(pellet.direction)) {
        return HitResult::deflected;
    }
    if (!damage_entity(target, {pellet.effects.damage(), pellet.owner, &pellet})) {
        apply_status(target, pellet);
        return HitResult::damaged;
    }
    if (pellet.effects.blast > 0) {
        explode(target, pellet);
    }
    if (Player* const shooter = target.world.find(pellet.owner);
        shooter != nullptr && pellet.effects.leech > 0) {
        heal(*shooter, leech_per_level * pellet.effects.leech);
    }
    return HitResult::killed;
}

} // namespace

Score add_score(World& world, PlayerId by, Score points) {
    points *= world.match_state.combo_left > 0 ? 2 : 1;
    world.score = static_cast<Score>(std::min<std::int64_t>(std::int64_t{world.score} + points, INT32_MAX));
    if (Player* const player = world.find(by)) {
        player->points += static_cast<std::uint32_t>(points);
    }
    return points;
}

bool damage_entity(EntityRef target, const DamageInfo& info) {
    if (!can_be_damaged(target)) {
        return false;
    }
    target.events.push_back(damage_event(EventKind::hit, target, info));
    const int damage = damage_taken(target, info);
    const bool kills = damage >= target.hp();
    target.hp() = static_cast<std::uint16_t>(kills ? 0 : target.hp() - damage);
    if (const auto on_damage = behaviours()[target.type()].on_damage) {
        on_damage(target, info);
    }
    if (kills) {
        kill_entity(target, info);
    }
    return kills;
}

Score kill_entity(EntityRef target, const DamageInfo& damage, int multiple) {
    World& world = target.world;
    const GameMode& mode = game_mode_of(world);
    target.hp() = 0;
    target.events.push_back(damage_event(EventKind::kill, target, damage));
    const Score scored =
        add_score(world, damage.attacker,
                  multiple * def(world.settings.mode).points_per_kill.value_or(target.def().points));
    Player* const killer = world.find(damage.attacker);
    if (killer != nullptr) {
        ++killer->kills;
    }
    if (target.def().entity_class == EntityClass::boss) {
        target.emit(EventKind::boss_down);
    }
    if (const auto on_death = behaviours()[target.type()].on_death) {
        on_death(target);
    }
    if (mode.on_kill != nullptr) {
        mode.on_kill(target, killer);
    }
    return scored;
}

void move_pellets(World& world, Events& events) {
    const Entities& entities = world.state.entities;
    const auto can_be_hit = [&](EntityId id) {
        const auto index = entities.find_living(id);
        return index && def(entities.type[*index]).damageable;
    };
    for (Pellet& pellet : world.state.pellets) {
        apply_pellet_forces(pellet, {world.state.force_fields, pellet.lag});
        step_pellet(pellet, world.grid_at(world.tick - pellet.lag), can_be_hit,
                    [&](const SpatialGrid::Entry& target) {
                        return apply_pellet_hit({world, events, *entities.find_living(target.id)}, pellet);
                    });
    }
    std::erase_if(world.state.pellets,
                  [&](const Pellet& pellet) { return pellet.spent() || world.outcome != Outcome::running; });
}

void tick_status_effects(World& world, Events& events) {
    for (auto& [id, effects] : world.state.status_effects) {
        const auto index = world.state.entities.find_living(id);
        if (!index) {
            continue;
        }
        const EntityRef self{world, events, *index};
        effects.chill_left = std::max(effects.chill_left - 1, 0);
        const bool burns = effects.burn_left > 0;
        effects.burn_left = std::max(effects.burn_left - 1, 0);
        if (burns && effects.burn_left % burn_interval == 0) {
            damage_entity(self, {effects.burn_damage, effects.burn_source});
        }
        self.appearance().set(EntityFlag::burning, effects.burn_left > 0);
        self.appearance().set(EntityFlag::chilled, effects.chill_left > 0);
    }
}

void remove_dead(World& world) {
    RewindableState& state = world.state;
    const auto is_gone = [&](const auto& entry) { return !state.entities.find_living(entry.first); };
    std::erase_if(state.ai_state, is_gone);
    std::erase_if(state.status_effects, is_gone);
    std::erase_if(state.chains, [&](const Chain& chain) {
        const auto from = state.entities.find_living(chain.from);
        const bool holds = from && state.entities.find_living(chain.to);
        if (from && !holds) {
            state.entities.appearance[*from].tether_id = 0;
        }
        return !holds;
    });
    state.entities.remove_dead();
}

} // namespace buckshot::sim
