// Tests the parts of the web server that need no socket. tests/e2e/threads/web_server_test.cpp has the rest.

#include "common/base/error.hpp"
#include "common/base/qr_code.hpp"
#include "common/cli/terminal_qr_code.hpp"
#include "common/net/http/connection_limits.hpp"
#include "common/net/http/request_fields.hpp"
#include "common/net/site.hpp"
#include "common/net/stream_queue.hpp"
#include "common/net/websocket_frame.hpp"
#include "tests/support/fake_site.hpp"
#include "tests/support/loopback.hpp"

#include <sys/stat.h>

namespace buckshot {
namespace {

namespace fs = std::filesystem;
using http::ConnectionLimits;

std::string site_error(const fs::path& root) {
    try {
        load_site(root);
        return "no error";
    } catch (const RuntimeError& error) {
        return error.what();
    }
}

TEST(Site, HoldsOnlyTheGamesOwnFiles) {
    const test::FakeSite files(10);
    for (const char* name :
         {"icon-192.png", "icon.svg", "server.json", "identity.toml", "photo.png", ".page.js"}) {
        files.write(name, "text");
    }
    fs::create_symlink("icon-192.png", files.path / "icon-512.png");
    std::vector<std::string> names;
    for (const auto& [name, file] : load_site(files.path)) {
        names.push_back(name);
    }
    EXPECT_EQ(names, (std::vector<std::string>{"game.wasm", "icon-192.png", "icon-512.png", "index.html"}));
}

TEST(Site, IsRefusedIfItIsIncompleteOrTooLargeOrLeadsElsewhere) {
    const test::FakeSite files(10);
    const TempDirectory elsewhere;
    elsewhere.write("index.html", "secret");
    EXPECT_TRUE(contains(site_error(elsewhere.path), "./run web --build"));
    EXPECT_TRUE(contains(site_error(elsewhere.path / "none"), "./run web --build"));

    const fs::path script = files.path / "page.js";
    fs::create_symlink(elsewhere.path / "index.html", script);
    EXPECT_TRUE(contains(site_error(files.path), "page.js: it is not a plain file"));
    fs::remove(script);
    mkfifo(script.c_str(), 0600);
    EXPECT_TRUE(contains(site_error(files.path), "page.js: it is not a plain file"));
    fs::remove(script);
    files.write("page.js", "");
    fs::resize_file(script, max_site_bytes + 1);
    EXPECT_TRUE(contains(site_error(files.path), "64 MiB"));
    fs::remove(script);
    for (std::size_t i = 0; i < max_site_files; ++i) {
        files.write("icon" + std::to_string(i) + ".png", "");
    }
    EXPECT_TRUE(contains(site_error(files.path), "32 files"));
}

TEST(Site, IsFoundBesideAnInstalledProgramOrInItsCheckout) {
    for (const auto& [programs, site] : {std::pair{"usr/bin", "usr/share/spider-buckshot-server/web"},
                                         {"usr/bin", "usr/share/spider-buckshot/web"},
                                         {"build/bin", "build/web/site"},
                                         {"build/headless/bin", "build/web/site"}}) {
        const TempDirectory top;
        const test::FakeSite files(10);
        fs::create_directories(top.path / site);
        EXPECT_EQ(find_web_root(top.path / programs), std::nullopt);
        fs::copy(files.path, top.path / site);
        EXPECT_EQ(find_web_root(top.path / programs), top.path / site);
    }
}

TEST(RequestFields, ATargetIsOneNameBelowTheRoot) {
    EXPECT_EQ(http::requested_name("/"), "index.html");
    EXPECT_EQ(http::requested_name("/?start&x=/"), "index.html");
    EXPECT_EQ(http::requested_name("/game.js?v=2"), "game.js");
    for (const char* target : {"", "*", "?", "game.js", "//game.js", "/../game.js", "/a/game.js"}) {
        EXPECT_EQ(http::requested_name(target), std::nullopt) << target;
    }
}

TEST(RequestFields, GzipIsAcceptedUnlessItsWeightIsZero) {
    for (const char* value : {"gzip", "br, GZip ;q=0.5", "*", "*;q=0, gzip", "gzip;q=1.0"}) {
        EXPECT_TRUE(http::accepts_gzip(value)) << value;
    }
    for (const char* value : {"", "br", "gzipped", "gzip;q=0", "*, gzip; Q=0.000", "*;q=0", ",;,"}) {
        EXPECT_FALSE(http::accepts_gzip(value)) << value;
    }
}

TEST(RequestFields, AnETagMatchesWeakly) {
    for (const char* value : {R"(W/"a")", R"("a")", R"("b", W/"a")", "*"}) {
        EXPECT_TRUE(http::matches_etag(value, R"(W/"a")")) << value;
    }
    for (const char* value : {"", "a", R"("ab")", "W/", ","}) {
        EXPECT_FALSE(http::matches_etag(value, R"(W/"a")")) << value;
    }
}

TEST(RequestFields, TheClientIsTheRightmostHopThatIsNotATrustedProxy) {
    const std::array proxies{parse_ip_range("10.0.0.0/8").value()};
    const auto client = [&](std::string_view peer, std::string_view forwarded) {
        return to_string(http::client_address(ip_of(peer), forwarded, proxies));
    };
    EXPECT_EQ(client("192.0.2.1", "203.0.113.7"), "192.0.2.1");
    EXPECT_EQ(client("10.0.0.1", ""), "10.0.0.1");
    EXPECT_EQ(client("10.0.0.1", "192.0.2.9, 203.0.113.7"), "203.0.113.7");
    EXPECT_EQ(client("10.0.0.1", "192.0.2.9,203.0.113.7:5000 , 10.0.0.2"), "203.0.113.7");
    EXPECT_EQ(client("10.0.0.1", "10.0.0.3, 10.0.0.2"), "10.0.0.3");
    EXPECT_EQ(client("10.0.0.1", "2001:db8::7"), "2001:db8::7");
    EXPECT_EQ(client("10.0.0.1", "[2001:db8::7]:5000"), "2001:db8::7");
    EXPECT_EQ(client("10.0.0.1", "::ffff:203.0.113.7"), "203.0.113.7");
    EXPECT_EQ(client("10.0.0.1", "192.0.2.9, unknown"), "10.0.0.1");
    EXPECT_EQ(client("10.0.0.1", "192.0.2.9,"), "10.0.0.1");
}

struct WebLimits : testing::Test {
    ConnectionLimits limits;
    std::uint32_t last_id = 0;

