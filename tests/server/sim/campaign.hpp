#pragma once

#include "tests/server/sim/arena.hpp"

namespace buckshot::sim {

struct Outset {
    int wave = 1;
    std::size_t players = 1;
    Difficulty difficulty = Difficulty::normal;
    bool practice = true;
    Seed seed = 1;
};

/// A campaign with its own monsters, in a test's hands.
struct Campaign : Arena {
    explicit Campaign(const Outset& outset = {})
        : Arena({.match = {.mode = Mode::campaign,
                           .difficulty = outset.difficulty,
                           .practice = outset.practice,
                           .first_wave = outset.wave},
                 .players = outset.players,
                 .seed = outset.seed,
                 .wild = true}) {}

    [[nodiscard]] Stage stage() const { return world.situation.stage; }
    double wait_for(Stage wanted) {
        return wait_until([&] { return stage() == wanted; });
    }
    /// Ends the present stage, which must be a timed one.
    void skip_stage() {
        world.situation.ticks_left = 1;
        tick();
    }
    /// Gives an order as a client would, and lets the market answer.
    void buy(Ware ware, std::size_t number = 0) {
        player(number).order = Order{ware, player(number).orders};
        tick();
    }
};

} // namespace buckshot::sim
