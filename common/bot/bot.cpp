#include "common/bot/bot.hpp"

#include "common/bot/avoidance.hpp"
#include "common/bot/shopping.hpp"
#include "common/game/modes/defend_layout.hpp"
#include "common/game/player/pellets.hpp"

#include <utility>

namespace buckshot {
namespace {

constexpr float aim_error = 0.12F;
/// The probability that the bot dodges an imminent hit.
constexpr float dodge_chance = 0.4F;
constexpr float team_radius = 420;
constexpr float min_spacing = 56;
/// How close the bot stays to a boss that it cannot currently damage.
constexpr float boss_follow_distance = 280;
/// Where the bot waits in Defend when it has no target.
constexpr Vec2 guard_post = defended_clearing.centre();
/// About as long as a person needs to read the stall. Dropped coins are collected meanwhile.
constexpr Ticks shopping_time = to_ticks(6s);
constexpr Ticks time_per_order = to_ticks(500ms);

const BotPerception::Teammate* nearest_teammate(const BotPerception& perception, LifeState life_state) {
    const BotPerception::Teammate* nearest = nullptr;
    const auto distance_to = [&](const BotPerception::Teammate& mate) {
        return distance(mate.position, perception.self.position);
    };
    for (const BotPerception::Teammate& mate : perception.teammates) {
        if (mate.life_state == life_state &&
            (nearest == nullptr || distance_to(mate) < distance_to(*nearest))) {
            nearest = &mate;
        }
    }
    return nearest;
}

/// Steers toward `offset` while `too_far`, and otherwise circles it.
Vec2 approach(Vec2 offset, bool too_far) {
    return too_far ? normalized(offset) : perpendicular(normalized(offset)) * 0.5F;
}

} // namespace

Bot::Bot(Seed seed) : random_{seed} {}

void Bot::think(const BotPerception& perception) {
    damage_limiter_.update(perception.match_state);
    tail_.follow(perception.self.position, perception.self.status.tail);
    const BotPerception::Entity* const target = choose_target(perception, damage_limiter_);
    const BotPerception::Teammate* const cocooned_mate = nearest_teammate(perception, LifeState::cocooned);
    if (cocooned_mate != nullptr && !perception.stats.slithers &&
        distance(cocooned_mate->position, perception.self.position) < tuning::rescue_radius * 0.6F) {
        intent_.move = {};
    } else {
        // Adding part of the last heading stops the bot oscillating between two equally good directions.
        intent_.move =
            best_direction(perception, tail_, goal_direction(perception, target) + intent_.move * 0.4F);
        intent_.dodge = perception.stats.dodge_cooldown > 0 && is_about_to_be_hit(perception, intent_.move) &&
                        random_.chance(dodge_chance);
    }
    aim_and_fire(perception, target);

    shopping_ticks_ = perception.stall ? shopping_ticks_ + reaction_time : 0;
    if (perception.stall && perception.stall->prices[Ware::done] && shopping_ticks_ >= shopping_time) {
        shopping_ticks_ -= time_per_order;
        order_ = {choose_ware(*perception.stall, perception.coins, perception.hp), perception.stall->serial};
    }
}

Intent Bot::take_intent() {
    const Intent intent = intent_;
    intent_.dodge = false;
    return intent;
}

std::optional<Order> Bot::take_order() {
    return std::exchange(order_, std::nullopt);
}

void Bot::aim_and_fire(const BotPerception& perception, const BotPerception::Entity* target) {
    const Vec2 here = perception.self.position;
    const float dist = target != nullptr ? perception.distance_to(*target) : tuning::world_size;
    const float range = effective_range(perception.stats);
    if (target != nullptr && dist < 2 * range) {
        const Vec2 lead = target->position + target->velocity * (dist / tuning::pellet_speed) - here;
        intent_.aim =
            Angle::from_radians(Angle::toward(lead).radians() + random_.range(-aim_error, aim_error));
    } else if (intent_.move != Vec2{}) {
        intent_.aim = Angle::toward(intent_.move);
    }
    intent_.fire = dist < 0.8F * range;
    intent_.reload = dist > 1.55F * range;
}

Vec2 Bot::goal_direction(const BotPerception& perception, const BotPerception::Entity* target) {
    const Vec2 here = perception.self.position;
    if (const auto* cocooned_mate = nearest_teammate(perception, LifeState::cocooned)) {
        return normalized(cocooned_mate->position - here) * 4;
    }
    if (const auto* pickup = choose_pickup(perception)) {
        return normalized(pickup->position - here);
    }
    if (const auto* mate = nearest_teammate(perception, LifeState::alive)) {
        const Vec2 offset = mate->position - here;
        if (length(offset) > team_radius && perception.match_state.bosses.empty()) {
            return normalized(offset);
        }
        if (length(offset) < min_spacing) {
            return direction(random_.range(0, tau)) * 0.3F - normalized(offset);
        }
    }
    if (target != nullptr) {
        const bool too_far = perception.distance_to(*target) > 0.62F * effective_range(perception.stats);
        return approach(target->position - here, too_far && !perception.self.weapon.reloading());
    }
    return wander(perception);
}

Vec2 Bot::wander(const BotPerception& perception) {
    const Vec2 here = perception.self.position;
    if (!perception.match_state.bosses.empty()) {
        const Vec2 offset = perception.match_state.bosses.back().position() - here;
        return approach(offset, length(offset) > boss_follow_distance);
    }
    if (nearest_heart_tree(perception.match_state, here)) {
        return approach(guard_post - here, distance(guard_post, here) > min_spacing);
    }
    if (distance(wander_target_, here) < 80) {
        wander_target_ = tuning::world.centre() + direction(random_.range(0, tau)) * 400;
    }
    return normalized(wander_target_ - here);
}

} // namespace buckshot
