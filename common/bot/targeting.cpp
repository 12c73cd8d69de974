#include "common/bot/targeting.hpp"

#include "common/game/modes/defend_layout.hpp"

#include <limits>

namespace buckshot {
namespace {

/// How much of the largest leap is remembered from one look to the next.
constexpr float leap_memory = 0.995F;
constexpr float leap_margin = 1.3F;
/// Of several chains that a boss trails, the shortest is the soonest done. Each link counts as this far.
constexpr float cost_per_link = 400;
constexpr int most_links = 40;
/// Whatever is this near is shot first, whether it matters or not.
constexpr float pressing_gap = 70;
/// How much more it matters that a monster is near a heart tree than that it is near the bot.
constexpr float urgency_of_wards = 1.5F;
constexpr float coin_walk = 260;
constexpr float prize_walk = 450;
constexpr int hungry_hp = 85;

int links_behind(const Sight& sight, const Sight::Monster& monster) {
    int links = 0;
    for (const auto* next = &monster; next != nullptr && next->guise.link != 0 && links < most_links;
         ++links) {
        next = sight.chained_to(*next);
    }
    return links;
}

float cost_of_target(const Sight& sight, const Sight::Monster& monster) {
    const float gap = std::max(sight.gap_to(monster), 0.0F);
    if (monster.traits->role == Role::part) {
        const int links = std::max(links_behind(sight, monster) - 1, 0);
        return (gap + cost_per_link * static_cast<float>(links)) / std::sqrt(monster.traits->priority);
    }
    if (const auto ward = nearest_heart_tree(sight.mode, sight.situation, monster.position);
        ward && gap >= pressing_gap) {
        return gap + urgency_of_wards * distance(*ward, monster.position);
    }
    return gap < pressing_gap ? gap / 4 : gap / std::sqrt(monster.traits->priority);
}

} // namespace

void Restraint::watch(const Situation& situation) {
    int gauge = 0;
    for (const BossBar& bar : situation.bosses) {
        gauge = std::max(gauge, bar.gauge);
    }
    leap_ = std::max(leap_ * leap_memory, static_cast<float>(gauge - last_gauge_));
    last_gauge_ = gauge;
}

bool Restraint::spares(const Situation& situation, const Sight::Monster& monster) const {
    return std::ranges::any_of(situation.bosses, [&](const BossBar& bar) {
        return bar.kind == monster.traits->kind && bar.gauge > 0 &&
               static_cast<float>(bar.gauge) + leap_margin * leap_ >= 0.9F * BossBar::full;
    });
}

const Sight::Monster* choose_target(const Sight& sight, const Restraint& restraint) {
    const Sight::Monster* best = nullptr;
    float least = std::numeric_limits<float>::max();
    for (const Sight::Monster& monster : sight.monsters) {
        if (!monster.traits->hurtable || restraint.spares(sight.situation, monster) ||
            (monster.guise.marks != 0 &&
             monster.guise.stops(normalized(monster.position - sight.self.position)))) {
            continue;
        }
        if (const float cost = cost_of_target(sight, monster); cost < least) {
            least = cost;
            best = &monster;
        }
    }
    return best;
}

const Sight::Monster* choose_pickup(const Sight& sight) {
    const Sight::Monster* best = nullptr;
    float least = 1;
    for (const Sight::Monster& monster : sight.monsters) {
        const auto item = static_cast<Item>(monster.guise.variant);
        if (monster.traits->role != Role::pickup || (item == Item::berry && sight.hp > hungry_hp)) {
            continue;
        }
        if (const float share = sight.gap_to(monster) / (item == Item::coin ? coin_walk : prize_walk);
            share < least) {
            least = share;
            best = &monster;
        }
    }
    return best;
}

} // namespace buckshot
