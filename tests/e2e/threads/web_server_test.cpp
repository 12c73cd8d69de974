// Tests the web server through real sockets on loopback.

#include "client/embedded/embedded_server.hpp"
#include "client/net/game_client.hpp"
#include "common/net/http/connection_limits.hpp"
#include "common/net/web/inbox.hpp"
#include "common/net/web/web_network.hpp"
#include "tests/e2e/process.hpp"
#include "tests/support/fake_site.hpp"
#include "tests/support/loopback.hpp"
#include "tests/support/web_client.hpp"

#include <zlib.h>

#include <list>

namespace buckshot {
namespace {

using test::HttpAnswer;
using test::TcpClient;

std::string gunzip(std::string gzipped) {
    std::string plain(1'000'000, '\0');
    z_stream stream{};
    inflateInit2(&stream, MAX_WBITS + 16);
    stream.next_in = reinterpret_cast<Bytef*>(gzipped.data());
    stream.avail_in = static_cast<uInt>(gzipped.size());
    stream.next_out = reinterpret_cast<Bytef*>(plain.data());
    stream.avail_out = static_cast<uInt>(plain.size());
    plain.resize(inflate(&stream, Z_FINISH) == Z_STREAM_END ? stream.total_out : 0);
    inflateEnd(&stream);
    return plain;
}

struct WebServer : testing::Test {
    const Ip proxy = ip_of("127.0.0.9");
    test::FakeSite site;
    std::unique_ptr<WebTransport> server = web_network().listen_web(
        load_site(site.path),
        {.bind = {loopback_ip, 0}, .trusted_proxies = {{proxy}}, .info = {"1.2.3", 5, "Wood"}});
    std::uint16_t port = server->port();

    NetEvent next_event() const {
        std::optional<NetEvent> event;
        EXPECT_TRUE(eventually([&] { return (event = server->poll(Clock::now())).has_value(); }));
        return event.value_or(NetEvent{});
    }

    PeerId open_websocket(TcpClient& client) const {
        EXPECT_EQ(client.upgrade().status, 101);
        const NetEvent event = next_event();
        EXPECT_EQ(event.kind, NetEvent::Kind::connected);
        return event.peer;
    }

