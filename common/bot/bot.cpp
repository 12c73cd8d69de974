#include "common/bot/bot.hpp"

#include "common/bot/avoidance.hpp"
#include "common/bot/shopping.hpp"
#include "common/game/modes/defend_layout.hpp"
#include "common/game/player/pellets.hpp"

#include <utility>

namespace buckshot {
namespace {

constexpr float aim_error = 0.12F;
/// How often it thinks of dodging in time.
constexpr float dodge_reflex = 0.4F;
constexpr float team_reach = 420;
constexpr float elbow_room = 56;
/// How near it stays to a boss that it cannot hurt just now.
constexpr float boss_watch = 280;
/// Where it waits for whatever comes for the heart trees.
constexpr Vec2 guard_post = defended_clearing.centre();
/// About as long as a person needs to read the stall. The coins on the floor come in meanwhile.
constexpr Ticks browsing_time = to_ticks(6s);
constexpr Ticks time_per_order = to_ticks(500ms);

const Sight::Teammate* nearest_teammate(const Sight& sight, Stance stance) {
    const Sight::Teammate* nearest = nullptr;
    const auto gap = [&](const Sight::Teammate& mate) {
        return distance(mate.position, sight.self.position);
    };
    for (const Sight::Teammate& mate : sight.teammates) {
        if (mate.stance == stance && (nearest == nullptr || gap(mate) < gap(*nearest))) {
            nearest = &mate;
        }
    }
    return nearest;
}

/// Closes in on a place, and circles it once it is near enough.
Vec2 approach(Vec2 offset, bool too_far) {
    return too_far ? normalized(offset) : perpendicular(normalized(offset)) * 0.5F;
}

} // namespace

Bot::Bot(Seed seed) : random_{seed} {}

void Bot::think(const Sight& sight) {
    restraint_.watch(sight.situation);
    tail_.follow(sight.self.position, sight.self.gear.tail);
    const Sight::Monster* const target = choose_target(sight, restraint_);
    const Sight::Teammate* const fallen = nearest_teammate(sight, Stance::cocooned);
    if (fallen != nullptr && !sight.loadout.slithers &&
        distance(fallen->position, sight.self.position) < rules::rescue_reach * 0.6F) {
        intent_.move = {};
    } else {
        // Some of its last heading keeps it from dithering between two equal ways.
        intent_.move = safest_way(sight, tail_, errand(sight, target) + intent_.move * 0.4F);
        intent_.dodge = sight.loadout.dodge_cooldown > 0 && is_cornered(sight, intent_.move) &&
                        random_.chance(dodge_reflex);
    }
    work_gun(sight, target);

    browsed_ = sight.stall ? browsed_ + reaction_time : 0;
    if (sight.stall && sight.stall->prices[Ware::done] && browsed_ >= browsing_time) {
        browsed_ -= time_per_order;
        order_ = {choose_ware(*sight.stall, sight.coins, sight.hp), sight.stall->serial};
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

void Bot::work_gun(const Sight& sight, const Sight::Monster* target) {
    const Vec2 here = sight.self.position;
    const float gap = target != nullptr ? sight.gap_to(*target) : rules::world_size;
    const float range = effective_range(sight.loadout);
    if (target != nullptr && gap < 2 * range) {
        const Vec2 lead = target->position + target->velocity * (gap / rules::pellet_speed) - here;
        intent_.aim =
            Angle::from_radians(Angle::toward(lead).radians() + random_.between(-aim_error, aim_error));
    } else if (intent_.move != Vec2{}) {
        intent_.aim = Angle::toward(intent_.move);
    }
    intent_.fire = gap < 0.8F * range;
    intent_.reload = gap > 1.55F * range;
}

Vec2 Bot::errand(const Sight& sight, const Sight::Monster* target) {
    const Vec2 here = sight.self.position;
    if (const auto* fallen = nearest_teammate(sight, Stance::cocooned)) {
        return normalized(fallen->position - here) * 4;
    }
    if (const auto* pickup = choose_pickup(sight)) {
        return normalized(pickup->position - here);
    }
    if (const auto* mate = nearest_teammate(sight, Stance::standing)) {
        const Vec2 offset = mate->position - here;
        if (length(offset) > team_reach && sight.situation.bosses.empty()) {
            return normalized(offset);
        }
        if (length(offset) < elbow_room) {
            return direction(random_.between(0, tau)) * 0.3F - normalized(offset);
        }
    }
    if (target != nullptr) {
        const bool too_far = sight.gap_to(*target) > 0.62F * effective_range(sight.loadout);
        return approach(target->position - here, too_far && !sight.self.gun.reloading());
    }
    return stroll(sight);
}

Vec2 Bot::stroll(const Sight& sight) {
    const Vec2 here = sight.self.position;
    if (!sight.situation.bosses.empty()) {
        const Vec2 offset = sight.situation.bosses.back().position() - here;
        return approach(offset, length(offset) > boss_watch);
    }
    if (nearest_heart_tree(sight.mode, sight.situation, here)) {
        return approach(guard_post - here, distance(guard_post, here) > elbow_room);
    }
    if (distance(stroll_to_, here) < 80) {
        stroll_to_ = rules::world.centre() + direction(random_.between(0, tau)) * 400;
    }
    return normalized(stroll_to_ - here);
}

} // namespace buckshot
