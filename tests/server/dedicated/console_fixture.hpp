#pragma once

#include "server/dedicated/console.hpp"
#include "tests/server/app/server_fixture.hpp"
#include "tests/server/dedicated/helpers.hpp"

namespace buckshot::dedicated {

using test::elsewhere;
using test::Guest;

/// A server with a console, a configuration file and stored lists, on a simulated clock.
struct ServerConsole : testing::Test {
    TempDirectory files;
    WallTime date = parse_wall_time("2030-01-31").value();
    std::string replies;
    ServerOptions options =
        combine_options(std::nullopt, Strings{"--seed=1", "--bots=1", "--practice", "--config",
                                              files.path / "server.toml", "--data-dir", files.path});
    test::ServerFixture fixture{options.match};
    server::Admission& admission = fixture.server.connections().admission();
    LiveSettings settings{fixture.server, options};
    Console console{fixture.server, settings,
                    [this](std::string_view line) { replies += std::string(line) + '\n'; }};

    ServerConsole() {
        admission.bans() = server::Bans(files.path / "bans.toml", server::no_log, [this] { return date; });
        admission.admins() = server::KeyList(files.path / "admins.toml", server::no_log);
        admission.allowed() = server::KeyList(files.path / "allowed.toml", server::no_log);
    }

    /// Types a line, waits for whatever it reads or saves, and returns the answer.
    std::string type(const std::string& line) {
        console.feed(line + '\n');
        admission.finish();
        fixture.server.saves().finish();
        console.update();
        fixture.run(200ms);
        return std::exchange(replies, {});
    }

    std::string reload(std::string_view config) {
        files.write("server.toml", config);
        return type("reload");
    }

    Guest& enter(std::string name, const Identity& identity, Ip address = elsewhere) {
        Guest& guest = fixture.join({.name = std::move(name), .identity = identity}, {}, address);
        fixture.run(300ms);
        return guest;
    }

    void leave(Guest& guest) {
        guest.session.leave();
        fixture.run(200ms);
    }
};

} // namespace buckshot::dedicated
