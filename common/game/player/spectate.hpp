#pragma once

#include "common/game/defs/tuning.hpp"

#include <functional>
#include <vector>

namespace buckshot {

/// Round whom `self` sees and hears the world: themselves, or once they are out, the standing teammate with
/// the lowest id. The server and the client must agree on it, each from its own kind of `players`.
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
