#pragma once

#include "common/net/udp/udp_network.hpp"
#include "server/app/server.hpp"
#include "tests/e2e/client/client.hpp"
#include "tests/support/loopback.hpp"

#include <list>
#include <map>

namespace buckshot::app {

/// The client, with a server and other players that it connects to over loopback UDP.
struct CoOp : testing::Test {
    CoOp() {
        client.before_frame = [this] {
            if (server && !server_frozen) {
                server->update(client.now);
            }
            if (dedicated) {
                dedicated->update(client.now);
            }
            for (GameClient& other : others) {
                other.update(client.now, {});
            }
        };
    }

    static MatchSettings seeded(MatchSettings match) {
        match.seed = match.seed.value_or(5);
        return match;
    }

    void serve(const MatchSettings& match = {.practice = true}, const std::string& password = "") {
        server.emplace(
            seeded(match),
            ListenSettings{.name = "The Hollow", .bind = loopback_ip, .port = 0, .password = password},
            udp_network(), EmbeddedServer::Drive::by_caller);
        port = server->port();
    }

    /// Starts a server with no admin, on `port` unless that is 0.
    void serve_dedicated(const MatchSettings& match = {.practice = true}, const std::string& password = "") {
        dedicated.reset();
        dedicated.emplace(
            seeded(match),
            ListenSettings{.name = "The Hollow", .bind = loopback_ip, .port = port, .password = password},
            server::Bans{}, server::no_log, server_identity);
        port = dedicated->listen(udp_network());
    }

    void host(Arguments arguments = {}) {
        arguments.insert(arguments.end(), {"--host", "--port", "0", "--max-players", "16"});
        client.restart(arguments);
        client.wait_until([this] { return client.app->sessions().session()->admitted; });
        port = client.app->sessions().session()->server->port();
    }

    /// The same name is the same person each time. Returns once they are in, or have been refused.
    GameClient& knock(const std::string& name) {
        const Identity& identity = identities.try_emplace(name, Identity::generate()).first->second;
        GameClient& other = others.emplace_back(connect_udp({"127.0.0.1", port}, loopback_ip),
                                                JoinSettings{.name = name, .identity = identity});
        client.wait_until([&] { return other.state() != ConnectionState::joining; });
        return other;
    }

    GameClient& add_player(const std::string& name) {
        GameClient& other = knock(name);
        EXPECT_EQ(other.state(), ConnectionState::joined) << other.end_message();
        return other;
    }

    void open_join_screen() {
        client.choose("coop");
        client.choose("join_by_address");
    }

    void join_a_run() {
        serve();
        client.restart({"--connect", address(), "--start"});
        client.wait_for_play();
    }

    /// The world of `dedicated`, for a test to change.
    [[nodiscard]] sim::World& world() { return const_cast<sim::World&>(*dedicated->match().world()); }
    [[nodiscard]] std::string address() const { return "127.0.0.1:" + std::to_string(port); }

    Client client;
    std::optional<EmbeddedServer> server;
    std::optional<server::Server> dedicated;
    Identity server_identity = Identity::generate();
    std::map<std::string, Identity> identities;
    std::list<GameClient> others;
    std::uint16_t port = 0;
    bool server_frozen = false;
};

} // namespace buckshot::app
