#include "server/sim/systems/lag_compensation.hpp"

namespace buckshot::sim {

void record_lag_history(World& world) {
    const Entities& entities = world.state.entities;
    SpatialGrid& grid = world.lag_history[static_cast<std::size_t>(world.tick) % world.lag_history.size()];
    grid.fill(entities.size(), [&](std::size_t i) {
        const EntityDef& entity_def = def(entities.type[i]);
        // Anchored entities are not solid, or monsters would avoid a sinkhole and never fall in.
        const bool solid = entity_def.entity_class == EntityClass::monster && entity_def.damageable &&
                           entity_def.force_scale != 0;
        return SpatialGrid::Entry{entities.id[i], entities.position[i], entity_def.radius, solid};
    });
}

void validate_view_tick(Player& player, Tick claimed, Tick now) {
    const Tick accepted = std::clamp(claimed, player.view_tick, player.view_tick + 2);
    player.view_tick = std::clamp(accepted, now - tuning::max_lag_compensation, now);
}

Vec2 lag_predicted_position(const World& world, const Player& player) {
    const auto lag = static_cast<float>(world.tick - player.view_tick);
    return player_bounds.clamp(world.predicted(player).position + player.recent_velocity * lag);
}

} // namespace buckshot::sim
