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
    bool pick = false; ///< A Choice is waiting for the player.
};

inline Abilities abilities_of(const LocalPlayerView& player) {
    return {.dodge = player.stats.dodge_cooldown > 0,
            .ghost = player.status.ghosts > 0,
            .swap = player.status.ghost.has_value(),
            .choke = player.status.build.upgrades[Upgrade::multi_shot] > 0 ||
                     player.status.build.has_fused(Upgrade::multi_shot),
            .skill = player.stats.skill != Skill::none,
            .pick = player.choice.has_value()};
}

/// How much of the skill's cooldown is left, from 0 to 1.
inline float skill_spent(const LocalPlayerView& player) {
    return std::min(static_cast<float>(player.status.skill_cooldown_left) /
                        static_cast<float>(std::max(player.stats.skill_cooldown, 1)),
                    1.0F);
}

/// The primary local player's abilities. A spectator has none.
inline Abilities abilities_of(const View& view) {
    return view.primary() != nullptr ? abilities_of(*view.primary()) : Abilities{};
}

} // namespace buckshot
