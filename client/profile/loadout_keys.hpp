#pragma once

#include "common/game/builds/unlocks.hpp"
#include "common/storage/toml_reader.hpp"

namespace buckshot::profile {

// The keys `hunter` and `gun`, which settings and high scores both have.

/// Each may be an id, or "random", which empties that field. A key that is missing or invalid changes
/// nothing.
void read_loadout(storage::TomlReader& reader, LoadoutChoice& choice);
/// Writes each key that differs from `before`, or that the table needs and lacks.
void write_loadout(storage::Table& table, const LoadoutChoice& choice, const LoadoutChoice& before);

} // namespace buckshot::profile
