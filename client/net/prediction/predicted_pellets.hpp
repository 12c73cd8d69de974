#pragma once

#include "client/net/interpolation/client_entities.hpp"
#include "common/game/player/pellets.hpp"

namespace buckshot {

/// Simulates pellets on screen, and predicts a local player's hits (client-side hit prediction).
///
/// Pellets are not replicated. Both ends generate the same ones from the shot event and the run's seed, and
/// move them with `step_pellet`. The client tests them against the entities as drawn, and the server's lag
/// compensation tests them against that same past tick, so the two nearly always agree. A hit or kill can
/// therefore be shown at once instead of a round trip later.
///
/// Invariants: a predicted hit changes only what is shown. It is never sent to the server, and
/// `ClientEntities` undoes it if the server does not confirm it. Teammates' and the companion's pellets are
/// cosmetic: they collide with entities but take no HP. So does a pellet that only grazes its target.
///
/// Cost: each tick with a pellet in flight rebuilds a spatial grid of the visible entities, and then searches
/// the cells along each pellet's path.
class PredictedPellets {
public:
    void fire(const Event& shot, const PlayerStats& stats, Seed seed);
    /// Moves every pellet by one tick, colliding with `view`'s entities extrapolated to `tick`.
    void step(const View& view, Tick tick, ClientEntities& entities, Events& events);
    /// Appends to `pellets`. `tick_fraction` is how much of the next tick has passed.
    void fill_view(float tick_fraction, std::vector<PelletView>& pellets) const;

private:
    std::vector<Pellet> pellets_;
    SpatialGrid grid_;
    std::vector<EntityId>
        already_hit_; ///< Those that the current pellet has hit in this tick and left unhurt.
};

} // namespace buckshot
