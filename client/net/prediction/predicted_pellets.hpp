#pragma once

#include "client/net/interpolation/client_entities.hpp"
#include "common/game/player/pellets.hpp"

namespace buckshot {

/// The pellets on screen. The player's own foretell the server's hits; teammates' are only for show.
class PredictedPellets {
public:
    void fire(const Event& shot, const PlayerStats& stats, Seed seed);
    /// Flies them all for a tick, through `view`'s monsters as they stand at `tick`.
    void step(const View& view, Tick tick, ClientEntities& entities, Events& events);
    /// `tick_fraction` is how much of the next tick has passed.
    void fill_view(float tick_fraction, std::vector<PelletView>& pellets) const;

private:
    std::vector<Pellet> pellets_;
    SpatialGrid grid_;
    std::vector<EntityId> passed_;
};

} // namespace buckshot
