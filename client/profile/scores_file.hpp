#pragma once

#include "client/profile/scores.hpp"
#include "common/storage/toml_reader.hpp"

namespace buckshot::profile {

struct Entry {
    Board board;
    Score score;

    bool operator==(const Entry&) const = default;
};

/// In the order in which they were earned.
using Entries = std::vector<Entry>;

/// Leaves out each entry that has a fault, and names it.
Entries read_entries(store::Reader& reader);

/// Adds an entry if it earns a place, and drops the one that it pushes off its board. Every other
/// row stays as it is, whether or not this version can read it.
void add_entry(store::Table& table, const Entry& entry);

/// Gives the latest row that holds `entry` another name, if there still is one.
void rename_entry(store::Table& table, const Entry& entry, const std::string& name);

Scores best_of(const Entries& entries, const Board& board);

} // namespace buckshot::profile
