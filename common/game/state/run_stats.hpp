#pragma once

#include "common/game/defs/entity_defs.hpp"

#include <variant>

namespace buckshot {

/// What the server counts for each player during a run.
enum class Stat : std::uint8_t {
    ticks, ///< Time in the run, apart from time away.
    shots, ///< Pulls of the trigger, however many shells each fired.
    hits,  ///< Shots of which at least one pellet hit.
    kills,
    damage_dealt, ///< In HP, up to what each target had left. So is `damage_taken`.
    damage_taken,
    deaths, ///< Times cocooned, or lives lost in a mode that has no HP.
    count,
};

/// The names used in saved files.
inline constexpr EnumArray<Stat, std::string_view> stat_ids{
    {"ticks", "shots", "hits", "kills", "damage-dealt", "damage-taken", "deaths"}};

using RunStats = EnumArray<Stat, std::uint32_t>;

/// How a player has fared against one kind of monster or boss.
struct FoeScore {
    std::uint32_t kills = 0; ///< A boss counts for the whole team.
    std::uint32_t deaths = 0;

    bool operator==(const FoeScore&) const = default;
};

struct FoeAttack {
    EntityType foe = EntityType::spider;    ///< The monster or boss behind it.
    EntityType weapon = EntityType::spider; ///< What touched the player: the foe, its part or its shot.

    bool operator==(const FoeAttack&) const = default;
};

/// A snake has bitten itself.
struct OwnTail {
    bool operator==(const OwnTail&) const = default;
};

using DamageSource = std::variant<FoeAttack, OwnTail>;

/// One player's figures for a run so far.
struct RunRecord {
    RunStats stats;                       ///< A saved campaign keeps these.
    EnumArray<EntityType, FoeScore> foes; ///< Since the player entered the run or its save was resumed.
    /// What caused the player's latest death. Empty again once they are freed from a cocoon.
    std::optional<DamageSource> killed_by;

    bool operator==(const RunRecord&) const = default;
};

} // namespace buckshot
