// Plays Horde over a WebSocket in real time, on loopback, while another client misbehaves. For each kind of
// misbehaviour it prints the late ticks, the player's ping, how long a new visitor waited for the page, and
// when the server dropped the other client.
//
// Usage: buckshot_web_load [CASE [SECONDS [POPULATION]]]

#include "client/net/game_client.hpp"
#include "common/net/web/web_network.hpp"
#include "common/platform/thread.hpp"
#include "server/app/server_loop.hpp"
#include "tests/support/fake_site.hpp"
#include "tests/support/web_client.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <list>

namespace buckshot {
namespace {

using KeepGoing = BackgroundLoop::KeepGoing;
using test::TcpClient;

/// Returns when it is told to, or when the server has dropped it.
using Misbehaviour = void (*)(std::uint16_t port, const KeepGoing& keep_going);

constexpr test::TcpOptions stranger{.from = Ip::v4(0x7F000002), .receive_buffer = 4096};

void pause_briefly() {
    sleep_until(Clock::now() + 2ms);
}

void do_nothing(std::uint16_t /*port*/, const KeepGoing& keep_going) {
    while (keep_going()) {
        sleep_until(Clock::now() + 100ms);
    }
}

void ask_outside_the_site(std::uint16_t port, const KeepGoing& keep_going) {
    for (; keep_going(); pause_briefly()) {
        TcpClient(port, stranger).get("/../outside");
    }
}

void send_oversized_requests(std::uint16_t port, const KeepGoing& keep_going) {
    for (; keep_going(); pause_briefly()) {
        TcpClient(port, stranger).get("/", "Cookie: " + std::string(100'000, 'a') + "\r\n");
    }
}

void download_repeatedly(std::uint16_t port, const KeepGoing& keep_going) {
    while (keep_going()) {
        TcpClient(port, {stranger.from}).get("/game.wasm");
    }
}

/// They come from the visitor's own address.
void hold_idle_connections(std::uint16_t port, const KeepGoing& /*keep_going*/) {
    std::list<TcpClient> idle;
    while (idle.size() < 200) {
        idle.emplace_back(port);
    }
    std::ranges::for_each(idle, &TcpClient::gets_closed);
}

void stall_downloads(std::uint16_t port, const KeepGoing& keep_going) {
    std::list<TcpClient> stalled;
    while (stalled.size() < 100) {
        stalled.emplace_back(port, stranger).write("GET /game.wasm HTTP/1.1\r\n\r\n");
    }
    while (keep_going() && stalled.back().write("\r\n")) {
        sleep_until(Clock::now() + 100ms);
    }
}

void stall_websocket(std::uint16_t port, const KeepGoing& keep_going) {
    auto owned = std::make_unique<test::WebSocketClient>(port, "", stranger);
    test::WebSocketClient& socket = *owned;
    GameClient client(std::move(owned), {.name = "Stalled", .autoplay = true});
    for (; keep_going() && !client.in_run(); pause_briefly()) {
        client.update(Clock::now(), {});
    }
    while (keep_going() && socket.connection().write_frame(Bytes{1})) {
        sleep_until(Clock::now() + 100ms);
    }
}

void measure(std::string_view name, Misbehaviour misbehave, Duration length, int population) {
    const test::FakeSite site(7'000'000);
    server::Server server({.mode = Mode::horde, .seed = 1, .practice = true, .population = population},
                          {.bind = loopback_ip, .port = 0, .web = true, .web_root = site.path});
    const std::uint16_t port = server.listen(web_network());
    std::optional<BackgroundLoop> serving(
        std::in_place, [&](const KeepGoing& keep_going) { run_server_loop(server, keep_going); });
    GameClient player(std::make_unique<test::WebSocketClient>(port), {.name = "Player", .autoplay = true});
    const auto play_until = [&player](const std::function<bool()>& done) {
        for (; !done(); sleep_until(Clock::now() + 4ms)) {
            player.update(Clock::now(), {});
        }
    };
    play_until([&] { return player.in_run(); });

    const Instant start = Clock::now();
    std::string dropped = "-";
    Duration slowest_visit{};
    int failed_visits = 0;
    {
        const BackgroundLoop other([&](const KeepGoing& keep_going) {
            misbehave(port, keep_going);
            dropped = keep_going() ? fmt::format("{:.1f} s", Seconds(Clock::now() - start).count()) : "-";
        });
        const BackgroundLoop visitor([&](const KeepGoing& keep_going) {
            for (Instant asked = start; keep_going(); asked = Clock::now()) {
                failed_visits += TcpClient(port).get("/").status == 200 ? 0 : 1;
                slowest_visit = std::max(slowest_visit, Clock::now() - asked);
                sleep_until(asked + 500ms);
            }
        });
        play_until([&] { return Clock::now() - start > length; });
    }
    serving.reset();
    const JsonObject report = player.report();
    fmt::print(
        "{:<18} late ticks {} of {}, ping {:.0f} ms, {} snapshots, {} rejoins, slowest visit {:.0f} ms, "
        "{} failed, dropped after {}\n",
        name, server.late_ticks(), server.match().totals().ticks, report["rtt_ms"].get<double>(),
        report["snapshots"].dump(), report["rejoins"].dump(), Milliseconds(slowest_visit).count(),
        failed_visits, dropped);
    std::fflush(stdout);
}

} // namespace
} // namespace buckshot

int main(int argc, char** argv) try {
    using namespace buckshot;
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    const std::chrono::seconds length(arguments.size() > 1 ? std::stoi(arguments[1]) : 18);
    const int population = arguments.size() > 2 ? std::stoi(arguments[2]) : 1000;
    for (const auto& [name, misbehave] : {std::pair<std::string_view, Misbehaviour>{"none", do_nothing},
                                          {"outside", ask_outside_the_site},
                                          {"oversized", send_oversized_requests},
                                          {"downloads", download_repeatedly},
                                          {"idle", hold_idle_connections},
                                          {"stalled-file", stall_downloads},
                                          {"stalled-websocket", stall_websocket}}) {
        if (arguments.empty() || arguments[0] == name) {
            measure(name, misbehave, length, population);
        }
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