    std::optional<PeerId> add(std::optional<Ip> address) { return limits.add(PeerId{++last_id}, address); }
    bool add_busy(Ip address) { return !add(address) && limits.begin_request(PeerId{last_id}, address); }
    bool add_websocket(Ip address) { return add_busy(address) && limits.upgrade(PeerId{last_id}); }
};

TEST_F(WebLimits, ANewcomerReplacesTheLongestIdleConnectionOfItsOwnNetwork) {
    EXPECT_EQ(add(ip_of("2001:db8:2::1")), std::nullopt);
    for (std::size_t i = 0; i < ConnectionLimits::max_http_per_address; ++i) {
        ASSERT_TRUE(add_busy(ip_of("2001:db8:1::" + std::to_string(i))));
    }
    const std::optional<PeerId> refused = add(ip_of("2001:db8:1::ffff"));
    EXPECT_EQ(refused, PeerId{last_id});
    limits.end_request(PeerId{9});
    limits.end_request(PeerId{5});
    EXPECT_EQ(add(ip_of("2001:db8:1::ffff")), PeerId{9});
    EXPECT_EQ(add(ip_of("2001:db8:1::ffff")), PeerId{5});
}

TEST_F(WebLimits, AFullServerMakesRoomAtTheCostOfTheAddressWithTheMost) {
    ASSERT_TRUE(add_websocket(Ip::v4(1)));
    EXPECT_EQ(add(Ip::v4(9)), std::nullopt);
    for (std::uint32_t i = 1; i < ConnectionLimits::max_http; ++i) {
        ASSERT_TRUE(add_busy(Ip::v4(i % 3)));
    }
    EXPECT_EQ(add(Ip::v4(9)), PeerId{3});
}

TEST_F(WebLimits, AProxysConnectionsCountAgainstThoseThatItSpeaksFor) {
    for (std::size_t i = 0; i <= ConnectionLimits::max_http_per_address; ++i) {
        ASSERT_EQ(add(std::nullopt), std::nullopt);
        EXPECT_EQ(limits.begin_request(PeerId{last_id}, Ip::v4(1)),
                  i < ConnectionLimits::max_http_per_address);
    }
    EXPECT_TRUE(limits.begin_request(PeerId{last_id}, Ip::v4(2)));
}

TEST_F(WebLimits, WebSocketsAreLimitedForEachAddressAndInAll) {
    for (std::size_t i = 0; i < ConnectionLimits::max_websockets_per_address; ++i) {
        ASSERT_TRUE(add_websocket(Ip::v4(0)));
    }
    EXPECT_FALSE(add_websocket(Ip::v4(0)));
    for (std::size_t i = ConnectionLimits::max_websockets_per_address; i < ConnectionLimits::max_websockets;
         ++i) {
        ASSERT_TRUE(add_websocket(Ip::v4(last_id)));
    }
    EXPECT_FALSE(add_websocket(Ip::v4(1)));
    limits.remove(PeerId{1});
    EXPECT_TRUE(add_websocket(Ip::v4(1)));
}

TEST(RequestRates, OneAddressCannotUseUpTheTotal) {
    http::RequestRates rates;
    const Instant now{1h};
    const auto allowed_of = [&](std::uint32_t requests, std::uint32_t addresses, Instant time) {
        int allowed = 0;
        for (std::uint32_t i = 0; i < requests; ++i) {
            allowed += rates.allow(Ip::v4(i % addresses), time) ? 1 : 0;
        }
        return allowed;
    };
    EXPECT_EQ(allowed_of(5000, 1, now), 500);
    EXPECT_EQ(allowed_of(5000, 5000, now), 3500);
    EXPECT_EQ(allowed_of(5000, 1, now + 1s), 40);
    EXPECT_EQ(allowed_of(5000, 1, now + 1min), 500);
}

TEST(StreamQueue, ANewerSnapshotReplacesTheWholeOfOneThatStillWaits) {
    using Packets = std::vector<StreamQueue::Packet>;
    constexpr Channel reliable = Channel::reliable;
    constexpr Channel unreliable = Channel::unreliable;
    StreamQueue queue;
    EXPECT_TRUE(queue.push({{unreliable, {1}}, {reliable, {2}}, {unreliable, {3}}}));
    EXPECT_TRUE(queue.push({{unreliable, {4}}, {unreliable, {5}}}));
    EXPECT_TRUE(queue.push({{reliable, {6}}}));
    EXPECT_EQ(queue.take(),
              (Packets{{reliable, {2}}, {unreliable, {4}}, {unreliable, {5}}, {reliable, {6}}}));
    EXPECT_TRUE(queue.push(Packets(StreamQueue::max_packets)));
    EXPECT_FALSE(queue.push(Packets(1)));
}

TEST(WebSocketFrame, IsTheChannelAndThenOnePacket) {
    EXPECT_EQ(frame_packet(Channel::reliable, Bytes{7, 8}), (Bytes{0, 7, 8}));
    EXPECT_EQ(frame_packet(Channel::unreliable, {}), Bytes{1});
    EXPECT_EQ(unframe_packet(Bytes(max_frame_size, 1))->channel, Channel::unreliable);
    for (const Bytes& message : {Bytes{}, Bytes{2, 0}, Bytes(max_frame_size + 1)}) {
        EXPECT_FALSE(unframe_packet(message));
    }
}

TEST(QrCode, IsTheSmallestThatHoldsTheTextAndIsDrawnWithAMargin) {
    const QrCode code = make_qr_code(std::string(17, 'x')).value();
    EXPECT_EQ(code.size, 21);
    EXPECT_TRUE(code.dark(0, 0) && !code.dark(1, 1) && code.dark(20, 0));
    EXPECT_FALSE(code.dark(-1, 1) || code.dark(21, 0) || code.dark(0, 21));
    const std::string text = draw_for_terminal(code);
    EXPECT_EQ(std::ranges::count(text, '\n'), 15);
    EXPECT_TRUE(contains(text, "m    █▀▀▀▀▀█ "));
    EXPECT_FALSE(make_qr_code(std::string(3000, 'x')));
}

} // namespace
} // namespace buckshot
