#pragma once

#include "tests/server/sim/arena.hpp"

namespace buckshot::sim {

struct CampaignStart {
    int wave = 1;
    std::size_t players = 1;
    Difficulty difficulty = Difficulty::normal;
    bool practice = true;
    Seed seed = 1;
    bool terrain = false;
};

/// No phase that has a clock lasts longer.
inline constexpr Duration longest_phase = tick_duration * CampaignState::max_time;

/// An `Arena` that runs the campaign, including its spawns.
struct Campaign : Arena {
    explicit Campaign(const CampaignStart& start = {})
        : Arena({.match = {.mode = Mode::campaign,
                           .difficulty = start.difficulty,
                           .practice = start.practice,
                           .first_wave = start.wave},
                 .players = start.players,
                 .seed = start.seed,
                 .mode_spawns = true,
                 .mode_terrain = start.terrain}) {}

    [[nodiscard]] CampaignPhase phase() const { return world.match_state.campaign()->phase; }
    double wait_for(CampaignPhase wanted) {
        return wait_until([&] { return phase() == wanted; }, longest_phase);
    }
    /// Ends the current phase, which must be a lull or have a clock.
    void skip_phase() {
        const CampaignPhase current = phase();
        if (current == CampaignPhase::lull) {
            buy(Ware::done);
        }
        if (phase() == current) {
            world.match_state.campaign()->ticks_left = 1;
            tick();
        }
    }
    /// Sends a purchase command as a client would, and runs the tick that processes it.
    void buy(Ware ware, std::size_t index = 0) {
        commands.emplace_back(Purchase{player(index).id, {ware, player(index).orders}});
        tick();
    }
};

} // namespace buckshot::sim
