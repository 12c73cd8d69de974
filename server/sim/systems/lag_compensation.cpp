#include "server/sim/systems/lag_compensation.hpp"

#include "common/base/simd.hpp"

namespace buckshot::sim {
namespace {

/// The hits that have been predicted on a player's screen, which one player at each machine keeps for all.
auto& predictions_seen_by(auto& world, auto& player) {
    auto* const owner = player.screen_owner != PlayerId::none ? world.find(player.screen_owner) : nullptr;
    return (owner != nullptr ? *owner : player).predicted_hp;
}

const PredictedHp* find_predicted_hp(const World& world, const Player& player, EntityId id) {
    const std::vector<PredictedHp>& predictions = predictions_seen_by(world, player);
    const auto found = std::ranges::lower_bound(predictions, id, {}, &PredictedHp::entity);
    return found != predictions.end() && found->entity == id ? &*found : nullptr;
}

BUCKSHOT_SIMD void fill_grid(SpatialGrid& grid, const Entities& entities) {
    EnumArray<EntityType, SpatialGrid::Entry> by_type;
    for (const EntityDef& entity_def : entity_defs) {
        // Anchored entities are not solid, or monsters would avoid a sinkhole and never fall in.
        const bool solid = entity_def.entity_class == EntityClass::monster && entity_def.damageable &&
                           entity_def.force_scale != 0;
        by_type[entity_def.type] = {.radius = entity_def.radius, .solid = solid};
    }
    grid.fill(entities.size(), [&](std::size_t i) {
        const SpatialGrid::Entry& like = by_type[entities.type[i]];
        return SpatialGrid::Entry{
            entities.id[i], {entities.position[i].x, entities.position[i].y}, like.radius, like.solid};
    });
}

} // namespace

void record_positions(World& world) {
    fill_grid(world.lag_history.at(world.tick).grid, world.state.entities);
}

void record_state(World& world) {
    LagHistory& history = world.lag_history;
    history.at(world.tick).entities = world.state.entities;
    history.at(world.tick).chains = world.state.chains;

    const Tick oldest = world.tick - tuning::max_lag_compensation;
    world.terrain.forget_before(oldest - 1);
    std::erase_if(history.kills, [oldest](const RecentKill& kill) { return kill.tick <= oldest; });
    std::erase_if(history.removed, [oldest](const auto& entry) { return entry.second.tick <= oldest; });
    for (Player& player : world.players) {
        std::erase_if(player.predicted_hp, [oldest](const PredictedHp& hit) { return hit.tick <= oldest; });
    }
}

void record_lag_history(World& world) {
    record_positions(world);
    record_state(world);
}

std::optional<SeenEntity> find_seen(const World& world, const Player* viewer, Tick view_tick, EntityId id) {
    const PredictedHp* const predicted = viewer != nullptr ? find_predicted_hp(world, *viewer, id) : nullptr;
    const bool predicts = predicted != nullptr && predicted->tick > view_tick;
    const int max_hp = predicts ? predicted->hp : UINT16_MAX;
    const Entities& entities = world.entities_at(view_tick);
    const auto index = max_hp > 0 ? entities.find_living(id) : std::nullopt;
    if (!index) {
        return std::nullopt;
    }
    const int hp = std::min<int>(entities.hp[*index], max_hp);
    // The recorded HP may already include some of the grazes.
    const int grazed = predicts ? std::max(hp - (predicted->hp - predicted->grazed), 0) : 0;
    return SeenEntity{.id = id,
                      .type = entities.type[*index],
                      .position = entities.position[*index],
                      .velocity = entities.velocity[*index],
                      .hp = hp,
                      .grazed = grazed,
                      .status = entities.status[*index],
                      .active = entities.active_tick[*index] <= view_tick};
}

PredictedHp& predicted_hp_of(World& world, Player& player, EntityId id) {
    std::vector<PredictedHp>& predictions = predictions_seen_by(world, player);
    const auto at = std::ranges::lower_bound(predictions, id, {}, &PredictedHp::entity);
    return at != predictions.end() && at->entity == id ? *at : *predictions.insert(at, {id});
}

bool saw_own_kill(const World& world, const Player& player, EntityId id) {
    const PredictedHp* const predicted = find_predicted_hp(world, player, id);
    return predicted != nullptr && predicted->hp <= predicted->grazed;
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
