#pragma once

#include "client/view/view.hpp"

namespace buckshot {

/// Whether several players share this machine's screen and speakers.
inline bool is_shared(const View& view) {
    return view.local_players.size() > 1;
}

/// The players whose surroundings this machine shows, each once: for every local player their own hunter, or
/// the teammate whom they follow once they are out. A spectator has the player whom they watch.
inline std::vector<const PlayerView*> followed_players(const View& view) {
    std::vector<const PlayerView*> players;
    const auto add = [&](const PlayerView* player) {
        if (player != nullptr && std::ranges::count(players, player) == 0) {
            players.push_back(player);
        }
    };
    for (const LocalPlayerView& local : view.local_players) {
        add(view.followed_by(local));
    }
    if (view.local_players.empty()) {
        add(view.find(view.watched));
    }
    return players;
}

/// The smallest box that holds the positions of `players`, of whom there must be at least one.
inline Aabb box_of(const std::vector<const PlayerView*>& players) {
    Aabb box{players.front()->position, players.front()->position};
    for (const PlayerView* const player : players) {
        box = box.including(player->position);
    }
    return box;
}

} // namespace buckshot
