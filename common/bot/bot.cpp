#include "common/bot/bot.hpp"

#include "common/game/pellets.hpp"

#include <array>
#include <limits>

namespace buckshot {
namespace {

constexpr int sector_count = 16;
constexpr float aim_error = 0.12F;
constexpr float team_reach = 420;
constexpr float elbow_room = 56;
constexpr float wall_caution = 260;
/// How near a monster must be to worry it, with the gun loaded and with it open.
constexpr float loaded_caution = 130;
constexpr float reloading_caution = 260;

constexpr Vec2 sector_direction(int sector) {
    return direction(tau * static_cast<float>(sector) / sector_count);
}

/// The nearest monster, counting those that matter more as nearer.
const Sight::Monster* choose_target(const Sight& sight) {
    const Sight::Monster* best = nullptr;
    float best_score = std::numeric_limits<float>::max();
    for (const Sight::Monster& monster : sight.monsters) {
        const float score = length_squared(monster.position - sight.self.position) / monster.traits->priority;
        if (monster.traits->hurtable && score < best_score) {
            best_score = score;
            best = &monster;
        }
    }
    return best;
}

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

/// How bad a step in each direction would be.
std::array<float, sector_count> dangers(const Sight& sight) {
    const Vec2 here = sight.self.position;
    const float caution = sight.self.gun.reloading() ? reloading_caution : loaded_caution;
    std::array<float, sector_count> danger{};
    for (const Sight::Monster& monster : sight.monsters) {
        const Vec2 offset = monster.position - here;
        const float nearness = 1 - (length(offset) - monster.traits->radius) / caution;
        if (monster.traits->hostile && nearness > 0) {
            const Vec2 toward = normalized(offset);
            for (int sector = 0; sector < sector_count; ++sector) {
                const float facing = (1 + dot(toward, sector_direction(sector))) / 2;
                danger[static_cast<std::size_t>(sector)] += 6 * nearness * nearness * facing * facing;
            }
        }
    }
    for (int sector = 0; sector < sector_count; ++sector) {
        const Vec2 ahead = here + sector_direction(sector) * wall_caution;
        danger[static_cast<std::size_t>(sector)] +=
            4 * distance(ahead, player_bounds.clamp(ahead)) / wall_caution;
    }
    return danger;
}

/// The direction that best serves `wish`, whose length is its urgency, while keeping out of danger.
Vec2 safest_way(const Sight& sight, Vec2 wish) {
    const auto danger = dangers(sight);
    const auto merit = [&](int sector) {
        return dot(wish, sector_direction(sector)) - danger[static_cast<std::size_t>(sector)];
    };
    int best = 0;
    for (int sector = 1; sector < sector_count; ++sector) {
        best = merit(sector) > merit(best) ? sector : best;
    }
    return sector_direction(best);
}

} // namespace

Bot::Bot(Seed seed) : random_{seed} {}

void Bot::think(const Sight& sight) {
    const Vec2 here = sight.self.position;
    const Sight::Monster* const target = choose_target(sight);
    const float gap = target != nullptr ? distance(target->position, here) : rules::world_size;
    const float range = effective_range(sight.loadout);

    const Sight::Teammate* const fallen = nearest_teammate(sight, Stance::cocooned);
    if (fallen != nullptr && distance(fallen->position, here) < rules::rescue_reach * 0.6F) {
        intent_.move = {};
    } else {
        // Some of its last heading keeps it from dithering between two equal ways.
        intent_.move = safest_way(sight, errand(sight, target) + intent_.move * 0.4F);
    }
    if (gap < 2 * range) {
        const Vec2 lead = target->position + target->velocity * (gap / rules::pellet_speed) - here;
        intent_.aim =
            Angle::from_radians(Angle::toward(lead).radians() + random_.between(-aim_error, aim_error));
    } else if (intent_.move != Vec2{}) {
        intent_.aim = Angle::toward(intent_.move);
    }
    intent_.fire = gap < 0.85F * range;
    intent_.reload = gap > 1.6F * range;
}

Vec2 Bot::errand(const Sight& sight, const Sight::Monster* target) {
    const Vec2 here = sight.self.position;
    if (const auto* fallen = nearest_teammate(sight, Stance::cocooned)) {
        return normalized(fallen->position - here) * 4;
    }
    if (const auto* mate = nearest_teammate(sight, Stance::standing)) {
        const Vec2 offset = mate->position - here;
        if (length(offset) > team_reach) {
            return normalized(offset);
        }
        if (length(offset) < elbow_room) {
            return direction(random_.between(0, tau)) * 0.3F - normalized(offset);
        }
    }
    if (target != nullptr) {
        const Vec2 toward = normalized(target->position - here);
        const bool too_far = distance(target->position, here) > 0.7F * effective_range(sight.loadout);
        return too_far && !sight.self.gun.reloading() ? toward : perpendicular(toward) * 0.5F;
    }
    if (distance(stroll_to_, here) < 80) {
        stroll_to_ = rules::world.centre() + direction(random_.between(0, tau)) * 400;
    }
    return normalized(stroll_to_ - here);
}

} // namespace buckshot
