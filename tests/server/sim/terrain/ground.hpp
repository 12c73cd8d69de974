#pragma once

#include "server/sim/terrain/tile_damage.hpp"
#include "tests/server/sim/arena.hpp"

namespace buckshot::sim {

/// A level of grass to build on, with no spawns. The first player stands in the middle of a tile.
struct Meadow : Arena {
    explicit Meadow(std::size_t players = 1) : Arena({.players = players}) {
        flatten();
        position() = centre;
        world.base_stats.dodge_cooldown = tuning::dodge_cooldown;
    }

    /// Builds a square wall, `reach` tiles from the middle on every side.
    void build_ring(int reach, Tile tile) {
        build({-reach, -reach}, {reach, reach}, tile);
        build({1 - reach, 1 - reach}, {reach - 1, reach - 1}, Tile::grass);
    }
    /// Changes a tile as play would, so that it differs from the generated level.
    void change(TilePos offset, Tile tile) { set_tile(world, tile_pos(offset), tile); }
    /// Adds a large spider that stays where it is, and that nothing here kills.
    void add_dummy(Vec2 offset) {
        add_target(EntityType::large, offset);
        entities().hp.back() = dummy_hp;
        record_lag_history(world);
    }
    [[nodiscard]] int damage_to_dummy(std::size_t index = 0) {
        return dummy_hp - all(EntityType::large).at(index).hp();
    }

    static constexpr std::uint16_t dummy_hp = 10'000;
};

/// Names whoever is inside a wall or over a gap and should not be. Empty if there is nobody.
inline std::string_view who_is_in_a_wall(const World& world) {
    const TerrainView terrain = world.terrain;
    for (const Player& player : world.players) {
        const PredictedPlayer& predicted = world.predicted(player);
        if (!is_clear(terrain, predicted.position, predicted.collider())) {
            return "a player";
        }
        if (predicted.status.ghost && !is_clear(terrain, predicted.status.ghost->position)) {
            return "a ghost";
        }
    }
    const Entities& entities = world.state.entities;
    for (std::size_t i = 0; i < entities.size(); ++i) {
        const EntityDef& entity_def = def(entities.type[i]);
        if (is_blocked_by_terrain(entity_def) && !entities.status[i].has(EntityFlag::climbing) &&
            !is_clear(terrain, entities.position[i], collider_of(entity_def))) {
            return entity_def.id;
        }
    }
    return {};
}

} // namespace buckshot::sim
