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

/// Adds an entry if it makes its leaderboard, and removes the entry that it pushes off. Every other
/// row stays as it is, whether or not this version can read it.
void add_entry(storage::Table& table, const HighScoreRow& entry);

/// Changes the player name in the latest row that equals `entry`, if such a row still exists.
void rename_entry(storage::Table& table, const HighScoreRow& entry, const std::string& name);

HighScores best_of(const HighScoreRows& entries, const LeaderboardId& board);

} // namespace buckshot::profile
