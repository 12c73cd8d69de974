#pragma once

#include "common/base/identity_key.hpp"
#include "common/storage/toml_reader.hpp"

#include <map>

namespace buckshot::profile {

/// Beyond this many, the server that was joined longest ago is forgotten.
inline constexpr std::size_t max_server_keys = 500;

/// The key that each server had when the player last joined it, by its address.
using ServerKeys = std::map<std::string, IdentityKey, std::less<>>;

/// Skips each invalid row with a warning.
ServerKeys read_server_keys(storage::TomlReader& reader);
/// Replaces any row for `address` with a new last one.
void put_server_key(storage::Table& table, const std::string& address, const IdentityKey& key);

} // namespace buckshot::profile
