#pragma once

#include "common/protocol/entity_codec/encoder.hpp"
#include "server/sim/core/world.hpp"

namespace buckshot::server {

/// Whom a snapshot is for: the players of one machine, or a spectator. It points into the World, so it is
/// good for one tick.
struct Viewer {
    struct OwnPlayer {
        const sim::Player* player = nullptr;
        InputNumber next_input = 0; ///< As in LocalPlayerState, and so is `input_buffer_depth`.
        int input_buffer_depth = 0;
    };

    std::vector<OwnPlayer> own;           ///< Empty for a spectator.
    const sim::Player* watched = nullptr; ///< Set only while `own` is empty.

    [[nodiscard]] bool owns(PlayerId id) const {
        return std::ranges::any_of(own, [id](const OwnPlayer& each) { return each.player->id == id; });
    }
};

/// The player whose surroundings `self` sees. That is `self` until they are out. Then it is a living player,
/// from the same machine if possible, and the one with the lowest id.
PlayerId followed_by(const sim::World& world, const Viewer& viewer, const sim::Player& self);

/// Everyone whose surroundings the viewer sees, each once.
std::vector<const sim::Player*> followed_players(const sim::World& world, const Viewer& viewer);

/// The parts of the world that the viewer's screen shows.
entity_codec::Viewpoint viewpoint_of(const sim::World& world, const Viewer& viewer, ViewSize size);

} // namespace buckshot::server
