// The keys of a saved checkpoint that say what the team has done to the forest: `road`, `objectives` and
// `terrain`. Each is left out when there is nothing to say.

#pragma once

#include "common/game/state/checkpoint.hpp"
#include "common/storage/toml_reader.hpp"

namespace buckshot::server {

/// They are checked against `point`'s seed and wave, so read those first.
void read_progress(storage::TomlReader& reader, Checkpoint& point);

void write_progress(const Checkpoint& point, storage::Table& table);

} // namespace buckshot::server
