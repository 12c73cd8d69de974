#include "server/sim/systems/pellet_hits.hpp"

#include "server/sim/core/entity_ref.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "server/sim/systems/player_damage.hpp"
#include "server/sim/systems/status_effects.hpp"

namespace buckshot::sim {
namespace {

constexpr float base_blast_radius = 45;
constexpr float blast_radius_per_level = 18;
constexpr int blast_damage_per_level = 2;
constexpr float leech_per_level = 0.15F;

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
    if (target.status().deflects(pellet.direction)) {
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

} // namespace buckshot::sim
