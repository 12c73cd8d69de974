#pragma once

#include "client/net/game_client.hpp"
#include "client/net/join_target.hpp"
#include "server/app/server.hpp"
#include "tests/support/fake_internet.hpp"

namespace buckshot::test {

/// A real server and real clients on a fake internet, with a simulated clock.
struct InternetFixture {
    using Machine = FakeInternet::Machine;

    /// Starts the server, and returns its invite once that is known.
    std::string host(const Machine& machine, const ListenSettings& settings = {.internet = true},
                     const std::filesystem::path& data_dir = {}) {
        server.reset();
        server.emplace(MatchSettings{.seed = 1, .practice = true}, settings, server::Bans{}, server::no_log,
                       identity);
        server->listen(machine, data_dir, [this](std::string_view line) { warnings.emplace_back(line); });
        run_until(6s, [this] { return !server->hosting().invite.empty(); });
        return server->hosting().invite;
    }

    GameClient& join(const Machine& machine, std::string_view text, JoinSettings settings = {.name = "Ann"},
                     const ListenSettings& network = {}) {
        const JoinTarget target = parse_join_target(text);
        settings.server_label = label_of(target);
        settings.invite = invite_in(target);
        return guests.emplace_back(dial(machine, target, network, settings.name), settings);
    }

    void update(Instant time) {
        if (server) {
            server->update(time);
        }
        for (GameClient& guest : guests) {
            guest.update(time, {});
        }
    }

    bool run_until(Duration limit, const std::function<bool()>& done) {
        for (const Instant end = now + limit; now < end && !done();) {
            update(now += 50ms);
        }
        return done();
    }
    void run(Duration time) {
        run_until(time, [] { return false; });
    }

    bool gets_in(const GameClient& guest, Duration limit) {
        return run_until(limit, [&] { return guest.state() == ConnectionState::joined; });
    }
    /// The message that the guest's attempt ends with.
    std::string refusal_of(const GameClient& guest, Duration limit = 5s) {
        return run_until(limit, [&] { return guest.state() == ConnectionState::ended; }) ? guest.end_message()
                                                                                         : "it has not ended";
    }
    std::string reply_of(const GameClient& guest) {
        run_until(7s, [&] { return !guest.search_status().reply.empty(); });
        return guest.search_status().reply;
    }

    Instant now{1h};
    FakeInternet internet{now};
    Identity identity = Identity::generate();
    std::vector<std::string> warnings;
    std::optional<server::Server> server;
    std::list<GameClient> guests;
};

} // namespace buckshot::test
