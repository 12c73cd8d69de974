#include "server/sim/systems/pellet_hits.hpp"

#include "common/game/defs/pellet_effects.hpp"
#include "server/sim/core/entity_ref.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "server/sim/systems/lag_compensation.hpp"
#include "server/sim/systems/player_damage.hpp"
#include "server/sim/systems/run_records.hpp"
#include "server/sim/systems/status_effects.hpp"
#include "server/sim/terrain/tile_damage.hpp"

#include <memory_resource>

namespace buckshot::sim {
namespace {

void burst_corpse(EntityRef corpse, const Pellet& pellet) {
    const float radius = pellet_effects::blast_radius(pellet.effects.blast);
    const Vec2 centre = corpse.position();
    corpse.emit(EventKind::blast, static_cast<std::uint32_t>(radius));
    World& world = corpse.world;
    world.grid_at(world.tick)
        .for_each_near(Aabb{centre, centre}.expanded(radius), [&](const SpatialGrid::Entry& entry) {
            const auto victim = corpse.other(entry.id);
            if (victim && distance(entry.position, centre) < radius + entry.radius) {
                damage_entity(*victim, {.damage = pellet_effects::blast_damage(pellet.effects.blast),
                                        .attacker = pellet.owner,
                                        .shot = pellet.shot});
            }
        });
}

/// Applies a hit to an entity that is still alive. Returns whether it killed.
bool wound(EntityRef target, const Pellet& pellet, Vec2 seen_at) {
    if (!damage_entity(target, {.damage = pellet.effects.damage(),
                                .attacker = pellet.owner,
                                .pellet = &pellet,
                                .seen_at = seen_at})) {
        apply_status(target, pellet);
        return false;
    }
    if (pellet.effects.blast > 0) {
        burst_corpse(target, pellet);
    }
    if (Player* const shooter = target.world.find(pellet.owner);
        shooter != nullptr && pellet.effects.leech > 0) {
        heal(*shooter, pellet_effects::leech_hp(pellet.effects.leech));
    }
    return true;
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
    const int damage = pellet.effects.damage();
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
        const auto on_hit = [&](const SpatialGrid::Entry& target) {
            already_hit.push_back(target.id);
            return apply_pellet_hit(world, shooter, pellet, *find_seen(world, shooter, view_tick, target.id),
                                    events);
        };
        const TerrainView terrain(world.terrain, view_tick);
        const std::optional<RayHit> wall =
            step_pellet(pellet, world.grid_at(view_tick), terrain, can_be_hit, on_hit);
        if (!terrain.empty()) {
            apply_pellet_to_terrain(world, pellet, terrain, wall);
        }
    }
    std::erase_if(world.state.pellets,
                  [&](const Pellet& pellet) { return pellet.spent() || world.outcome != Outcome::running; });
}

} // namespace buckshot::sim
