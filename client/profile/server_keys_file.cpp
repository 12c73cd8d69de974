#include "client/profile/server_keys_file.hpp"

#include "client/profile/settings_file.hpp"
#include "common/protocol/identity.hpp"

namespace buckshot::profile {
namespace {

constexpr std::string_view server_rows_key = "servers";

} // namespace

ServerKeys read_server_keys(storage::TomlReader& reader) {
    ServerKeys keys;
    reader.tables(server_rows_key, [&](storage::TomlReader& row) {
        std::string address;
        const bool has_address = row.require("address") && row.text("address", address, max_address_length);
        std::optional<IdentityKey> key;
        if (row.require("key")) {
            row.parsed("key", key, parse_identity_key, "must be 64 hexadecimal digits");
        }
        if (has_address && key) {
            keys[address] = *key;
        }
    });
    return keys;
}

void put_server_key(storage::Table& table, const std::string& address, const IdentityKey& key) {
    auto& rows = storage::get_or_insert_as<storage::List>(table, server_rows_key);
    storage::erase_rows(rows, "address", address);
    rows.push_back({storage::Table{{"address", {address}}, {"key", {to_string(key)}}}});
    if (rows.size() > max_server_keys) {
        rows.erase(rows.begin());
    }
}

} // namespace buckshot::profile
