#include "common/bot/bot.hpp"

#include "common/bot/avoidance.hpp"
#include "common/bot/destinations.hpp"
#include "common/bot/skill_use.hpp"
#include "common/bot/terrain_tactics.hpp"
#include "common/game/builds/skills.hpp"
#include "common/game/modes/defend_layout.hpp"
#include "common/game/player/shot_pattern.hpp"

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
constexpr Ticks time_per_choice = to_ticks(1s);
/// The bot takes more care over a single slug.
constexpr float charged_aim_error = 0.04F;
/// With a monster this close, the bot spares no shot for a wall, and throws the keg ahead to free its hands.
constexpr float self_defence_distance = 90;
constexpr float gate_throwing_distance = 300;
/// While an objective waits, the bot goes no further than this for a pickup.
constexpr float max_detour = 140;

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

/// Steers round something that is at `offset`.
Vec2 circle(Vec2 offset) {
    return perpendicular(normalized(offset)) * 0.5F;
}

bool is_close(const BotPerception& perception, const BotPerception::Entity* target, float within) {
    return target != nullptr && perception.distance_to(*target) < within;
}

} // namespace

Bot::Bot(Seed seed, BotSkills skills) : skills_(skills), random_{seed}, shopper_(seed) {}

void Bot::think(const BotPerception& perception) {
    damage_limiter_.update(perception.match_state);
    tail_.follow(perception.self.position, perception.self.status.tail);
    navigator_.begin_decision();
    const BotPerception::Entity* const target = choose_target(perception, damage_limiter_);
    const BotPerception::Teammate* const cocooned_mate = nearest_teammate(perception, LifeState::cocooned);
    if (cocooned_mate != nullptr && !perception.stats.slithers &&
        perception.life_state != LifeState::cocooned &&
        distance(cocooned_mate->position, perception.self.position) < tuning::rescue_radius * 0.6F) {
        intent_.move = {};
    } else {
        // Adding part of the last heading stops the bot oscillating between two equally good directions.
        const Vec2 desired = goal_direction(perception, target) + intent_.move * 0.4F;
        intent_.move = best_direction(perception, tail_, desired, skills_.uses_terrain);
        intent_.dodge = perception.stats.dodge_cooldown > 0 && is_about_to_be_hit(perception, intent_.move) &&
                        random_.chance(dodge_chance);
    }

    if (perception.self.status.carry != Carry::none) {
        carry_keg(perception, target);
    } else if (!fire_at_terrain(perception, target)) {
        aim_and_fire(perception, target);
    }
    choose_reward(perception);
    shop(perception);
}

void Bot::choose_reward(const BotPerception& perception) {
    choosing_ticks_ = perception.choice ? choosing_ticks_ + reaction_time : 0;
    if (perception.choice && choosing_ticks_ >= time_per_choice) {
        choosing_ticks_ = 0;
        pick_ = shopper_.pick(*perception.choice, perception.self.status.build);
    }
}

void Bot::shop(const BotPerception& perception) {
    shopping_ticks_ = perception.stall ? shopping_ticks_ + reaction_time : 0;
    if (const CampaignState* const campaign = perception.match_state.campaign();
        campaign != nullptr && campaign->road_offer && shopping_ticks_ == reaction_time) {
        vote_ = campaign->road_offer->at(random_.next_int(campaign->road_offer->size()));
    }
    if (perception.stall && perception.stall->prices[Ware::done] && shopping_ticks_ >= shopping_time) {
        shopping_ticks_ -= time_per_order;
        order_ = shopper_.next_order(perception);
    }
}

Intent Bot::take_intent() {
    const Intent intent = intent_;
    intent_.dodge = intent_.skill = false;
    return intent;
}

std::optional<Order> Bot::take_order() {
    return std::exchange(order_, std::nullopt);
}

bool Bot::fire_at_terrain(const BotPerception& perception, const BotPerception::Entity* target) {
    const Vec2 here = perception.self.position;
    std::optional<Vec2> point = skills_.uses_terrain ? trap_to_shoot(perception) : std::nullopt;
    if (!point && !is_close(perception, target, self_defence_distance)) {
        const std::optional<TilePos> obstacle = navigator_.obstacle();
        point = obstacle ? obstacle->centre() : cart_obstacle(perception);
    }
    if (!point || distance(*point, here) > effective_range(perception.stats)) {
        return false;
    }
    intent_.aim = Angle::toward(*point - here);
    intent_.reach = distance(*point, here);
    work_trigger(perception, true, 0);
    intent_.reload = false;
    return true;
}

void Bot::work_trigger(const BotPerception& perception, bool wants_to_fire, float dist) {
    const WeaponState& weapon = perception.self.weapon;
    const PlayerStats& stats = perception.stats;
    const bool urgent = dist < self_defence_distance;
    if (stats.trigger == Trigger::charged) {
        const bool lets_go =
            wants_to_fire && weapon.charge > 0 && (urgent || weapon.charge_steps(stats) == full_charge);
        intent_.fire = !lets_go && dist < tuning::world_size;
        return;
    }
    if (stats.loading == Loading::cools) {
        cooling_gun_ = weapon.shells <= 2 * stats.barrels ||
                       (cooling_gun_ && !urgent && 2 * weapon.shells < stats.capacity);
    }
    intent_.fire = wants_to_fire && !cooling_gun_;
}

