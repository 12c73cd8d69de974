// Measures one client's bandwidth and the accuracy of what it draws, through the whole server and client.

#include "tests/support/accuracy.hpp"
#include "tests/support/terrain.hpp"

#include <benchmark/benchmark.h>

#include <deque>
#include <map>

namespace buckshot::test {
namespace {

struct Scenario {
    MatchSettings match;
    float loss = 0;
    int circling_teammates = 0;
    float radius = 350;
    Duration warm_up = 10s;
};

constexpr Duration measured_time = 30s;

MatchSettings horde(int population, int bots) {
    return {.mode = Mode::horde, .seed = 1, .bots = bots, .practice = true, .population = population};
}

void link(benchmark::State& state, const Scenario& scenario) {
    Lan lan(scenario.match, {.max_players = tuning::max_players});
    const NetworkConditions connection{100ms, 5ms, scenario.loss};
    Guest& observer = lan.play(connection);
    observer.steer = circling(scenario.radius);
    for (int i = 0; i < scenario.circling_teammates; ++i) {
        lan.play(connection).steer = circling(scenario.radius);
    }
    lan.run(scenario.warm_up);

    Accuracy accuracy;
    int tiles_broken = 0;
    lan.on_tick = [&](Duration) {
        accuracy.record(lan.world());
        tiles_broken += tiles_just_broken(lan.world());
    };
    observer.watch = [&](const View& view) { accuracy.compare(view); };
    const Traffic before = observer.simulator->traffic();
    std::uint64_t busiest_second = 0;
    Milliseconds longest_delay{};
    for ([[maybe_unused]] auto _ : state) {
        for (Duration time{}; time < measured_time; time += 1s) {
            const std::uint64_t so_far = observer.simulator->traffic().bytes_down;
            lan.run(1s);
            busiest_second = std::max(busiest_second, observer.simulator->traffic().bytes_down - so_far);
            longest_delay = std::max(longest_delay, observer.session.history().samples.back().delay);
        }
    }
    const double down = static_cast<double>(observer.simulator->traffic().bytes_down - before.bytes_down) /
                        Seconds(measured_time).count();
    constexpr int snapshots_per_second = ticks_per_second / snapshot_interval;
    state.counters = {{"in_view", accuracy.mean_in_view()},
                      {"speed", accuracy.mean_speed()},
                      {"bits_each", 8 * down / snapshots_per_second / accuracy.mean_in_view()},
                      {"kB_s", down / 1000},
                      {"kB_s_max", static_cast<double>(busiest_second) / 1000},
                      {"p99", accuracy.p99()},
                      {"p99_near", accuracy.near_p99()},
                      {"p99_far", accuracy.far_p99()},
                      {"undrawn", accuracy.missing()},
                      {"delay_ms", longest_delay.count()},
                      {"tiles_broken", tiles_broken}};
}

/// The most that any of sixteen clients is sent in any second, from when they join, while they shoot 10,000
/// monsters and walls that keep coming back.
void busiest_client(benchmark::State& state) {
    Lan lan(horde(10'000, 0), {.max_players = tuning::max_players});
    lan.step = tick_duration;
    for (int i = 0; i < tuning::max_players; ++i) {
        lan.join({.name = "Guest", .auto_ready = true}, {100ms, 5ms}).steer = circling(200, true);
    }
    int tiles_broken = 0;
    std::map<const Guest*, std::deque<std::uint64_t>> totals_by_tick;
    std::uint64_t busiest_second = 0;
    lan.on_tick = [&](Duration) {
        tiles_broken += tiles_just_broken(lan.world());
        keep_walls_standing(lan.edit_world());
        for (const Guest& guest : lan.guests) {
            std::deque<std::uint64_t>& totals = totals_by_tick[&guest];
            totals.push_back(guest.simulator->traffic().bytes_down);
            if (std::ssize(totals) > ticks_per_second) {
                busiest_second = std::max(busiest_second, totals.back() - totals.front());
                totals.pop_front();
            }
        }
    };
    for ([[maybe_unused]] auto _ : state) {
        lan.run(measured_time);
    }
    state.counters = {{"kB_s_max", static_cast<double>(busiest_second) / 1000},
                      {"tiles_broken", tiles_broken}};
}

/// The download of four players at one machine who stay together, against that of a fifth who walks with them
/// on a connection of their own, and against that of someone who plays the same match alone.
void sofa(benchmark::State& state, const MatchSettings& match) {
    const NetworkConditions connection{100ms, 5ms};
    Lan lan(match);
    Guest& four = lan.play_together(4, connection);
    Guest& fifth = lan.play(connection);
    four.steer = fifth.steer = walking_together(lan);
    Lan other(match);
    Guest& alone = other.play(connection);
    alone.steer = walking_together(other);
    const auto run = [&](Duration time) {
        lan.run(time);
        other.run(time);
        return std::array{four.simulator->traffic(), fifth.simulator->traffic(), alone.simulator->traffic()};
    };
    const std::array before = run(10s);
    for ([[maybe_unused]] auto _ : state) {
        const std::array after = run(measured_time);
        const auto down = [&](std::size_t which) {
            return static_cast<double>(after.at(which).bytes_down - before.at(which).bytes_down) /
                   Seconds(measured_time).count() / 1000;
        };
        state.counters = {{"kB_s", down(0)},
                          {"over_teammate", down(0) / down(1)},
                          {"over_alone", down(0) / down(2)},
                          {"kB_s_up", static_cast<double>(after[0].bytes_up - before[0].bytes_up) /
                                          Seconds(measured_time).count() / 1000}};
    }
}

void once(benchmark::internal::Benchmark* benchmark) {
    benchmark->Iterations(1)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(link, 1000_in_view, {.match = horde(1800, 0)})->Apply(once);
BENCHMARK_CAPTURE(link, 1000_in_view_5_percent_loss, {.match = horde(1800, 0), .loss = 0.05F})->Apply(once);
BENCHMARK_CAPTURE(link, 3500_and_16_firing, {.match = horde(3500, 15)})->Apply(once);
BENCHMARK_CAPTURE(link, 4200_and_16_firing, {.match = horde(4200, 15)})->Apply(once);
BENCHMARK_CAPTURE(link, 5000_and_16_firing, {.match = horde(5000, 15)})->Apply(once);
BENCHMARK_CAPTURE(link, 6200_and_16_firing, {.match = horde(6200, 15)})->Apply(once);
BENCHMARK_CAPTURE(link, 10000_and_16_firing, {.match = horde(10'000, 15)})->Apply(once);
BENCHMARK_CAPTURE(link, 10000_packed_round_1, {.match = horde(10'000, 0), .radius = 200, .warm_up = 30s})
    ->Apply(once);
BENCHMARK_CAPTURE(link, 10000_packed_round_4,
                  {.match = horde(10'000, 0), .circling_teammates = 3, .radius = 200, .warm_up = 30s})
    ->Apply(once);
BENCHMARK_CAPTURE(link, classic_4_players_wave_10,
                  {.match = {.seed = 1, .bots = 3, .practice = true, .first_wave = 10}})
    ->Apply(once);
BENCHMARK_CAPTURE(
    link, campaign_4_players_wave_3,
    {.match = {.mode = Mode::campaign, .seed = 1, .bots = 3, .practice = true, .first_wave = 3}})
    ->Apply(once);
BENCHMARK_CAPTURE(
    link, campaign_4_players_wave_15,
    {.match = {.mode = Mode::campaign, .seed = 1, .bots = 3, .practice = true, .first_wave = 15}})
    ->Apply(once);
BENCHMARK_CAPTURE(
    link, campaign_4_players_wave_19,
    {.match = {.mode = Mode::campaign, .seed = 1, .bots = 3, .practice = true, .first_wave = 19}})
    ->Apply(once);
BENCHMARK_CAPTURE(
    link, campaign_4_players_queen,
    {.match = {.mode = Mode::campaign, .seed = 1, .bots = 3, .practice = true, .first_wave = 20},
     .warm_up = 45s})
    ->Apply(once);

BENCHMARK(busiest_client)->Apply(once);

BENCHMARK_CAPTURE(sofa, classic_wave_1, {.seed = 1, .practice = true})->Apply(once);
BENCHMARK_CAPTURE(sofa, classic_wave_10, {.seed = 1, .practice = true, .first_wave = 10})->Apply(once);
BENCHMARK_CAPTURE(sofa, campaign_wave_19,
                  {.mode = Mode::campaign, .seed = 1, .practice = true, .first_wave = 19})
    ->Apply(once);
BENCHMARK_CAPTURE(sofa, horde_1800, horde(1800, 0))->Apply(once);

} // namespace
} // namespace buckshot::test
