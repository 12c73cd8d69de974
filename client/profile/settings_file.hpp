#pragma once

#include "client/profile/settings.hpp"
#include "common/storage/toml_reader.hpp"

namespace buckshot::profile {

/// The longest host name, and a port.
inline constexpr std::size_t max_address_length = 259;

/// A key that is missing or invalid keeps its default.
Settings read_settings(storage::TomlReader& reader);
/// Writes the settings that differ from `before` or are missing from the table. Other keys are left alone,
/// since they may hold the player's own edits or changes by another running copy of the game.
void write_settings(storage::Table& table, const Settings& settings, const Settings& before);

std::vector<std::string> read_servers(storage::TomlReader& reader);
/// Puts the addresses in `latest` at the front of the table's list of recent servers.
void add_servers(storage::Table& table, const std::vector<std::string>& latest);
/// Moves or adds an address to the front.
void put_first(std::vector<std::string>& servers, std::string_view address);

} // namespace buckshot::profile
