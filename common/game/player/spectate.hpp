#pragma once

#include "common/game/defs/tuning.hpp"

#include <functional>
#include <vector>

namespace buckshot {

/// The player that the view of `self` follows: `self`, or once `self` is out, the living teammate with the
/// lowest id. The server (for interest management) and the client (for camera and sound) must agree on it,
/// so this is a template over their different player types.
template <typename Player, typename LifeStateOf>
const Player& view_target(const Player& self, const std::vector<Player>& players, LifeStateOf life_state_of) {
    const bool out = std::invoke(life_state_of, self) == LifeState::out;
    const Player* watched = &self;
    for (const Player& player : players) {
        if (out && std::invoke(life_state_of, player) == LifeState::alive &&
            (watched == &self || player.id < watched->id)) {
            watched = &player;
        }
    }
    return *watched;
}

} // namespace buckshot
