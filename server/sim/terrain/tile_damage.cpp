#include "server/sim/terrain/tile_damage.hpp"

namespace buckshot::sim {
namespace {

constexpr int smashing_damage = UINT8_MAX;
/// A body touches a tile if their centres are this much further apart than its radius, or less.
constexpr float tile_reach = tile_size * 0.6F;

bool light_fuse(World& world, TilePos pos, PlayerId culprit) {
    const Tile tile = world.terrain.tile(pos);
    if (tile != Tile::keg && tile != Tile::gas) {
        return false;
    }
    set_tile(world, pos, tile == Tile::keg ? Tile::lit_keg : Tile::lit_gas, culprit);
    return true;
}

/// Turns a tile into rubble. Both halves of a wrecked cart go together.
void flatten_tile(World& world, TilePos pos) {
    const bool is_wreck = world.terrain.tile(pos) == Tile::wreck;
    set_tile(world, pos, Tile::rubble);
    for (const TilePos beside : {pos + TilePos{1, 0}, pos - TilePos{1, 0}}) {
        if (is_wreck && world.terrain.tile(beside) == Tile::wreck) {
            set_tile(world, beside, Tile::rubble);
        }
    }
}

} // namespace

void set_tile(World& world, TilePos pos, Tile tile, PlayerId culprit) {
    world.terrain.set(pos, {tile}, world.tick);
    world.tile_states[pos.index()] = {.culprit = culprit};
}

void damage_tile(World& world, TilePos pos, int damage, PlayerId culprit) {
    const Cell cell = world.terrain.cell(pos);
    const TileDef& tile_def = def(cell.tile);
    if (cell.tile == Tile::bell && culprit != PlayerId::none) {
        set_tile(world, pos, Tile::ringing_bell, culprit);
    }
    if (light_fuse(world, pos, culprit) || tile_def.ground != Ground::breakable) {
        return;
    }
    // A save holds only whether a tile is cracked.
    int& taken = world.tile_states[pos.index()].damage;
    taken = std::max(taken, cell.cracked ? tile_def.hp / 2 : 0) + damage;
    if (taken >= tile_def.hp) {
        set_tile(world, pos, Tile::rubble);
    } else if (taken >= tile_def.hp / 2) {
        world.terrain.set(pos, {cell.tile, true}, world.tick);
    }
}

void ignite_tile(World& world, TilePos pos, PlayerId culprit) {
    if (!light_fuse(world, pos, culprit) && def(world.terrain.tile(pos)).burns) {
        set_tile(world, pos, Tile::fire, culprit);
    }
}

void apply_pellet_to_terrain(World& world, const Pellet& pellet, TerrainView seen,
                             std::optional<RayHit> wall) {
    const TilePos pos = wall ? wall->pos : TilePos::at(pellet.position);
    const Tile tile = world.terrain.tile(pos);
    if (tile != seen.tile(pos)) {
        return;
    }
    if (wall && pellet.effects.fire > 0 && def(tile).burns) {
        ignite_tile(world, pos, pellet.owner);
    } else if (wall || tile == Tile::gas) {
        damage_tile(world, pos, pellet.effects.demolishes ? smashing_damage : pellet.damage(), pellet.owner);
    } else if (pellet.effects.frost > 0 && def(tile).ground == Ground::slow) {
        set_tile(world, pos, Tile::ice);
    }
}

void smash_terrain(World& world, Vec2 centre, float radius, PlayerId culprit) {
    for_each_tile_within(centre, radius + tile_reach, [&](TilePos pos) {
        if (const Ground ground = def(world.terrain.tile(pos)).ground;
            ground == Ground::breakable || ground == Ground::keg) {
            damage_tile(world, pos, smashing_damage, culprit);
        }
    });
}

void trample_terrain(World& world, Vec2 centre, float radius) {
    smash_terrain(world, centre, radius);
    for_each_tile_within(centre, radius + tile_reach, [&](TilePos pos) {
        // Only a tile that can be walked to is opened, so the level stays connected.
        const auto is_open = [&](TilePos step) {
            return (pos + step).in_grid() && !walls_and_gaps.has(world.terrain.tile(pos + step));
        };
        if (def(world.terrain.tile(pos)).ground == Ground::solid &&
            std::ranges::any_of(side_steps, is_open)) {
            flatten_tile(world, pos);
        }
    });
}

void clear_terrain(World& world, Vec2 centre, float radius) {
    for_each_tile_within(centre, radius, [&world](TilePos pos) {
        if (const Tile tile = world.terrain.tile(pos);
            walls_and_gaps.has(tile) && def(tile).ground != Ground::keg) {
            flatten_tile(world, pos);
        }
    });
}

bool is_occupied(const World& world, TilePos pos) {
    const Entities& entities = world.state.entities;
    const Aabb reach = Aabb{pos.centre(), pos.centre()}.expanded(tile_size / 2 + Collider::max_radius);
    for (std::size_t i = 0; i < entities.size(); ++i) {
        const EntityDef& entity_def = def(entities.type[i]);
        const bool is_anchored =
            entity_def.entity_class == EntityClass::fixture ||
            (entity_def.entity_class == EntityClass::monster && entity_def.force_scale == 0);
        if (is_anchored && entities.hp[i] > 0 && reach.contains(entities.position[i])) {
            return true;
        }
    }
    return false;
}

bool can_build_on(const World& world, TilePos pos) {
    const auto could_reach = [&](const Player& player) {
        constexpr float fastest_step = 2 * player_step;
        const auto lag = static_cast<float>(world.tick - player.view_tick + 1);
        const Aabb reach = Aabb{pos.centre(), pos.centre()}.expanded(tile_size / 2 + tuning::player_radius +
                                                                     fastest_step * lag);
        const PredictedPlayer& predicted = world.predicted(player);
        return reach.contains(predicted.position) ||
               (predicted.status.ghost && reach.contains(predicted.status.ghost->position));
    };
    return !world.terrain.empty() && pos.in_grid() && !walls_and_gaps.has(world.terrain.tile(pos)) &&
           std::ranges::none_of(world.players, could_reach) && !is_occupied(world, pos);
}

} // namespace buckshot::sim
