#include "server/sim/terrain/entity_collision.hpp"

#include "server/sim/core/spawning.hpp"
#include "server/sim/terrain/navigation.hpp"
#include "server/sim/terrain/tile_damage.hpp"

namespace buckshot::sim {
namespace {

/// A large monster does one point of damage to a wall in this many ticks.
constexpr Ticks smashing_interval = 3;

/// What an entity does when an obstacle stops it from moving along `dir`.
void bump(World& world, std::size_t index, Vec2 dir) {
    Entities& entities = world.state.entities;
    const EntityDef& entity_def = def(entities.type[index]);
    const Vec2 position = entities.position[index];
    if (entity_def.gait == Gait::smashes) {
        const TilePos ahead = TilePos::at(position + normalized(dir) * (tile_size * 0.75F));
        if (def(world.terrain.tile(ahead)).ground == Ground::breakable) {
            if (world.tick % smashing_interval == 0) {
                damage_tile(world, ahead, 1);
            }
            return;
        }
    }
    const std::optional<TilePos> obstacle = obstacle_on_path(world, position);
    const bool path_leads_over = obstacle && dot(dir, obstacle->centre() - position) > 0;
    if (entity_def.gait == Gait::crosses || (entity_def.gait != Gait::walks && path_leads_over)) {
        entities.status[index].set(EntityFlag::climbing);
    }
}

void free_players(World& world) {
    for (const Player& player : world.players) {
        PredictedPlayer& predicted = world.predicted(player);
        predicted.position = nearest_clear(world.terrain, predicted.position, predicted.collider());
        if (std::optional<Ghost>& ghost = predicted.status.ghost) {
            ghost->position = nearest_clear(world.terrain, ghost->position);
        }
    }
}

} // namespace

void walk_entity(World& world, std::size_t index, Vec2 displacement) {
    Entities& entities = world.state.entities;
    const EntityDef& entity_def = def(entities.type[index]);
    const Terrain& terrain = world.terrain;
    Vec2& position = entities.position[index];
    EntityStatus& status = entities.status[index];

    if (!is_blocked_by_terrain(entity_def)) {
        position = tuning::world.clamp(position + displacement);
        if (entity_def.gait == Gait::tramples) {
            trample_terrain(world, position, entity_def.radius);
        }
        return;
    }
    if (status.has(EntityFlag::climbing)) {
        position = tuning::world.clamp(position + displacement * climbing_speed_scale);
        status.set(EntityFlag::climbing, !is_clear(terrain, position, collider_of(entity_def)));
        return;
    }
    displacement *= speed_scale_on(terrain.tile(TilePos::at(position)));
    const Slide moved = slide_and_report(terrain, position, displacement, collider_of(entity_def));
    position = tuning::world.clamp(moved.position);
    if (moved.touched) {
        bump(world, index, displacement);
    }
}

void push_entity(World& world, std::size_t index, Vec2 displacement) {
    Entities& entities = world.state.entities;
    Vec2& position = entities.position[index];
    const bool slides = !world.terrain.empty() && displacement != Vec2{} && collides(entities, index);
    const Collider collider = collider_of(def(entities.type[index]));
    position = tuning::world.clamp(slides ? slide(world.terrain, position, displacement, collider)
                                          : position + displacement);
}

void free_the_walled_in(World& world) {
    if (world.terrain.empty()) {
        return;
    }
    free_players(world);
    const auto is_new_obstacle = [&world](const Terrain::HistoryEntry& entry) {
        return entry.tick == world.tick && !walls_and_gaps.has(entry.before.cell.tile) &&
               walls_and_gaps.has(world.terrain.cells()[entry.before.index].tile);
    };
    if (world.match_state.rewind_left == 0 &&
        std::ranges::none_of(world.terrain.history(), is_new_obstacle)) {
        return;
    }
    Entities& entities = world.state.entities;
    for (std::size_t i = 0; i < entities.size(); ++i) {
        if (collides(entities, i) || def(entities.type[i]).entity_class == EntityClass::pickup) {
            entities.position[i] = standing_position(world, entities.type[i], entities.position[i]);
        }
    }
}

} // namespace buckshot::sim
