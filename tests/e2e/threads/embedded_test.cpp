// Tests the embedded server on its own thread. This test needs no SDL, so it builds quickly under TSan.

#include "client/embedded/embedded_server.hpp"
#include "client/net/game_client.hpp"
#include "common/net/udp/udp_network.hpp"
#include "tests/e2e/process.hpp"
#include "tests/e2e/threads/breakable_network.hpp"
#include "tests/support/loopback.hpp"

namespace buckshot {
namespace {

TEST(EmbeddedServer, ServesHostAndGuestOnItsOwnThreadAndDisconnectsThemOnExit) {
    std::optional<EmbeddedServer> server;
    server.emplace(
        MatchSettings{.mode = Mode::horde, .seed = 1, .bots = 1, .practice = true, .population = 100},
        ListenSettings{.bind = loopback_ip, .port = 0, .password = "sesame"}, udp_network());
    GameClient host(server->connect(), {.name = "Host", .autoplay = true});
    GameClient guest(connect_udp({"127.0.0.1", server->port()}, loopback_ip),
                     {.name = "Guest", .password = "sesame", .autoplay = true});
    const auto play_until = [&](const std::function<bool(const GameClient&)>& done) {
        return eventually([&] {
            host.update(Clock::now(), {});
            guest.update(Clock::now(), {});
            return done(host) && done(guest);
        });
    };
    ASSERT_TRUE(play_until([](const GameClient& each) { return each.view().players.size() == 3; }));
    guest.say("hello");
    EXPECT_TRUE(play_until([](const GameClient& each) {
        return std::ranges::count(each.chat(), "hello", &ChatLine::text) == 1;
    }));

    // The host's own frames stop, as when its window is dragged.
    const double stopped_at = guest.view().tick;
    EXPECT_TRUE(eventually([&] {
        guest.update(Clock::now(), {});
        return guest.view().tick > stopped_at + ticks_per_second / 2.0;
    }));

    server.reset();
    EXPECT_TRUE(play_until([](const GameClient& each) { return each.end_reason() == EndReason::host_left; }));
}

TEST(EmbeddedServer, AnExceptionOnItsThreadIsReportedAndItsGuestsAreTold) {
    BreakableNetwork network;
    const EmbeddedServer server({}, ListenSettings{.bind = loopback_ip, .port = 0}, network);
    GameClient guest(connect_udp({"127.0.0.1", server.port()}, loopback_ip), {.name = "Guest"});
    const auto reaches = [&](ConnectionState state) {
        return eventually([&] {
            guest.update(Clock::now(), {});
            return guest.state() == state;
        });
    };
    ASSERT_TRUE(reaches(ConnectionState::joined));
    EXPECT_EQ(server.failure(), std::nullopt);
    network.broken = true;
    ASSERT_TRUE(reaches(ConnectionState::ended));
    EXPECT_EQ(guest.end_reason(), EndReason::host_left);
    EXPECT_EQ(server.failure(), BreakableNetwork::error);
}

} // namespace
} // namespace buckshot
