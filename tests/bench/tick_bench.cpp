// A whole server tick: inputs, simulation, snapshots and encryption for sixteen real clients.

#include "common/base/histogram.hpp"
#include "tests/support/random_build.hpp"
#include "tests/support/terrain.hpp"

#include <benchmark/benchmark.h>

namespace buckshot::test {
namespace {

void measure_ticks(benchmark::State& state, bool firing, bool late_builds = false) {
    const auto population = static_cast<int>(state.range(0));
    Lan lan({.mode = Mode::horde, .seed = 1, .practice = true, .population = population},
            {.max_players = tuning::max_players});
    lan.step = tick_duration;
    for (int i = 0; i < tuning::max_players; ++i) {
        lan.join({.name = "Guest", .auto_ready = true}, {100ms}).steer = circling(200, firing);
    }
    lan.run(firing ? 10s : 25s);
    if (late_builds) {
        Random random{1};
        for (const sim::Player& player : lan.world().players) {
            lan.edit_world().build_of(player) = random_late_build(random);
        }
    }

    TimingHistogram times;
    int tiles_broken = 0;
    lan.on_tick = [&](Duration work) {
        tiles_broken += tiles_just_broken(lan.world());
        if (firing) {
            keep_walls_standing(lan.edit_world());
        }
        times.add(work);
        state.SetIterationTime(std::chrono::duration<double>(work).count());
    };
    for ([[maybe_unused]] auto _ : state) {
        lan.run(tick_duration);
    }
    state.counters["p99_ms"] = times.percentile_ms(0.99);
    state.counters["tiles_broken"] = tiles_broken;
}

/// The players shoot monsters and walls.
void tick(benchmark::State& state) {
    measure_ticks(state, true);
}

/// Nobody shoots, so the monsters pack as tightly as they can.
void tick_packed(benchmark::State& state) {
    measure_ticks(state, false);
}

/// Each player has six full slots and about eight relics.
void tick_late_builds(benchmark::State& state) {
    measure_ticks(state, true, true);
}

void sizes(benchmark::internal::Benchmark* benchmark) {
    benchmark->RangeMultiplier(10)
        ->Range(100, 10'000)
        ->Iterations(1200)
        ->UseManualTime()
        ->Unit(benchmark::kMillisecond);
}

BENCHMARK(tick)->Apply(sizes);
BENCHMARK(tick_packed)->Apply(sizes);
BENCHMARK(tick_late_builds)->Apply(sizes);

} // namespace
} // namespace buckshot::test
