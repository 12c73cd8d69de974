#pragma once

#include "common/game/defs/achievements.hpp"
#include "common/storage/toml_reader.hpp"

namespace buckshot::profile {

/// The date on which each achievement was first earned; empty for one that has not been.
using Trophies = ByEnum<Achievement, std::string>;

/// Leaves out each row that has a fault, and names it. Passes over achievements that it does not know.
Trophies read_trophies(store::Reader& reader);

/// Adds a row for each of `trophies` that has none. Every other row stays as it is.
void add_trophies(store::Table& table, const Trophies& trophies);

} // namespace buckshot::profile