void Bot::carry_keg(const BotPerception& perception, const BotPerception::Entity* target) {
    const std::optional<Destination> gate = objective_destination(perception);
    const Vec2 to_gate = gate ? gate->position - perception.self.position : intent_.move;
    intent_.aim = Angle::toward(to_gate);
    intent_.fire =
        perception.self.status.carry == Carry::ready &&
        (length(to_gate) < gate_throwing_distance || is_close(perception, target, self_defence_distance));
    intent_.reload = true;
}

void Bot::aim_and_fire(const BotPerception& perception, const BotPerception::Entity* target) {
    const Vec2 here = perception.self.position;
    const float dist = target != nullptr ? perception.distance_to(*target) : tuning::world_size;
    const float range = effective_range(perception.stats);
    const Trigger trigger = perception.stats.trigger;
    if (target != nullptr && dist < 2 * range) {
        const float seconds = trigger == Trigger::lobbed ? static_cast<float>(lob_time(dist)) * tick_seconds
                                                         : dist / tuning::pellet_speed;
        const Vec2 lead = target->position + target->velocity * seconds - here;
        const float error = trigger == Trigger::charged ? charged_aim_error : aim_error;
        intent_.aim = Angle::from_radians(Angle::toward(lead).radians() + random_.range(-error, error));
        intent_.reach = length(lead);
    } else if (intent_.move != Vec2{}) {
        intent_.aim = Angle::toward(intent_.move);
    }
    const bool in_sight =
        target != nullptr && (trigger == Trigger::lobbed || has_clear_shot(perception, *target));
    work_trigger(perception, in_sight && dist < 0.8F * range, dist);
    intent_.skill = wants_to_use_skill(perception, target);
    intent_.reload = !in_sight || dist > 1.55F * range;
}

Vec2 Bot::goal_direction(const BotPerception& perception, const BotPerception::Entity* target) {
    const Vec2 here = perception.self.position;
    if (const auto* cocooned_mate = nearest_teammate(perception, LifeState::cocooned)) {
        return navigator_.direction_to(perception, cocooned_mate->position) * 4;
    }
    if (const std::optional<Vec2> sanctuary = sanctuary_to_use(perception)) {
        return distance(*sanctuary, here) > skills::sanctuary_radius / 2
                   ? navigator_.direction_to(perception, *sanctuary)
                   : circle(*sanctuary - here);
    }
    // Hiding costs more than it saves while there is anything to shoot at.
    if (const std::optional<Vec2> cover =
            skills_.uses_terrain && target == nullptr ? cover_position(perception) : std::nullopt) {
        return navigator_.direction_to(perception, *cover) * 2;
    }
    std::optional<Destination> destination = shrine_destination(perception);
    destination = destination ? destination : objective_destination(perception);
    if (const auto* pickup = choose_pickup(perception);
        pickup != nullptr && (!destination || is_close(perception, pickup, max_detour))) {
        return navigator_.direction_to(perception, pickup->position);
    }
    if (destination) {
        return distance(destination->position, here) > destination->radius
                   ? navigator_.direction_to(perception, destination->position) * destination->urgency
                   : circle(destination->position - here);
    }
    if (const auto* mate = nearest_teammate(perception, LifeState::alive)) {
        const Vec2 offset = mate->position - here;
        if (length(offset) > team_radius && perception.match_state.bosses.empty()) {
            return navigator_.direction_to(perception, mate->position);
        }
        if (length(offset) < min_spacing) {
            return direction(random_.range(0, tau)) * 0.3F - normalized(offset);
        }
    }
    return target != nullptr ? fight_direction(perception, *target) : wander(perception);
}

Vec2 Bot::fight_direction(const BotPerception& perception, const BotPerception::Entity& target) {
    if (const std::optional<Vec2> lure = skills_.uses_terrain ? luring_position(perception) : std::nullopt) {
        return navigator_.direction_to(perception, *lure);
    }
    const bool too_far = perception.distance_to(target) > 0.62F * effective_range(perception.stats) ||
                         !has_clear_shot(perception, target);
    return too_far && !perception.self.weapon.reloading()
               ? navigator_.direction_to(perception, target.position)
               : circle(target.position - perception.self.position);
}

Vec2 Bot::wander(const BotPerception& perception) {
    const Vec2 here = perception.self.position;
    const auto stay_near = [&](Vec2 position, float radius) {
        return distance(position, here) > radius ? navigator_.direction_to(perception, position)
                                                 : circle(position - here);
    };
    if (!perception.match_state.bosses.empty()) {
        return stay_near(perception.match_state.bosses.back().position(), boss_follow_distance);
    }
    if (nearest_heart_tree(perception.match_state, here)) {
        return stay_near(guard_post, min_spacing);
    }
    if (distance(wander_target_, here) < 80) {
        wander_target_ = tuning::world.centre() + direction(random_.range(0, tau)) * 400;
    }
    wander_target_ = nearest_clear(perception.ground(), wander_target_);
    return navigator_.direction_to(perception, wander_target_);
}

} // namespace buckshot
