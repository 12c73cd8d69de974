#include "server/sim/systems/pellet_hits.hpp"

#include "common/game/defs/pellet_effects.hpp"
#include "server/sim/core/entity_ref.hpp"
#include "server/sim/core/game_mode.hpp"
#include "server/sim/records/run_records.hpp"
#include "server/sim/systems/area_effects.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "server/sim/systems/lag_compensation.hpp"
#include "server/sim/systems/player_damage.hpp"
#include "server/sim/systems/status_effects.hpp"
#include "server/sim/terrain/tile_damage.hpp"

#include <memory_resource>

namespace buckshot::sim {
namespace {

constexpr float shatter_radius = 70;
constexpr int shard_damage = 3;

void burst_corpse(EntityRef corpse, const Pellet& pellet) {
    World& world = corpse.world;
    const float radius =
        blast_radius_of(world, pellet.owner, pellet_effects::blast_radius(pellet.effects.blast));
    corpse.emit(EventKind::blast, static_cast<std::uint32_t>(radius));
    corpse.events.back().player = pellet.owner;
    for_each_entity_within(world, corpse.position(), radius, corpse.events, [&](EntityRef victim) {
        damage_entity(victim, {.damage = pellet_effects::blast_damage(pellet.effects.blast),
                               .attacker = pellet.owner,
                               .shot = pellet.shot});
    });
}

/// Only a monster that was chilled throws shards that hurt.
void spread_ice(EntityRef target, const Pellet& pellet, bool was_chilled) {
    const Vec2 centre = target.position();
    emit_for_player(target.world, EventKind::shatter, centre, pellet.owner,
                    static_cast<std::uint32_t>(shatter_radius), target.events);
    apply_area_effect(target.world, centre,
                      {.radius = shatter_radius,
                       .damage = was_chilled ? shard_damage : 0,
                       .chill_time = pellet_effects::chill_time(pellet.effects.frost)},
                      pellet.owner, target.events);
}

void leech(World& world, const Pellet& pellet) {
    if (Player* const shooter = world.find(pellet.owner);
        shooter != nullptr && world.tick >= shooter->clocks.leech_ready) {
        shooter->clocks.leech_ready = world.tick + game_mode_of(world).leech_interval;
        heal(*shooter, pellet_effects::leech_hp(pellet.effects.leech));
    }
}

/// Applies a hit to an entity that is still alive. Returns whether it killed.
bool wound(EntityRef target, Pellet& pellet, Vec2 seen_at) {
    PelletEffects& effects = pellet.effects;
    // Whoever chilled it, so that one player can set up another's slug.
    const bool brittle = effects.is_slug() && is_chilled(target);
    const int brittle_scale =
        effects.shatters ? pellet_effects::shatter_damage_scale : pellet_effects::brittle_damage_scale;
    const bool killed = damage_entity(target, {.damage = pellet.damage() * (brittle ? brittle_scale : 1),
                                               .attacker = pellet.owner,
                                               .pellet = &pellet,
                                               .seen_at = seen_at});
    if (killed) {
        spread_status_from_corpse(target, pellet);
    } else {
        apply_status(target, pellet);
    }
    if (killed && effects.blast > 0) {
        burst_corpse(target, pellet);
    }
    if (killed && effects.leech > 0) {
        leech(target.world, pellet);
    }
    // A pellet does each of these once, however many it hits.
    if (effects.is_slug() && (brittle || killed) && std::exchange(effects.shatters, false)) {
        spread_ice(target, pellet, brittle);
    }
    if (effects.dazes && std::exchange(effects.thunders, false)) {
        strike_thunder(target.world, target.position(), pellet.owner, pellet_effects::daze_time,
                       target.events);
    }
    return killed;
}

void kindle_at_friends(const World& world, Pellet& pellet) {
    for (const Player& player : world.players) {
        if (player.id != pellet.owner && player.alive()) {
            kindle_pellet(pellet, world.predicted(player).position);
        }
    }
}

bool was_killed_by_teammate(const World& world, EntityId id, const Player& shooter) {
    const auto kill = std::ranges::find(world.lag_history.kills, id, &RecentKill::entity);
    return kill != world.lag_history.kills.end() && kill->killer != PlayerId::none &&
           kill->killer != shooter.id;
}

/// Counts a hit on an entity that has died or despawned since the shooter saw it. It pays no points.
void count_late_hit(World& world, Player& shooter, const Event& hit, Events& events) {
    if (world.outcome != Outcome::running) {
        return;
    }
    events.push_back(hit);
    PredictedHp& predicted = predicted_hp_of(world, shooter, hit.entity);
    if (!predicted.assisted && was_killed_by_teammate(world, hit.entity, shooter)) {
        predicted.assisted = true;
        ++shooter.assists;
        events.push_back({EventKind::assist, world.tick, hit.position, shooter.id});
    }
}

/// Repeats the prediction that the shooter's client made of a hit, and returns what the hit did there.
HitResult predict_hit(World& world, Player& shooter, const Pellet& pellet, const SeenEntity& seen) {
    const int damage = pellet.damage();
    const bool graze = is_graze(pellet, {seen.id, seen.position, def(seen.type).radius});
    const int hp_left = hp_after_predicted_hit(seen.type, seen.hp - seen.grazed, damage);
    PredictedHp& predicted = predicted_hp_of(world, shooter, seen.id);
    predicted.hp = graze ? seen.hp : hp_after_predicted_hit(seen.type, seen.hp, damage);
    predicted.grazed = predicted.hp - hp_left;
    predicted.tick = world.tick;
    predicted.shot = pellet.shot;
    predicted.shooter = shooter.id;
    return hp_left == 0 ? HitResult::killed : HitResult::damaged;
}

/// Returns what the pellet did on its shooter's screen, so that it flies on as it did there.
HitResult apply_pellet_hit(World& world, Player* shooter, Pellet& pellet, const SeenEntity& seen,
                           Events& events) {
    if (seen.status.deflects(pellet.direction)) {
        return HitResult::deflected;
    }
    if (shooter != nullptr && world.outcome == Outcome::running) {
        record_hit(*shooter, pellet.shot);
    }
    const auto index = world.state.entities.find_living(seen.id);
    const bool killed = index && wound({world, events, *index}, pellet, seen.position);
    if (pellet.lag == 0 || shooter == nullptr) {
        return killed ? HitResult::killed : HitResult::damaged;
    }
    if (!index) {
        count_late_hit(world, *shooter,
                       hit_event(EventKind::hit, pellet, {seen.id, seen.position}, seen.type, world.tick),
                       events);
        // A graze is not shown at once, but that must not make a kill cost one shot more pellets.
        if (const PredictedHp& last = predicted_hp_of(world, *shooter, seen.id);
            seen.doomed() && last.shooter == shooter->id && last.shot == pellet.shot) {
            ++pellet.pierce;
        }
    }
    return predict_hit(world, *shooter, pellet, seen);
}

} // namespace

void move_pellets(World& world, Events& events) {
    // What the current pellet has hit in this tick. A monster that it killed by a graze is still on screen.
    std::array<std::byte, 1024> buffer{};
    std::pmr::monotonic_buffer_resource memory(buffer.data(), buffer.size());
    std::pmr::vector<EntityId> already_hit(&memory);
    for (Pellet& pellet : world.state.pellets) {
        const Tick view_tick = world.tick - pellet.lag;
        Player* const shooter = world.find(pellet.owner);
        already_hit.clear();
        const auto can_be_hit = [&](EntityId id) {
            const auto seen = find_seen(world, shooter, view_tick, id);
            return seen && def(seen->type).damageable && std::ranges::count(already_hit, id) == 0;
        };
        apply_pellet_forces(pellet, {world.state.force_fields, pellet.lag});
        if (pellet.effects.kindled_by_friends) {
            kindle_at_friends(world, pellet);
        }
        const auto on_hit = [&](const SpatialGrid::Entry& target) {
            already_hit.push_back(target.id);
            return apply_pellet_hit(world, shooter, pellet, *find_seen(world, shooter, view_tick, target.id),
                                    events);
        };
        const TerrainView terrain(world.terrain, view_tick);
        const std::optional<RayHit> wall =
            step_pellet(pellet, world.grid_at(view_tick), terrain, can_be_hit, on_hit);
        if (!terrain.empty() && pellet.is_live()) {
            apply_pellet_to_terrain(world, pellet, terrain, wall);
        }
    }
    std::erase_if(world.state.pellets,
                  [&](const Pellet& pellet) { return pellet.spent() || world.outcome != Outcome::running; });
}

} // namespace buckshot::sim
