#pragma once

#include "client/profile/scores.hpp"
#include "common/storage/toml_reader.hpp"

namespace buckshot::profile {

struct HighScoreRow {
    LeaderboardId board;
    HighScore score;

    bool operator==(const HighScoreRow&) const = default;
};

/// The rows of all leaderboards, oldest first.
using HighScoreRows = std::vector<HighScoreRow>;

/// Skips each invalid entry with a warning.
HighScoreRows read_entries(storage::TomlReader& reader);

/// The row that a run has, on any leaderboard, or null.
const HighScoreRow* row_of_run(const HighScoreRows& entries, RunId run);
/// Whether `entry` makes its leaderboard, and is no worse than any row that its run has already.
bool earns_a_row(HighScoreRows entries, const HighScoreRow& entry);

/// Adds an entry if it earns a row, and removes its run's earlier row and the entry that it pushes off. Every
/// other row stays as it is, whether or not this version can read it.
void add_entry(storage::Table& table, const HighScoreRow& entry);

/// Changes the player name in the latest row that equals `entry`, if such a row still exists.
void rename_entry(storage::Table& table, const HighScoreRow& entry, const std::string& name);

/// A campaign that was played slowed down. It is kept apart from the scores, as the run may be saved and go
/// on at full speed before it earns a row.
struct SlowedRun {
    RunId run = RunId::none;
    Percent speed = max_percent;
};

std::vector<SlowedRun> read_slowed_runs(storage::TomlReader& reader);
/// Replaces any earlier row of the same run, unless that is as slow.
void put_slowed_run(storage::Table& table, SlowedRun slowed);
/// The lowest speed that `runs` has for `run`, or else full speed.
Percent lowest_speed(const std::vector<SlowedRun>& runs, RunId run);

/// The highest peril that has been won, or 0. It outlasts the row of that win.
int read_peril_won(storage::TomlReader& reader);
/// Never lowers it.
void raise_peril_won(storage::Table& table, int peril);

HighScores best_of(const HighScoreRows& entries, const LeaderboardId& board);

} // namespace buckshot::profile
