#pragma once

#include "client/view/view.hpp"

namespace buckshot {

/// What this player can do beyond walking and shooting, and so which controls are worth showing.
struct Abilities {
    bool dodge = false;
    bool ghost = false; ///< They have a charge.
    bool swap = false;  ///< Their ghost is out.
    bool choke = false; ///< They own multi-shot, even if a stun has it off for now.
};

inline Abilities abilities_of(const LocalPlayerView& player) {
    return {.dodge = player.stats.dodge_cooldown > 0,
            .ghost = player.status.ghosts > 0,
            .swap = player.status.ghost.has_value(),
            .choke = player.status.upgrades[Upgrade::multi_shot] > 0};
}

/// The primary local player's. A spectator has none.
inline Abilities abilities_of(const View& view) {
    return view.primary() != nullptr ? abilities_of(*view.primary()) : Abilities{};
}

} // namespace buckshot
