#pragma once

#include "client/view/view.hpp"

namespace buckshot {

/// What this player can do beyond walking and shooting, and so which controls are worth showing.
struct Abilities {
    bool dodge = false;
    bool ghost = false; ///< The player has a ghost charge.
    bool swap = false;  ///< The player's ghost is active.
    bool choke = false; ///< The player owns multi-shot, even if a stun has disabled it. A lobbed shell has no
                        ///< spread to set.
    bool skill = false;
    bool pick = false; ///< A Choice is waiting for the player.
};

inline Abilities abilities_of(const LocalPlayerView& player) {
    return {.dodge = player.stats.dodge_cooldown > 0,
            .ghost = player.status.ghosts > 0,
            .swap = player.status.ghost.has_value(),
            .choke = def(player.status.build.loadout.gun).trigger != Trigger::lobbed &&
                     (player.status.build.upgrades[Upgrade::multi_shot] > 0 ||
                      player.status.build.has_fused(Upgrade::multi_shot)),
            .skill = player.stats.skill != Skill::none,
            .pick = player.choice.has_value()};
}

/// Whether the player's gun counts heat instead of shells.
inline bool runs_hot(const PlayerView& player) {
    return def(player.build.loadout.gun).loading == Loading::cools;
}

/// From 0 to 1, and 0 for a gun that does not run hot. Once the gun has overheated, it falls as the gun
/// recovers.
inline float heat_of(const PlayerView& player) {
    const float cool = static_cast<float>(player.shells) / static_cast<float>(std::max(player.capacity, 1));
    return runs_hot(player) ? std::clamp(1 - player.reload.value_or(cool), 0.0F, 1.0F) : 0;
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
