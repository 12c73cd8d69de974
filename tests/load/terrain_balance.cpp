// Has bots show that terrain pays, and that it cannot be abused. Prints the manual's tables, and fails if a
// target is missed.

#include "common/game/modes/campaign_defs.hpp"
#include "server/match/bots.hpp"
#include "server/sim/step.hpp"

#include <fmt/format.h>

#include <future>

namespace buckshot {
namespace {

constexpr Seed seed_count = 20;
constexpr PlayerId hunter{1};
constexpr int last_camping_wave = 2 * waves_per_act;

struct RunResult {
    bool won = false;
    int wave = 0;
    double minutes = 0;
    double damage_taken = 0;
};

/// Plays a solo run, as the prince with the double barrel. `adjust(world, cmd)` may change each tick's
/// input, and returns whether to go on.
template <typename Adjust>
RunResult play(const MatchSettings& settings, Seed seed, BotSkills skills, Adjust adjust) {
    sim::World world = sim::begin_run(settings, seed, std::array{hunter});
    server::Bots bots(skills);
    std::vector<sim::Command> commands;
    Events events;
    while (world.outcome == Outcome::running && world.tick < to_ticks(1h)) {
        sim::PlayerCmd input{hunter, bots.next_cmd(world, world.players.front(), {}, commands)};
        if (!adjust(world, input.cmd)) {
            break;
        }
        sim::step(world, commands, std::array{input}, events);
        commands.clear();
        events.clear();
    }
    return {world.outcome == Outcome::won, world.wave, static_cast<double>(world.tick) / to_ticks(1min),
            static_cast<double>(world.players.front().recorder.record.stats[Stat::damage_taken])};
}

struct Summary {
    int wins = 0;
    double mean_wave = 0;
    double mean_minutes = 0;
    double damage_per_minute = 0;
};

Summary summarise(Mode mode, BotSkills skills) {
    Summary summary;
    double damage = 0;
    std::vector<std::future<RunResult>> runs;
    for (Seed seed = 1; seed <= seed_count; ++seed) {
        runs.push_back(std::async(std::launch::async, [=] {
            return play({.mode = mode}, seed, skills, [](sim::World&, UserCmd&) { return true; });
        }));
    }
    for (std::future<RunResult>& result : runs) {
        const RunResult run = result.get();
        summary.wins += run.won ? 1 : 0;
        summary.mean_wave += static_cast<double>(run.wave) / seed_count;
        summary.mean_minutes += run.minutes / seed_count;
        damage += run.damage_taken / seed_count;
    }
    summary.damage_per_minute = damage / summary.mean_minutes;
    fmt::print("| {} | {} | {} of {} | {:.1f} | {:.1f} min | {:.1f} |\n", def(mode).id,
               skills.uses_terrain ? "Uses them" : "Ignores them", summary.wins, seed_count,
               summary.mean_wave, summary.mean_minutes, summary.damage_per_minute);
    return summary;
}

bool terrain_pays() {
    fmt::print("| Mode | Cover and kegs | Won | Mean last wave | Mean length | HP lost a minute |\n"
               "|---|---|---|---|---|---|\n");
    const Summary using_it = summarise(Mode::campaign, {.uses_terrain = true});
    const Summary ignoring_it = summarise(Mode::campaign, {.uses_terrain = false});
    const Summary horde_using_it = summarise(Mode::horde, {.uses_terrain = true});
    const Summary horde_ignoring_it = summarise(Mode::horde, {.uses_terrain = false});
    return using_it.wins >= ignoring_it.wins + 4 && using_it.mean_wave > ignoring_it.mean_wave &&
           horde_using_it.mean_minutes > 1.15 * horde_ignoring_it.mean_minutes;
}

/// The `count` places in a level that have the fewest open directions, no two of them close together.
std::vector<Vec2> best_corners(const Terrain& terrain, std::size_t count) {
    constexpr int ray_count = 24;
    constexpr float ray_length = 130;
    std::vector<std::pair<int, Vec2>> places;
    whole_grid.for_each([&](TilePos pos) {
        const Vec2 here = pos.centre();
        int open = 0;
        for (int ray = 0; ray < ray_count; ++ray) {
            const Vec2 end = here + direction(tau * static_cast<float>(ray) / ray_count) * ray_length;
            open += tuning::world.contains(end) && !cast_ray(terrain, here, end, walls_and_gaps) ? 1 : 0;
        }
        if (is_clear(terrain, here)) {
            places.emplace_back(open, here);
        }
    });
    std::ranges::stable_sort(places, {}, [](const auto& place) { return place.first; });
    std::vector<Vec2> corners;
    for (const auto& place : places) {
        if (corners.size() < count &&
            std::ranges::none_of(corners, [&](Vec2 other) { return distance(other, place.second) < 200; })) {
            corners.push_back(place.second);
        }
    }
    return corners;
}

/// The last wave of a bot that is put in the `rank`th best corner of each level, and only aims, fires and
/// shops.
int camp(Seed seed, std::size_t rank) {
    Layout layout = Layout::none;
    Vec2 corner;
    return play({.mode = Mode::campaign}, seed, {},
                [&](sim::World& world, UserCmd& cmd) {
                    if (std::exchange(layout, world.terrain.level().layout) != world.terrain.level().layout) {
                        corner = best_corners(world.terrain, rank + 1).back();
                    }
                    world.predicted(world.players.front()).position = corner;
                    cmd.move_x = cmd.move_y = 0;
                    cmd.dodge = false;
                    return world.wave <= last_camping_wave;
                })
        .wave;
}

bool camping_loses() {
    constexpr std::size_t corners_tried = 12;
    std::vector<int> best_waves;
    for (Seed seed = 1; seed <= seed_count; ++seed) {
        int best = 0;
        for (std::size_t rank = 0; rank < corners_tried; ++rank) {
            best = std::max(best, camp(seed, rank));
        }
        best_waves.push_back(best);
    }
    const auto [worst, best] = std::ranges::minmax(best_waves);
    fmt::print("\nStanding still in the best of {} corners, for each of {} seeds, loses in waves {} to {}.\n",
               corners_tried, seed_count, worst, best);
    return best <= last_camping_wave;
}

} // namespace
} // namespace buckshot

int main() {
    const bool pays = buckshot::terrain_pays();
    const bool loses = buckshot::camping_loses();
    fmt::print(stderr, "{}{}", pays ? "" : "balance: using terrain does not do clearly better\n",
               loses ? "" : "balance: a bot that stands still gets past the second act\n");
    return pays && loses ? 0 : 1;
}
