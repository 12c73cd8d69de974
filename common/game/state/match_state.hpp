#pragma once

#include "common/base/time.hpp"
#include "common/game/defs/entity_defs.hpp"
#include "common/math/vec2.hpp"

#include <vector>

namespace buckshot {

enum class CampaignPhase : std::uint8_t {
    endless, ///< The mode has no stages.
    arrival,
    wave,
    lull, ///< After the run's `wave`, which may have been a boss.
    egg,
    boss,
    count,
};

/// Why a run was lost.
enum class DefeatReason : std::uint8_t { all_down, no_lives, no_trees, in_debt, count };

struct BossBar {
    static constexpr int full = 255;

    EntityType type = EntityType::egg;
    std::int32_t x = 0; ///< Where it is, for an arrow when it is out of view.
    std::int32_t y = 0;
    int health = full;
    bool invulnerable = false;
    int gauge = 0;     ///< Clockwork's damage since its save; `full` is past the limit.
    int countdown = 0; ///< To its next save, from `full` down.

    [[nodiscard]] Vec2 position() const { return {static_cast<float>(x), static_cast<float>(y)}; }
    bool operator==(const BossBar&) const = default;
};

/// How a run stands, beyond its wave and score. The same for every player.
struct MatchState {
    static constexpr Ticks max_time = to_ticks(2min);
    static constexpr Ticks rewind_time = to_ticks(2s);
    static constexpr std::size_t max_bosses = 7;
    static constexpr int max_lives = 3;
    static constexpr int max_count = 9'999;

    CampaignPhase phase = CampaignPhase::endless;
    Ticks ticks_left = 0; ///< Of a stage that is timed.
    int lives = 0;        ///< The team's; 0 where they share none.
    int ready = 0;        ///< How many have finished shopping.
    Ticks combo_left = 0;
    Ticks rewind_left = 0;
    std::vector<BossBar> bosses; ///< Or the egg. The oldest comes first.
    /// The mode's own, for its HUD and its bots: Defend keeps each tree's segments here.
    std::array<int, 3> counters{};
    DefeatReason defeat_reason = DefeatReason::all_down;
    bool won_without_companion = false; ///< She lay dead as the Queen fell.

    /// Whether the server moves the players, and takes no input.
    [[nodiscard]] bool freezes_players() const { return phase == CampaignPhase::arrival || rewind_left > 0; }
    /// How far a rewind has come, 0 to 1; 0 when there is none.
    [[nodiscard]] float rewind_progress() const {
        return rewind_left > 0 ? 1 - static_cast<float>(rewind_left - 1) / rewind_time : 0;
    }
    bool operator==(const MatchState&) const = default;
};

} // namespace buckshot
