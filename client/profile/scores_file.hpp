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

HighScores best_of(const HighScoreRows& entries, const LeaderboardId& board);

} // namespace buckshot::profile
