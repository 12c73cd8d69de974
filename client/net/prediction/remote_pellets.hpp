#pragma once

#include "client/net/prediction/predicted_pellets.hpp"

namespace buckshot {

/// The pellets of teammates at other machines, and of the companion. No Predictor makes their ticks, so they
/// have a clock of their own.
class RemotePellets {
public:
    void fire(const Event& shot, const PlayerStats& stats, Seed seed) { pellets_.fire(shot, stats, seed); }

    /// Moves them through the ticks in `elapsed`, and adds them to `view`.
    void update(Seconds elapsed, ClientEntities& entities, View& view) {
        tick_fraction_ += std::min(elapsed.count() * ticks_per_second, max_ticks_per_frame);
        while (tick_fraction_ >= 1) {
            --tick_fraction_;
            pellets_.step(view, static_cast<Tick>(std::lround(std::max(view.tick - tick_fraction_, 0.0))),
                          entities, view.events);
        }
        pellets_.fill_view(tick_fraction_, view.pellets);
    }

private:
    static constexpr float max_ticks_per_frame = 10;

    PredictedPellets pellets_;
    float tick_fraction_ = 0;
};

} // namespace buckshot
