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

inline Abilities abilities_of(const View& view) {
    return {.dodge = view.stats.dodge_cooldown > 0,
            .ghost = view.status.ghosts > 0,
            .swap = view.status.ghost.has_value(),
            .choke = view.status.upgrades[Upgrade::multi_shot] > 0};
}

} // namespace buckshot
