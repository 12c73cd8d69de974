#include "client/profile/hosting_file.hpp"

#include "common/base/utf8.hpp"
#include "common/game/defs/tuning.hpp"

#include <limits>

namespace buckshot::profile {

Hosting read_hosting(storage::TomlReader& reader) {
    Hosting hosting;
    if (int port = 0; reader.number("port", port, 0, std::numeric_limits<std::uint16_t>::max())) {
        hosting.port = static_cast<std::uint16_t>(port);
    }
    reader.number("max-players", hosting.max_players, 1, tuning::max_players);
    reader.text("password", hosting.password, max_password_length);
    reader.flag("internet", hosting.internet);
    reader.flag("web", hosting.web);
    return hosting;
}

void write_hosting(storage::Table& table, const Hosting& hosting) {
    storage::get_or_insert(table, "port").data = std::int64_t{hosting.port};
    storage::get_or_insert(table, "max-players").data = std::int64_t{hosting.max_players};
    storage::get_or_insert(table, "password").data = hosting.password;
    storage::get_or_insert(table, "internet").data = hosting.internet;
    storage::get_or_insert(table, "web").data = hosting.web;
}

} // namespace buckshot::profile
