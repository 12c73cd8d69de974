#pragma once

#include "client/view/view.hpp"

namespace buckshot {

/// What this player can do beyond walking and shooting, and so which controls are worth showing.
struct Abilities {
    bool dodge = false;
    bool ghost = false; ///< The player has a ghost charge.
    bool swap = false;  ///< The player's ghost is active.
    bool choke = false; ///< The player owns multi-shot, even if a stun has disabled it.
    bool skill = false;
};

inline Abilities abilities_of(const LocalPlayerView& player) {
    return {.dodge = player.stats.dodge_cooldown > 0,
            .ghost = player.status.ghosts > 0,
            .swap = player.status.ghost.has_value(),
            .choke = player.status.build.upgrades[Upgrade::multi_shot] > 0,
            .skill = player.stats.skill != Skill::none};
}

/// The primary local player's abilities. A spectator has none.
inline Abilities abilities_of(const View& view) {
    return view.primary() != nullptr ? abilities_of(*view.primary()) : Abilities{};
}

} // namespace buckshot
