// The Queen's Garden: a hedge maze with no dead ends, round five open courts where the chess pieces stand.
//
// The maze is a grid of rooms. Hedges grow along some of the lines between them.

#include "common/game/terrain/layouts/layouts.hpp"

#include <numeric>

namespace buckshot {
namespace {

constexpr int room_pitch = 5;
constexpr int first_line = 4;
constexpr int line_count = 10;
constexpr TileRect all_crossings{{0, 0}, {line_count - 1, line_count - 1}};
constexpr float hedge_chance = 0.62F;

/// The tile where two of the lines between rooms cross.
constexpr TilePos crossing(TilePos lines) {
    return TilePos{first_line, first_line} + lines * room_pitch;
}

/// Which crossings are joined by hedges. A crossing is named by its two lines.
///
/// If an open side of a room has both of its ends on one run of hedge, it is the only way into the rooms that
/// the run goes round. So two runs may join only where no other side lies between them.
class HedgeRuns {
public:
    HedgeRuns() { std::iota(runs_.begin(), runs_.end(), 0); }

    /// Joins the runs of two neighbouring crossings, unless that would make a dead end. Returns whether it
    /// did.
    bool try_join(TilePos first, TilePos second) {
        const int kept = run_at(first);
        const int merged = run_at(second);
        int sides_between = 0;
        all_crossings.for_each([&](TilePos lines) {
            if (run_at(lines) == kept) {
                sides_between += static_cast<int>(std::ranges::count_if(side_steps, [&](TilePos step) {
                    return all_crossings.contains(lines + step) && run_at(lines + step) == merged;
                }));
            }
        });
        if (sides_between == 1) {
            std::ranges::replace(runs_, merged, kept);
        }
        return sides_between == 1;
    }

private:
    [[nodiscard]] int run_at(TilePos lines) const {
        const int index = lines.y * line_count + lines.x;
        return runs_[static_cast<std::size_t>(index)];
    }

    std::array<int, std::size_t{line_count} * line_count> runs_{};
};

/// Grows a hedge from a crossing to the next along `step`, unless that would make a dead end.
void try_hedge(LevelBuilder& level, HedgeRuns& runs, TilePos lines, TilePos step,
               std::span<const TileRect> courts) {
    const TileRect hedge{crossing(lines), crossing(lines + step)};
    const bool in_court = std::ranges::any_of(
        courts, [&](const TileRect& court) { return court.contains(hedge.min + step * 2); });
    if (level.chance(hedge_chance) && !in_court && runs.try_join(lines, lines + step)) {
        level.fill(hedge, Tile::hedge);
    }
}

void add_court(LevelBuilder& level, TileRect court) {
    level.fill(court, Tile::flagstone);
    for (const Tile piece : {Tile::rook, Tile::knight, Tile::bishop}) {
        level.scatter(piece, 1, {1, 1}, court);
    }
}

} // namespace

void lay_out_garden(LevelBuilder& level) {
    const auto court_between = [](TilePos first, TilePos last) {
        return TileRect{crossing(first), crossing(last)}.expanded(-1);
    };
    const std::array courts{court_between({3, 3}, {6, 6}), court_between({0, 0}, {2, 2}),
                            court_between({7, 0}, {9, 2}), court_between({0, 7}, {2, 9}),
                            court_between({7, 7}, {9, 9})};
    HedgeRuns runs;
    all_crossings.for_each([&](TilePos lines) {
        if (lines.x < line_count - 1) {
            try_hedge(level, runs, lines, {1, 0}, courts);
        }
        if (lines.y < line_count - 1) {
            try_hedge(level, runs, lines, {0, 1}, courts);
        }
    });
    // Statues break up the hedges, so that one spark does not burn down the whole maze.
    all_crossings.for_each([&](TilePos lines) {
        if ((lines.x + lines.y) % 2 == 0 && level.tile(crossing(lines)) == Tile::hedge) {
            level.put(crossing(lines), Tile::statue);
        }
    });
    for (const TileRect& court : courts) {
        add_court(level, court);
    }
    level.scatter(Tile::knight, 2, {1, 1}, courts.front());
    level.scatter(Tile::keg, 16);
    level.scatter(Tile::water, 5, {2, 2});
    level.scatter(Tile::trunk, 6);
}

} // namespace buckshot
