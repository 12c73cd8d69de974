#pragma once

#include "client/net/interpolation/client_entities.hpp"
#include "common/game/player/pellets.hpp"

namespace buckshot {

/// The pellets on screen. The player's own foretell the server's hits; teammates' are only for show.
class ShownPellets {
public:
    void fire(const Event& shot, const Loadout& loadout, Seed seed);
    /// Flies them all for a tick, through `view`'s monsters as they stand at `tick`.
    void step(const View& view, Tick tick, ShownMonsters& monsters, Events& events);
    /// `into_tick` is how much of the next tick has passed.
    void draw(float into_tick, std::vector<PelletView>& pellets) const;

private:
    std::vector<Pellet> pellets_;
    Grid grid_;
    std::vector<MonsterId> passed_;
};

} // namespace buckshot
