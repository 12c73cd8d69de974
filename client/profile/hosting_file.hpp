#pragma once

#include "common/net/listen_settings.hpp"
#include "common/storage/toml_reader.hpp"

namespace buckshot::profile {

/// What the player chose on the HOST A GAME screen.
struct Hosting {
    std::uint16_t port = default_port;
    int max_players = ListenSettings{}.max_players;
    std::string password;
    bool internet = false;
    bool web = false;

    bool operator==(const Hosting&) const = default;
};

/// A key that is missing or invalid keeps its default.
Hosting read_hosting(storage::TomlReader& reader);
void write_hosting(storage::Table& table, const Hosting& hosting);

} // namespace buckshot::profile
