#pragma once

#include "tests/server/sim/arena.hpp"

namespace buckshot::sim {

struct CampaignStart {
    int wave = 1;
    std::size_t players = 1;
    Difficulty difficulty = Difficulty::normal;
    bool practice = true;
    Seed seed = 1;
};

/// A campaign with its own monsters, in a test's hands.
struct Campaign : Arena {
    explicit Campaign(const CampaignStart& outset = {})
        : Arena({.match = {.mode = Mode::campaign,
                           .difficulty = outset.difficulty,
                           .practice = outset.practice,
                           .first_wave = outset.wave},
                 .players = outset.players,
                 .seed = outset.seed,
                 .wild = true}) {}

    [[nodiscard]] CampaignPhase phase() const { return world.match_state.campaign()->phase; }
    double wait_for(CampaignPhase wanted) {
        return wait_until([&] { return phase() == wanted; });
    }
    /// Ends the present stage, which must be a timed one.
    void skip_phase() {
        world.match_state.campaign()->ticks_left = 1;
        tick();
    }
    /// Gives an order as a client would, and lets the market answer.
    void buy(Ware ware, std::size_t number = 0) {
        commands.emplace_back(Purchase{player(number).id, {ware, player(number).orders}});
        tick();
    }
};

} // namespace buckshot::sim
