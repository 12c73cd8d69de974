#pragma once

#include "common/game/defs/achievements.hpp"
#include "common/storage/toml_reader.hpp"

namespace buckshot::profile {

/// The date on which each achievement was first earned; empty for one that has not been.
using UnlockDates = EnumArray<Achievement, std::string>;

/// Leaves out each row that has a fault, and names it. Passes over achievements that it does not know.
UnlockDates read_unlock_dates(storage::TomlReader& reader);

/// Adds a row for each of `dates` that has none. Every other row stays as it is.
void add_unlock_dates(storage::Table& table, const UnlockDates& dates);

} // namespace buckshot::profile
