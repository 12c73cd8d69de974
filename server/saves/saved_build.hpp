// The keys of a saved player that hold their build, and what they have been offered.

#pragma once

#include "common/game/state/checkpoint.hpp"
#include "common/storage/toml_reader.hpp"

namespace buckshot::server {

void read_build(storage::TomlReader& reader, Checkpoint::SavedPlayer& saved);
void write_build(const Checkpoint::SavedPlayer& saved, storage::Table& table);

} // namespace buckshot::server
