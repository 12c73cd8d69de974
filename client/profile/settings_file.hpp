#pragma once

#include "client/profile/settings.hpp"
#include "common/storage/toml_reader.hpp"

namespace buckshot::profile {

/// A key that is missing or wrong keeps its default.
Settings read_settings(storage::TomlReader& reader);
/// Writes what differs from `before`, and what the table lacks. The rest may be another copy's
/// changes, or the player's own edits, and stays.
void write_settings(storage::Table& table, const Settings& settings, const Settings& before);

std::vector<std::string> read_servers(storage::TomlReader& reader);
/// Puts `latest` before those that the table has.
void add_servers(storage::Table& table, const std::vector<std::string>& latest);
/// Moves or adds an address to the front.
void put_first(std::vector<std::string>& servers, std::string_view address);

} // namespace buckshot::profile
