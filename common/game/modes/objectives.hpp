// Which wave of a campaign has which objective, and the words for each.

#pragma once

#include "common/game/defs/entity_defs.hpp"
#include "common/game/modes/campaign_defs.hpp"
#include "common/game/state/objective_state.hpp"
#include "common/math/random.hpp"

namespace buckshot {

struct ObjectiveDef {
    Objective objective = Objective::nests;
    std::string_view id; ///< The name used in reports and saved files.
    std::string_view title;
    std::string_view instructions;             ///< One line, shown as the wave begins.
    EntityType marked_type = EntityType::nest; ///< What its markers stand on.
    float marker_height = 0;                   ///< How far above that entity's position a marker points.
    float working_distance = 0;                ///< How close to a marker a bot goes.
};

extern const std::array<ObjectiveDef, enum_count<Objective>> objective_defs;

inline const ObjectiveDef& def(Objective objective) {
    return objective_defs[static_cast<std::size_t>(objective)];
}

/// A wave that has an objective lasts this long, unless the objective is done sooner.
inline constexpr Ticks objective_wave_time = to_ticks(80s);
/// The objective, and any shrine, appear this long into a wave, once the fight is under way.
inline constexpr Ticks objective_delay = to_ticks(18s);

/// A player this close to a villager, the cart or the beacon is working on it.
inline constexpr float cutting_radius = 60;
inline constexpr float escort_radius = 110;
inline constexpr float beacon_radius = 130;
/// A player who stands this close to a shrine for `shrine_time` accepts its bargain.
inline constexpr float shrine_radius = 44;
inline constexpr Ticks shrine_time = to_ticks(1500ms);
inline constexpr int blood_price = 25;
inline constexpr int blood_coins = 20;
/// The range of an elite's shielding trait.
inline constexpr float ward_radius = 140;

/// Two of each act's three ordinary waves have an objective, and the first wave of a run has none. A run
/// meets every objective before any comes again, and never the same one twice in a row.
std::optional<Objective> objective_of(Seed seed, int wave);

/// How long an ordinary wave lasts at most.
Ticks wave_time_of(Seed seed, int wave);

/// The coins that each player is paid for a wave's objective.
constexpr int objective_reward(int wave) {
    return 16 + wave;
}

/// The name of the elite that is hunted in a wave.
std::string_view quarry_name(Seed seed, int wave);

} // namespace buckshot
