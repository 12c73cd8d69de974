#pragma once

#include "client/view/view.hpp"
#include "common/game/modes/snake_tail.hpp"

#include <map>

namespace buckshot {

/// Simulates each snake's tail on the client, behind the head's drawn position, so the two stay attached.
class ClientTails {
public:
    void fill_view(View& view) {
        std::erase_if(tails_, [&](const auto& entry) { return view.find(entry.first) == nullptr; });
        for (PlayerView& player : view.players) {
            if (player.tail_length > 0) {
                const Vec2 heading = player.velocity == Vec2{} ? Vec2{1, 0} : normalized(player.velocity);
                SnakeTail& tail = tails_.try_emplace(player.id, player.position, heading).first->second;
                tail.follow(player.position, player.tail_length);
                tail.push_aside();
                player.tail = tail.pieces();
            }
        }
    }

private:
    std::map<PlayerId, SnakeTail> tails_;
};

} // namespace buckshot
