#include "server/sim/systems/entity_damage.hpp"

#include "common/game/state/scoring.hpp"
#include "server/sim/core/game_mode.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/records/run_records.hpp"

namespace buckshot::sim {
namespace {

/// Always false once the run is over, so that the score is final. A pellet has already been tested against
/// the shield that its shooter saw.
bool can_be_damaged(EntityRef target, const DamageInfo& damage) {
    return target.world.outcome == Outcome::running && target.alive() && target.def().damageable &&
           (damage.pellet != nullptr || !target.status().has(EntityFlag::invulnerable));
}

/// HP is an integer, so scaled damage is rounded up or down at random, which keeps the average right.
int damage_taken(EntityRef target, const DamageInfo& damage) {
    const float fraction = damage_taken_scale(target.world, target.type());
    return fraction == 1 ? damage.damage
                         : static_cast<int>(static_cast<float>(damage.damage) * fraction +
                                            target.world.random.next_float());
}

void add_score(World& world, PlayerId scorer, Score points) {
    world.score = static_cast<Score>(std::min<std::int64_t>(std::int64_t{world.score} + points, INT32_MAX));
    if (Player* const player = world.find(scorer)) {
        player->points += static_cast<std::uint32_t>(points);
    }
}

Event damage_event(EventKind kind, EntityRef target, const DamageInfo& damage) {
    const Pellet* const pellet = damage.pellet;
    // A hit event with a shot number means that the shooter predicted it, so a blast sets one only on kills.
    const std::uint32_t indirect_shot = kind == EventKind::kill ? damage.shot : 0;
    return {kind,
            target.world.tick,
            damage.seen_at.value_or(target.position()),
            damage.attacker,
            pellet != nullptr ? pellet->aim : Angle{},
            target.id(),
            target.type(),
            pellet != nullptr ? pellet->shot : indirect_shot};
}

} // namespace

bool damage_entity(EntityRef target, const DamageInfo& damage) {
    if (!can_be_damaged(target, damage)) {
        return false;
    }
    target.events.push_back(damage_event(EventKind::hit, target, damage));
    const int hp_lost = damage_taken(target, damage);
    const bool kills = hp_lost >= target.hp();
    record_damage_dealt(target.world, damage.attacker, std::min<int>(hp_lost, target.hp()));
    target.hp() = static_cast<std::uint16_t>(kills ? 0 : target.hp() - hp_lost);
    if (const auto on_damage = behaviours()[target.type()].on_damage) {
        on_damage(target, damage);
    }
    if (kills) {
        kill_entity(target, damage);
    }
    return kills;
}

Score kill_entity(EntityRef target, const DamageInfo& damage, int points_multiplier) {
    World& world = target.world;
    const GameMode& mode = game_mode_of(world);
    record_damage_dealt(world, damage.attacker, target.hp());
    target.hp() = 0;
    const Score scored =
        points_multiplier * kill_points(world.settings.mode, world.match_state, target.type());
    target.events.push_back(damage_event(EventKind::kill, target, damage));
    target.events.back().points = scored;
    add_score(world, damage.attacker, scored);
    world.lag_history.kills.push_back({target.id(), damage.attacker, world.tick});
    Player* const killer = world.find(damage.attacker);
    if (killer != nullptr) {
        ++killer->kills;
    }
    record_kill(world, killer, target.type());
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

void remove_dead(World& world) {
    RewindableState& state = world.state;
    const auto is_gone = [&](const auto& entry) { return !state.entities.find_living(entry.first); };
    for (auto& [id, ai_state] : state.ai_state) {
        const auto index = state.entities.find(id);
        if (index && state.entities.hp[*index] == 0 &&
            behaviours()[state.entities.type[*index]].on_touch != nullptr) {
            world.lag_history.removed[id] = {std::move(ai_state), world.tick};
        }
    }
    std::erase_if(state.ai_state, is_gone);
    std::erase_if(state.status_effects, is_gone);
    std::erase_if(state.chains, [&](const Chain& chain) {
        const auto from = state.entities.find_living(chain.from);
        const bool intact = from && state.entities.find_living(chain.to);
        if (from && !intact) {
            state.entities.status[*from].tether_id = 0;
        }
        return !intact;
    });
    state.entities.remove_dead();
}

} // namespace buckshot::sim
