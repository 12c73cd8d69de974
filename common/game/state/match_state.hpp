#pragma once

#include "common/base/time.hpp"
#include "common/game/defs/entity_defs.hpp"
#include "common/game/defs/roads.hpp"
#include "common/game/state/objective_state.hpp"
#include "common/math/vec2.hpp"

#include <array>
#include <optional>
#include <variant>
#include <vector>

namespace buckshot {

enum class CampaignPhase : std::uint8_t {
    arrival,
    wave,
    lull, ///< The break after a wave or a boss. The run's `wave` is the one just finished.
    egg,
    boss,
    count,
};

/// Why a run was lost.
enum class DefeatReason : std::uint8_t { all_down, no_lives, no_trees, in_debt, count };

struct BossBar {
    static constexpr int full = 255;

    EntityType type = EntityType::egg;
    std::int32_t x = 0; ///< The boss's position, for the off-screen arrow.
    std::int32_t y = 0;
    int health = full;
    bool invulnerable = false;
    int gauge = 0;     ///< Damage to the Clockwork since its save; `full` means over the limit.
    int countdown = 0; ///< Time until the Clockwork's next save, from `full` down to 0.

    [[nodiscard]] Vec2 position() const { return {static_cast<float>(x), static_cast<float>(y)}; }
    bool operator==(const BossBar&) const = default;
};

/// The campaign's replicated state.
struct CampaignState {
    static constexpr Ticks max_time = to_ticks(2min);

    CampaignPhase phase = CampaignPhase::arrival;
    Ticks ticks_left = 0;               ///< Time left in the phase; 0 if it has no clock.
    int lives = 0;                      ///< Shared by the team.
    Ticks combo_left = 0;               ///< Kills score double while this is above 0.
    bool won_without_companion = false; ///< The companion was dead when the Queen died.
    /// The wave's objective, if it has one. It stays through the lull, to show how it ended.
    std::optional<ObjectiveState> objective;
    std::optional<Road> road;            ///< By which the team came into this act.
    std::optional<RoadOffer> road_offer; ///< Set during the lull after a boss.
    int loop = 0;                        ///< How often the campaign has been won and begun again.

    bool operator==(const CampaignState&) const = default;
};

/// Horde's replicated state.
struct HordeState {
    static constexpr Ticks dawn_time = to_ticks(15min);
    static constexpr int max_level = 999;
    static constexpr int progress_steps = 255;

    int level = 1;
    int progress = 0;     ///< The team's experience toward the next level, up to `progress_steps`.
    int seconds = 0;      ///< By the mode's clock.
    bool has_dawn = true; ///< False with a fixed population, which has no levels either.
    bool dawned = false;  ///< The run is won, however it goes on.

    bool operator==(const HordeState&) const = default;
};

/// Defend's replicated state.
struct DefendState {
    /// The segments that each heart tree has left, in the order of `heart_tree_positions`.
    std::array<int, 3> segments{tree_segments, tree_segments, tree_segments};

    bool operator==(const DefendState&) const = default;
};

/// The replicated state of a run, apart from its wave and score. It is the same for every player.
struct MatchState {
    static constexpr Ticks rewind_time = to_ticks(2s);
    static constexpr std::size_t max_bosses = 7;
    static constexpr int max_lives = 3;

    /// Empty in modes that replicate nothing of their own.
    std::variant<std::monostate, CampaignState, DefendState, HordeState> mode;
    Ticks rewind_left = 0;
    std::vector<BossBar> bosses; ///< One for each boss or egg, oldest first.
    DefeatReason defeat_reason = DefeatReason::all_down;

    /// Null in any other mode.
    [[nodiscard]] CampaignState* campaign() { return std::get_if<CampaignState>(&mode); }
    [[nodiscard]] const CampaignState* campaign() const { return std::get_if<CampaignState>(&mode); }
    [[nodiscard]] const HordeState* horde() const { return std::get_if<HordeState>(&mode); }
    /// Whether the run is in a later loop of the campaign, or has seen Horde's dawn.
    [[nodiscard]] bool has_passed_a_win() const {
        return (campaign() != nullptr && campaign()->loop > 0) || (horde() != nullptr && horde()->dawned);
    }
    [[nodiscard]] const DefendState* defend() const { return std::get_if<DefendState>(&mode); }
    /// Empty outside the campaign.
    [[nodiscard]] std::optional<CampaignPhase> phase() const {
        return campaign() != nullptr ? std::optional(campaign()->phase) : std::nullopt;
    }
    /// Null unless an objective is still to be done.
    [[nodiscard]] const ObjectiveState* active_objective() const {
        const CampaignState* const state = campaign();
        const bool active =
            state != nullptr && state->objective && state->objective->status == ObjectiveStatus::active;
        return active ? &*state->objective : nullptr;
    }
    /// The hardship and reward of the road that was taken. With no road, they change nothing.
    [[nodiscard]] RoadDef road_rules() const {
        return campaign() != nullptr && campaign()->road ? def(*campaign()->road) : RoadDef{};
    }
    [[nodiscard]] bool combo_is_running() const {
        return campaign() != nullptr && campaign()->combo_left > 0;
    }
    /// Whether the server is moving the players itself and ignoring their input.
    [[nodiscard]] bool freezes_players() const {
        return phase() == CampaignPhase::arrival || rewind_left > 0;
    }
    /// The progress of the Clockwork's rewind, 0 to 1; 0 when there is none.
    [[nodiscard]] float rewind_progress() const {
        return rewind_left > 0 ? 1 - static_cast<float>(rewind_left - 1) / rewind_time : 0;
    }
    bool operator==(const MatchState&) const = default;
};

} // namespace buckshot
