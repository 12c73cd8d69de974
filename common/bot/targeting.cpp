#include "common/bot/targeting.hpp"

#include "common/game/modes/defend_layout.hpp"

#include <limits>

namespace buckshot {
namespace {

/// The fraction of the largest gauge increase that is kept from one update to the next.
constexpr float gauge_step_decay = 0.995F;
constexpr float gauge_step_margin = 1.3F;
/// Each link of a boss's chain adds this much distance, so the bot attacks the shortest chain first.
constexpr float cost_per_link = 400;
constexpr int max_links = 40;
/// A target behind a wall counts as this much further off.
constexpr float cost_of_cover = 300;
/// A target within this distance is preferred, whatever its priority.
constexpr float urgent_distance = 70;
/// The weight of a monster's distance to a heart tree, relative to its distance to the bot.
constexpr float heart_tree_urgency = 1.5F;
constexpr float max_coin_distance = 260;
constexpr float max_item_distance = 450;
/// The bot ignores berries while its HP is above this.
constexpr int max_hp_for_berry = 85;

int links_behind(const BotPerception& perception, const BotPerception::Entity& entity) {
    int links = 0;
    for (const auto* next = &entity; next != nullptr && next->appearance.tether_id != 0 && links < max_links;
         ++links) {
        next = perception.chained_to(*next);
    }
    return links;
}

float cost_of_target(const BotPerception& perception, const BotPerception::Entity& entity) {
    const float dist = std::max(perception.distance_to(entity), 0.0F);
    if (entity.def->entity_class == EntityClass::boss_part) {
        const int links = std::max(links_behind(perception, entity) - 1, 0);
        return (dist + cost_per_link * static_cast<float>(links)) / std::sqrt(entity.def->bot_priority);
    }
    if (const auto tree = nearest_heart_tree(perception.match_state, entity.position);
        tree && dist >= urgent_distance) {
        return dist + heart_tree_urgency * distance(*tree, entity.position);
    }
    return dist < urgent_distance ? dist / 4 : dist / std::sqrt(entity.def->bot_priority);
}

} // namespace

void DamageLimiter::update(const MatchState& match_state) {
    int gauge = 0;
    for (const BossBar& bar : match_state.bosses) {
        gauge = std::max(gauge, bar.gauge);
    }
    max_gauge_step_ = std::max(max_gauge_step_ * gauge_step_decay, static_cast<float>(gauge - last_gauge_));
    last_gauge_ = gauge;
}

bool DamageLimiter::should_hold_fire(const MatchState& match_state,
                                     const BotPerception::Entity& entity) const {
    return std::ranges::any_of(match_state.bosses, [&](const BossBar& bar) {
        return bar.type == entity.def->type && bar.gauge > 0 &&
               static_cast<float>(bar.gauge) + gauge_step_margin * max_gauge_step_ >= 0.9F * BossBar::full;
    });
}

bool has_clear_shot(const BotPerception& perception, const BotPerception::Entity& entity) {
    const std::optional<RayHit> wall =
        cast_ray(perception.ground(), perception.self.position, entity.position);
    return !wall || distance(wall->point, entity.position) < entity.def->radius + tile_size / 4;
}

const BotPerception::Entity* choose_target(const BotPerception& perception,
                                           const DamageLimiter& damage_limiter) {
    const BotPerception::Entity* best = nullptr;
    float best_cost = std::numeric_limits<float>::max();
    for (const BotPerception::Entity& entity : perception.entities) {
        if (!entity.def->damageable || entity.appearance.pose == Pose::hexed ||
            damage_limiter.should_hold_fire(perception.match_state, entity) ||
            (entity.appearance.flags != 0 &&
             entity.appearance.deflects(normalized(entity.position - perception.self.position)))) {
            continue;
        }
        float cost = cost_of_target(perception, entity);
        cost += cost < best_cost && !has_clear_shot(perception, entity) ? cost_of_cover : 0;
        if (cost < best_cost) {
            best_cost = cost;
            best = &entity;
        }
    }
    return best;
}

const BotPerception::Entity* choose_pickup(const BotPerception& perception) {
    const BotPerception::Entity* best = nullptr;
    float best_fraction = 1;
    for (const BotPerception::Entity& entity : perception.entities) {
        const auto item = static_cast<Item>(entity.appearance.variant);
        if (entity.def->entity_class != EntityClass::pickup ||
            (item == Item::berry && perception.hp > max_hp_for_berry)) {
            continue;
        }
        if (const float fraction =
                perception.distance_to(entity) / (item == Item::coin ? max_coin_distance : max_item_distance);
            fraction < best_fraction) {
            best_fraction = fraction;
            best = &entity;
        }
    }
    return best;
}

} // namespace buckshot