    /// Returns once the web server's thread has done all that was flushed before.
    void catch_up() const { EXPECT_EQ(TcpClient(port).get("/").status, 200); }
};

TEST_F(WebServer, ServesFilesPlainOrGzippedAndRevalidatesThem) {
    TcpClient client(port);
    HttpAnswer page = client.get("/?start");
    EXPECT_EQ(page.body, site.page);
    EXPECT_EQ(page.headers["Content-Type"], "text/html; charset=utf-8");
    EXPECT_EQ(client.get("/", "Accept-Encoding: gzip\r\n").body, site.page) << "gzip would make it longer";
    EXPECT_EQ(client.get("/game.wasm").body, site.wasm);

    HttpAnswer wasm = client.get("/game.wasm", "Accept-Encoding: br\r\naccept-encoding: gzip\r\n");
    EXPECT_EQ(gunzip(wasm.body), site.wasm);
    EXPECT_EQ(wasm.headers["Content-Encoding"], "gzip");
    EXPECT_EQ(wasm.headers["Content-Type"], "application/wasm");
    EXPECT_EQ(wasm.headers["Vary"], "Accept-Encoding");
    EXPECT_EQ(wasm.headers["Cache-Control"], "no-cache");
    EXPECT_EQ(wasm.headers["X-Content-Type-Options"], "nosniff");

    const std::string condition = "If-None-Match: " + wasm.headers["ETag"] + "\r\n";
    EXPECT_EQ(client.get("/game.wasm", condition).status, 304);
    EXPECT_EQ(client.get("/", condition).status, 200);

    client.write("HEAD /game.wasm HTTP/1.1\r\n\r\nGET / HTTP/1.0\r\n\r\n");
    EXPECT_EQ(client.read_answer(false).headers["Content-Length"], std::to_string(site.wasm.size()));
    EXPECT_EQ(client.read_answer().body, site.page);
    EXPECT_TRUE(client.gets_closed());
}

TEST_F(WebServer, DescribesItselfUnderItsCurrentName) {
    HttpAnswer answer = TcpClient(port).get("/server.json");
    EXPECT_EQ(answer.body, R"({"name":"Wood","protocol":5,"version":"1.2.3"})");
    EXPECT_EQ(answer.headers["Cache-Control"], "no-store");
    server->set_server_name("\"Лес\"");
    EXPECT_TRUE(contains(TcpClient(port).get("/server.json").body, R"("name":"\"Лес\"")"));
}

TEST_F(WebServer, RefusesWhatIsNotARequestForItsOwnFiles) {
    site.write("notes.txt", "secret");
    for (const char* target : {"/notes.txt", "/../index.html", "/%2e%2e/index.html", "//index.html", "/.."}) {
        EXPECT_EQ(TcpClient(port).get(target).status, 404) << target;
    }
    EXPECT_EQ(TcpClient(port).get("/play").status, 426);
    EXPECT_EQ(TcpClient(port).upgrade("", "/other").status, 404);
    for (const auto& [request, status] : std::vector<std::pair<std::string, int>>{
             {"POST / HTTP/1.1\r\nContent-Length: 2\r\n\r\nhi", 405},
             {"GET / HTTP/1.1\r\nContent-Length: 99999999999\r\n\r\n", 413},
             {"GET / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n", 413},
             {"GET /" + std::string(40'000, 'a'), 431},
             {"GET / HTTP/1.1\r\nCookie: " + std::string(40'000, 'a') + "\r\n\r\n", 431},
             {"\x16\x03\x01 a TLS handshake", 400}}) {
        TcpClient client(port);
        client.write(request);
        EXPECT_EQ(client.read_answer().status, status) << request.substr(0, 40);
        EXPECT_TRUE(client.gets_closed());
    }
}

TEST_F(WebServer, CountsAHeaderThatComesALineAtATime) {
    TcpClient client(port);
    client.write("GET / HTTP/1.1\r\n");
    for (int line = 0; line < 20; ++line) {
        client.write("A: " + std::string(1000, 'a') + "\r\n");
        catch_up();
    }
    client.write("\r\n");
    EXPECT_EQ(client.read_answer().status, 431);
}

TEST_F(WebServer, IdleConnectionsGiveWayToAVisitor) {
    std::list<TcpClient> idle;
    for (int i = 0; i < 200; ++i) {
        idle.emplace_back(port);
    }
    EXPECT_EQ(TcpClient(port).get("/").body, site.page);
    EXPECT_TRUE(idle.front().gets_closed());
    EXPECT_EQ(idle.back().get("/").status, 200);
}

TEST_F(WebServer, SixteenPlayersBehindOneRouterLoadThePageAtOnce) {
    std::list<TcpClient> clients;
    for (int i = 0; i < 16 * 6; ++i) {
        clients.emplace_back(port).write("GET /game.wasm HTTP/1.1\r\n\r\nGET / HTTP/1.1\r\n\r\n");
    }
    for (TcpClient& client : clients) {
        EXPECT_EQ(client.read_answer().body.size(), site.wasm.size());
        EXPECT_EQ(client.read_answer().status, 200);
    }
}

TEST_F(WebServer, BelievesAForwardedAddressOnlyFromATrustedProxy) {
    const std::string forwarded = "X-Forwarded-For: 192.0.2.1\r\nX-Forwarded-For: 203.0.113.7\r\n";
    TcpClient direct(port);
    direct.upgrade(forwarded);
    EXPECT_EQ(next_event().address, loopback_ip);
    std::list<TcpClient> proxied;
    for (std::size_t i = 0; i < http::ConnectionLimits::max_websockets_per_address; ++i) {
        proxied.emplace_back(port, test::TcpOptions{proxy}).upgrade(forwarded);
        EXPECT_EQ(next_event().address, ip_of("203.0.113.7"));
    }
    EXPECT_EQ(TcpClient(port, {proxy}).upgrade(forwarded).status, 503);
    EXPECT_EQ(TcpClient(port, {proxy}).upgrade("X-Forwarded-For: 203.0.113.8\r\n").status, 101);
}

TEST_F(WebServer, CarriesPacketsOnBothChannelsWithNoExtension) {
    TcpClient client(port);
    const HttpAnswer answer = client.upgrade("Sec-WebSocket-Extensions: permessage-deflate\r\n");
    EXPECT_FALSE(answer.headers.contains("Sec-WebSocket-Extensions"));
    const NetEvent connected = next_event();
    EXPECT_EQ(connected.route, Route::websocket);
    for (const Channel channel : {Channel::reliable, Channel::unreliable}) {
        const Bytes packet(max_packet_size, 7);
        client.write_frame(frame_packet(channel, packet));
        const NetEvent event = next_event();
        EXPECT_EQ(std::tie(event.peer, event.channel, event.bytes),
                  std::tie(connected.peer, channel, packet));
        server->send(event.peer, channel, packet);
        server->flush();
        EXPECT_EQ(client.read_frame().value().payload, frame_packet(channel, packet));
    }
}

TEST_F(WebServer, AnythingButAPacketClosesTheWebSocket) {
    using enum TcpClient::Opcode;
    for (const auto& [opcode, payload] : std::vector<TcpClient::Frame>{{text, {0, 'a'}},
                                                                       {binary, {}},
                                                                       {binary, {2, 0}},
                                                                       {binary, Bytes(max_frame_size + 1)},
                                                                       {ping, {}}}) {
        {
            TcpClient client(port);
            open_websocket(client);
            for (int i = 0; i < (opcode == ping ? 1000 : 1); ++i) {
                client.write_frame(payload, opcode);
            }
            EXPECT_TRUE(client.gets_closed());
        }
        EXPECT_EQ(next_event().kind, NetEvent::Kind::closed);
    }
}

TEST_F(WebServer, ABurstWaitsInTheSocketAndNoneOfItIsLostOrHoldsUpAnotherPeer) {
    TcpClient hasty(port);
    TcpClient other(port);
    open_websocket(hasty);
    const PeerId other_peer = open_websocket(other);
    constexpr std::size_t burst = 250;
    for (std::size_t i = 0; i < burst; ++i) {
        hasty.write_frame(Bytes{0, static_cast<std::uint8_t>(i)});
    }
    other.write_frame(Bytes{0});
    catch_up();
    std::size_t received = 0;
    for (std::size_t i = 0; i <= burst; ++i) {
        const NetEvent event = next_event();
        if (event.peer == other_peer) {
            EXPECT_LE(received, web::Inbox::max_events_per_peer);
        } else {
            EXPECT_EQ(event.bytes, Bytes{static_cast<std::uint8_t>(received++)});
        }
    }
}

TEST_F(WebServer, AStalledReaderGetsTheNewestSnapshotAndEveryReliablePacket) {
    TcpClient client(port, {.receive_buffer = 2048});
    const PeerId peer = open_websocket(client);
    constexpr std::uint8_t snapshots = 100;
    for (std::uint8_t number = 1; number <= snapshots; ++number) {
        server->send(peer, Channel::unreliable, Bytes(1000, number));
        server->send(peer, Channel::unreliable, Bytes(1000, number));
        server->send(peer, Channel::reliable, Bytes{number});
        server->flush();
        catch_up();
    }
    std::map<std::uint8_t, int> parts;
    for (std::uint8_t expected = 1; expected <= snapshots;) {
        const Bytes message = client.read_frame().value().payload;
        if (message[0] == 0) {
            EXPECT_EQ(message[1], expected++);
        } else {
            ++parts[message[1]];
        }
    }
    // The client's own buffer holds two, and the server's kernel one more.
    EXPECT_LE(parts.size(), 5);
    EXPECT_EQ(parts.rbegin()->first, snapshots);
    EXPECT_TRUE(std::ranges::all_of(parts, [](const auto& entry) { return entry.second == 2; }));
}

TEST_F(WebServer, AReaderThatFallsTooFarBehindIsDropped) {
    TcpClient client(port, {.receive_buffer = 2048});
    const PeerId peer = open_websocket(client);
    for (int i = 0; i < 5000; ++i) {
        server->send(peer, Channel::reliable, Bytes(1000));
        server->flush();
    }
    EXPECT_EQ(next_event().kind, NetEvent::Kind::closed);
}

TEST_F(WebServer, ClosingAndExitingDeliverReliablePacketsFirst) {
    TcpClient kicked(port);
    TcpClient staying(port);
    const TcpClient idle(port);
    const PeerId kicked_peer = open_websocket(kicked);
    const PeerId staying_peer = open_websocket(staying);
    kicked.write_frame(Bytes{0});
    server->send(kicked_peer, Channel::reliable, Bytes{1});
    server->close(kicked_peer);
    server->send(kicked_peer, Channel::reliable, Bytes{2});
    catch_up();
    EXPECT_FALSE(server->poll(Clock::now()));
    server->send(staying_peer, Channel::reliable, Bytes{1});
    server.reset();
    for (TcpClient* const client : {&kicked, &staying}) {
        EXPECT_EQ(client->read_frame().value().payload, (Bytes{0, 1}));
        EXPECT_EQ(client->read_frame().value().opcode, TcpClient::Opcode::close);
    }
    EXPECT_NO_THROW(server = web_network().listen_web({}, {{loopback_ip, port}}))
        << "the port is free at once";
}

TEST_F(WebServer, ABusyPortIsNamed) {
    try {
        server = web_network().listen_web({}, {{loopback_ip, port}});
        ADD_FAILURE();
    } catch (const RuntimeError& error) {
        EXPECT_TRUE(contains(error.what(), "TCP port " + std::to_string(port) + " on 127.0.0.1"));
    }
}

TEST_F(WebServer, ListensInIpv6) {
    try {
        server = web_network().listen_web(load_site(site.path), {{loopback_ipv6, 0}});
    } catch (const RuntimeError&) {
        GTEST_SKIP() << "this machine has no IPv6";
    }
    TcpClient client(server->port(), {loopback_ipv6});
    client.upgrade();
    EXPECT_EQ(next_event().address, loopback_ipv6);
}

TEST_F(WebServer, AnEventEndsTheWaitOnTheUdpPort) {
    const OpenPort udp = listen_on_loopback();
    server = web_network().listen_web({}, {.bind = {loopback_ip, 0}, .wake = udp.connectionless->waker()});
    TcpClient client(server->port());
    client.upgrade();
    udp.transport->wait(1h);
    EXPECT_TRUE(server->poll(Clock::now()));
}

TEST(EmbeddedServer, ABrowserPlaysBesideANativeGuestAndIsToldWhenTheHostLeaves) {
    const test::FakeSite site;
    std::optional<EmbeddedServer> server;
    server.emplace(
        MatchSettings{.mode = Mode::horde, .seed = 1, .practice = true, .population = 100},
        ListenSettings{
            .bind = loopback_ip, .port = 0, .password = "sesame", .web = true, .web_root = site.path},
        web_network());
    const std::string link = server->hosting().link;
    EXPECT_EQ(link, "http://127.0.0.1:" + std::to_string(server->port()) + "/#" + server->hosting().invite);
    GameClient native(connect_udp({"127.0.0.1", server->port()}, loopback_ip),
                      {.name = "Native", .password = "sesame", .autoplay = true});
    JoinSettings by_link{.name = "Browser", .autoplay = true};
    by_link.invite = invite_in(parse_join_target(link.substr(link.find('#') + 1)));
    GameClient browser(std::make_unique<test::WebSocketClient>(server->port()), by_link);
    const auto play_until = [&](const std::function<bool(const GameClient&)>& done) {
        return eventually([&] {
            native.update(Clock::now(), {});
            browser.update(Clock::now(), {});
            return done(native) && done(browser);
        });
    };
    ASSERT_TRUE(play_until(
        [](const GameClient& each) { return each.view().players.size() == 2 && each.view().tick > 30; }));
    browser.say("hello");
    EXPECT_TRUE(play_until([](const GameClient& each) {
        return std::ranges::count(each.chat(), "hello", &ChatLine::text) == 1;
    }));
    server.reset();
    EXPECT_TRUE(play_until([](const GameClient& each) { return each.end_reason() == EndReason::host_left; }));
}

} // namespace
} // namespace buckshot
