#pragma once

#include "common/game/defs/achievements.hpp"
#include "common/storage/toml_reader.hpp"

namespace buckshot::profile {

/// The date on which each achievement was first earned; empty for one that has not been.
using UnlockDates = EnumArray<Achievement, std::string>;

/// Skips each invalid row with a warning. Skips unknown achievements silently.
UnlockDates read_unlock_dates(storage::TomlReader& reader);

/// Adds a row for each achievement earned in `dates` that the table lacks. Other rows are unchanged.
void add_unlock_dates(storage::Table& table, const UnlockDates& dates);

} // namespace buckshot::profile
