// These tiles keep no timers. The terrain knows when each tile last changed, which gives its age.

#include "server/sim/hazards/tile_reactions.hpp"

#include "server/sim/hazards/explosions.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "server/sim/terrain/levels.hpp"
#include "server/sim/terrain/tile_damage.hpp"

namespace buckshot::sim {
namespace {

/// Tiles are updated this often, which is precise enough and saves most of the search for them.
constexpr Ticks tile_interval = 3;
constexpr Ticks fire_spread_time = to_ticks(500ms);
constexpr Ticks fire_damage_interval = 4 * tile_interval;
constexpr int fire_damage = 2;

void ring_bell(World& world, Vec2 centre, Events& events) {
    events.push_back({.kind = EventKind::bell,
                      .tick = world.tick,
                      .position = centre,
                      .number = static_cast<std::uint32_t>(bell_radius)});
    for_each_entity_within(world, centre, bell_radius, events, [&world](EntityRef self) {
        if (self.def().entity_class == EntityClass::monster && self.def().speed > 0) {
            world.state.status_effects[self.id()].daze_left = bell_daze_time;
        }
    });
    for (Player& player : world.players) {
        player.unseen_bursts.push_back({0, world.tick, centre, bell_radius, bell_stun_time});
    }
}

void burn(World& world, TilePos pos, Ticks age, PlayerId culprit, Events& events) {
    if (age >= fire_spread_time) {
        for (const TilePos step : side_steps) {
            ignite_tile(world, pos + step, culprit);
        }
    }
    if (world.tick % fire_damage_interval == 0) {
        for_each_entity_within(world, pos.centre(), tile_size / 2, events, [culprit](EntityRef self) {
            damage_entity(self, {.damage = fire_damage, .attacker = culprit});
        });
    }
}

void update_tile(World& world, TilePos pos, Events& events) {
    const Tile tile = world.terrain.tile(pos);
    const Ticks age = world.tick - world.terrain.changed_at(pos);
    TileState& state = world.tile_states[pos.index()];
    const PlayerId culprit = state.culprit;
    if (age >= def(tile).lifetime) {
        set_tile(world, pos, tile_after(world.terrain, pos));
        if (tile == Tile::lit_keg || tile == Tile::lit_gas) {
            explode(world, pos.centre(), tile == Tile::lit_keg ? keg_explosion : gas_explosion, culprit,
                    events);
        }
    } else if (tile == Tile::fire) {
        burn(world, pos, age, culprit, events);
    } else if (tile == Tile::ringing_bell && culprit != PlayerId::none) {
        state.culprit = PlayerId::none; // It rings once.
        ring_bell(world, pos.centre(), events);
    }
}

} // namespace

void update_tiles(World& world, Events& events) {
    if (world.terrain.empty() || world.tick % tile_interval != 0) {
        return;
    }
    const std::span<const Cell> cells = world.terrain.cells();
    for (std::size_t index = 0; index < cells.size(); ++index) {
        if (def(cells[index].tile).lifetime > 0) {
            update_tile(world, TilePos::of(index), events);
        }
    }
    for (const Player& player : world.players) {
        if (const PredictedPlayer& predicted = world.predicted(player); predicted.has(Power::mushroom)) {
            smash_terrain(world, predicted.position, predicted.radius(), player.id);
        }
    }
}

} // namespace buckshot::sim
