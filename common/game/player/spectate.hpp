#pragma once

#include "common/game/defs/tuning.hpp"

#include <functional>
#include <vector>

namespace buckshot {

/// Round whom `self` sees and hears the world: themselves, or once they are out, the standing teammate with
/// the lowest id. The server and the client must agree on it, each from its own kind of `players`.
template <typename Player, typename StanceOf>
const Player& watched_by(const Player& self, const std::vector<Player>& players, StanceOf stance_of) {
    const bool out = std::invoke(stance_of, self) == Stance::out;
    const Player* watched = &self;
    for (const Player& player : players) {
        if (out && std::invoke(stance_of, player) == Stance::standing &&
            (watched == &self || player.id < watched->id)) {
            watched = &player;
        }
    }
    return *watched;
}

} // namespace buckshot
