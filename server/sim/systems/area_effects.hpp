#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

/// Calls `visit(self)` for each living entity that touched a circle at `tick`, which must have been recorded.
template <typename Visit>
void for_each_entity_within(World& world, Tick tick, Vec2 centre, float radius, Events& events, Visit visit) {
    world.grid_at(tick).for_each_near(Aabb{centre, centre}.expanded(radius),
                                      [&](const SpatialGrid::Entry& entry) {
                                          if (distance(entry.position, centre) >= radius + entry.radius) {
                                              return;
                                          }
                                          if (const auto index = world.state.entities.find_living(entry.id)) {
                                              visit(EntityRef{world, events, *index});
                                          }
                                      });
}

/// The same for this tick, once the entities have moved.
template <typename Visit>
void for_each_entity_within(World& world, Vec2 centre, float radius, Events& events, Visit visit) {
    for_each_entity_within(world, world.tick, centre, radius, events, visit);
}

/// What a player does to every monster and boss in a circle. The rest applies to those that survive the
/// damage.
struct AreaEffect {
    float radius = 0;
    int damage = 0;
    float knockback = 0;
    int burn_damage = 0;
    Ticks chill_time = 0;
    Ticks daze_time = 0;
    /// If set, it is judged against the world of that tick, for what a player sees happen round their hunter.
    std::optional<Tick> view_tick;
};

/// Returns how many it reached. Shields keep it off, as they do pellets.
int apply_area_effect(World& world, Vec2 centre, const AreaEffect& effect, PlayerId source, Events& events);

/// A bolt from a player's lightning rod.
void strike_thunder(World& world, Vec2 position, PlayerId source, Ticks daze_time, Events& events);

/// `radius`, as wide as the blasts of this player are. They may have left.
float blast_radius_of(const World& world, PlayerId source, float radius);

void emit_for_player(const World& world, EventKind kind, Vec2 position, PlayerId player, std::uint32_t number,
                     Events& events);

} // namespace buckshot::sim
