#pragma once

#include "common/game/builds/build.hpp"
#include "common/game/defs/achievements.hpp"
#include "common/math/random.hpp"

#include <variant>

namespace buckshot {

using Unlockable = std::variant<Hunter, Gun, Relic>;

/// What each achievement opens. Whatever is not listed is open from the start.
Unlockable reward_of(Achievement achievement);

/// The achievement that opens something, if it needs one.
std::optional<Achievement> key_to(Unlockable thing);

inline bool is_unlocked(Unlockable thing, const Achievements& earned) {
    const std::optional<Achievement> key = key_to(thing);
    return !key || earned[*key];
}

Relics locked_relics(const Achievements& earned);

/// A wish for a hunter and a gun. The server picks whichever is empty by the run's seed.
struct LoadoutChoice {
    std::optional<Hunter> hunter;
    std::optional<Gun> gun;

    static constexpr LoadoutChoice of(Loadout loadout) { return {loadout.hunter, loadout.gun}; }
    [[nodiscard]] Loadout over(Loadout loadout) const {
        return {hunter.value_or(loadout.hunter), gun.value_or(loadout.gun)};
    }
    bool operator==(const LoadoutChoice&) const = default;
};

/// What a player brings to a server from their own profile, so that the host's never holds them back.
struct Kit {
    LoadoutChoice loadout = LoadoutChoice::of({});
    Relics locked; ///< Not to be offered to them.

    bool operator==(const Kit&) const = default;
};

/// Any hunter with any gun.
Loadout random_loadout(Seed seed);

} // namespace buckshot
