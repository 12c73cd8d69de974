#pragma once

#include "client/profile/scores.hpp"
#include "common/storage/toml_reader.hpp"

namespace buckshot::profile {

struct HighScoreRow {
    LeaderboardId board;
    HighScore score;

    bool operator==(const HighScoreRow&) const = default;
};

/// In the order in which they were earned.
using HighScoreRows = std::vector<HighScoreRow>;

/// Leaves out each entry that has a fault, and names it.
HighScoreRows read_entries(storage::TomlReader& reader);

/// Adds an entry if it earns a place, and drops the one that it pushes off its board. Every other
/// row stays as it is, whether or not this version can read it.
void add_entry(storage::Table& table, const HighScoreRow& entry);

/// Gives the latest row that holds `entry` another name, if there still is one.
void rename_entry(storage::Table& table, const HighScoreRow& entry, const std::string& name);

HighScores best_of(const HighScoreRows& entries, const LeaderboardId& board);

} // namespace buckshot::profile
