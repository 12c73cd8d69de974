#include "client/input/handling/trigger_assist.hpp"

#include <cmath>

namespace buckshot::input {
namespace {

constexpr Ticks top_up_delay = to_ticks(600ms);

} // namespace

void TriggerAssist::apply(Intent& intent, TriggerWish wish, const PlayerView& player,
                          const PlayerStats& stats, double tick) {
    const bool wanted = wish.by_hand || wish.by_itself;
    keeps_charge_ = keeps_charge_ && player.charge > 0 && !wanted && !wish.reload;
    resting_ = wish.by_itself && should_rest(wish, player, stats);
    fired_at_ = wanted ? tick : fired_at_;
    // A new run's ticks start again from 0.
    const bool idle = std::abs(tick - fired_at_) >= top_up_delay;
    const bool tops_up = wish.tops_up && idle && stats.loading == Loading::one_by_one &&
                         !stats.perks.reloads_with_blood && player.shells < stats.capacity;
    intent.fire = wish.by_hand || keeps_charge_ || (wish.by_itself && !resting_);
    intent.reload = wish.reload || tops_up;
}

bool TriggerAssist::should_rest(TriggerWish wish, const PlayerView& player, const PlayerStats& stats) const {
    switch (stats.loading) {
    case Loading::one_by_one:
        return player.shells < stats.capacity && (wish.reload || (resting_ && player.reload));
    case Loading::cools:
        // A ring of pellets is worth overheating for.
        return stats.pattern.ring_pellets == 0 && player.shells < stats.capacity &&
               (player.shells <= stats.barrels || (resting_ && 2 * player.shells < stats.capacity));
    default: return stats.trigger == Trigger::charged && player.charge >= 1;
    }
}

} // namespace buckshot::input
