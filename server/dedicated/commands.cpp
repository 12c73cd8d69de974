#include "server/dedicated/commands.hpp"

#include "common/base/error.hpp"
#include "common/base/version.hpp"
#include "common/cli/main_wrapper.hpp"
#include "common/cli/terminal_qr_code.hpp"
#include "common/identity/identity_file.hpp"
#include "common/net/host_locator.hpp"
#include "common/net/udp/udp_network.hpp"
#include "common/net/web/web_network.hpp"
#include "common/platform/stdio.hpp"
#include "common/platform/thread.hpp"
#include "server/app/server_loop.hpp"
#include "server/dedicated/command_socket.hpp"
#include "server/dedicated/console_log.hpp"
#include "server/dedicated/hosting_log.hpp"
#include "server/dedicated/reports.hpp"
#include "server/dedicated/run_history.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <cstdio>

namespace buckshot::dedicated {
namespace {

constexpr Duration query_time = 3s;
constexpr Duration command_time = 15s;

void log_startup(const ServerOptions& options, Mode mode, const HostingStatus& hosting,
                 const server::Log& log) {
    std::vector<std::string> addresses;
    addresses.reserve(hosting.addresses.size());
    for (const LocalAddress& address : hosting.addresses) {
        addresses.push_back(to_string(SocketAddress{address.ip, hosting.port}));
    }
    log(fmt::format("{} {} (protocol {}): {}, at most {} players, {}{}", program_name, game_version(),
                    protocol_version, def(mode).id, options.listen.max_players,
                    options.listen.password.empty() ? "no password" : "with a password",
                    options.rules.allow_list ? ", only those on the allow list" : ""));
    if (options.match.bots > options.listen.max_players) {
        log("there are more bots than places; --max-players makes room");
    }
    log(fmt::format("listening on {}", fmt::join(addresses, ", ")));
    if (options.listen.internet && options.listen.password.empty() && !options.rules.allow_list) {
        log("anyone who finds this server can join; with a --password, only those who have it or the invite "
            "can");
    }
}

/// The QR code of the link that `line` gives, if it gives one and stdout is a terminal. A file or a pipe gets
/// only the lines.
std::string qr_code_after(std::string_view line) {
    const std::string_view link = link_in(line);
    const std::optional<QrCode> code =
        !link.empty() && standard_output_is_terminal() ? make_qr_code(link) : std::nullopt;
    return code ? draw_for_terminal(*code) : "";
}

/// Gives a new server its lists, its saved campaign and its rules.
void set_up(server::Server& server, const ServerOptions& options, const server::Log& log) {
    const std::filesystem::path data_dir = options.data_directory();
    server::Admission& admission = server.connections().admission();
    admission.admins() = server::KeyList(data_dir / "admins.toml", log);
    admission.allowed() = server::KeyList(data_dir / "allowed.toml", log);
    server.saves().open(data_dir, SaveKind::dedicated);
    if (options.saved_run) {
        server.saves().resume(*options.saved_run);
    } else {
        server.saves().resume_matching();
    }
    server.set_rules(options.rules);
}

} // namespace

JsonObject run_server(const ServerOptions& options) {
    ConsoleLog output;
    const server::Log log = [&output](std::string_view line) { output.write(line); };
    const std::filesystem::path data_dir = options.data_directory();
    server::Bans bans(data_dir / "bans.toml", log);
    storage::Warnings warnings;
    const Identity identity = load_identity_secret(data_dir, warnings).server();
    std::ranges::for_each(warnings, log);

    // It outlives the server, so that `--command quit` returns only when the port is free.
    std::optional<CommandSocket> socket;
    server::Server server(options.match, options.listen, std::move(bans), log, identity);
    const std::uint16_t port = server.listen(web_network(), data_dir, log);
    set_up(server, options, log);
    try {
        socket.emplace(data_dir, options.listen.bind, port);
    } catch (const RuntimeError& error) {
        log(fmt::format("--command will not reach this server: {}", error.what()));
    }
    log("this server's key is " + fingerprint(identity.key()));
    log_startup(options, server.match().settings().mode, server.hosting(), log);

    // Players' chat goes to the plain `log`, so that nobody can have a link of their own drawn.
    const server::Log log_with_qr_code = [&output](std::string_view line) {
        output.write(line);
        output.write_picture(qr_code_after(line));
    };
    HostingLog hosting_log(log_with_qr_code);
    RunHistory history(server, data_dir, log);
    LiveSettings settings(server, options);
    Console console(server, settings, log_with_qr_code);
    bool console_open = true;
    const Deadline deadline(options.quit_after);
    const TimingHistogram tick_times = run_server_loop(server, [&] {
        output.flush();
        hosting_log.update(server.hosting());
        history.update();
        console.update();
        if (console_open) {
            const auto typed = read_standard_input();
            console_open = typed.has_value();
            console.feed(typed.value_or("\n"));
        }
        if (socket) {
            socket->update(console, Clock::now());
        }
        return !stop_requested() && !console.quit_asked() && !deadline.passed(Clock::now());
    });
    if (socket) {
        socket->stop_listening();
    }
    server.stop(!deadline.passed(Clock::now()));
    server.connections().admission().finish();
    history.finish();
    console.update();
    log("stopped");
    return match_report(server.match(), tick_times, server.late_ticks());
}

void send_command(const ServerOptions& options) {
    CommandCall call(options);
    for (const Instant start = Clock::now(); Clock::now() - start < command_time && !stop_requested();) {
        if (const std::optional<CommandAnswer> answer = call.poll(100ms)) {
            for (const std::string& line : answer->lines) {
                std::puts(line.c_str());
                std::fputs(qr_code_after(line).c_str(), stdout);
            }
            std::fflush(stdout);
            if (!answer->error.empty()) {
                throw RuntimeError(answer->error);
            }
            return;
        }
    }
    throw RuntimeError("the server has not answered, and may still carry out the command");
}

JsonObject simulate(const MatchSettings& settings, double seconds) {
    server::Roster roster(tuning::max_players, std::max(settings.bots, 1));
    server::Match match(settings);
    match.start_run(roster);
    TimingHistogram tick_times;
    std::vector<sim::PlayerCmd> cmds;
    const double ticks = std::min<double>(seconds * ticks_per_second, INT32_MAX / 2);
    while (match.phase() == MatchPhase::playing && match.world()->tick < ticks && !stop_requested()) {
        const Instant start = Clock::now();
        cmds.clear();
        match.tick(roster, cmds);
        tick_times.add(Clock::now() - start);
    }
    return match_report(match, tick_times, 0);
}

JsonObject query(const Endpoint& server, Ip bind) {
    HostLocator locator(udp_network(), server, bind);
    for (locator.update(Clock::now()); locator.paths().empty(); locator.update(Clock::now())) {
        if (!locator.status().failure.empty() || stop_requested()) {
            throw RuntimeError(stop_requested() ? "stopped during the look-up of " + server.host
                                                : locator.status().failure);
        }
        sleep_until(Clock::now() + 1ms);
    }
    LanDiscovery discovery(udp_network(), bind, locator.paths());
    for (const Instant start = Clock::now(); Clock::now() - start < query_time;
         sleep_until(Clock::now() + 1ms)) {
        discovery.update(Clock::now());
        if (!discovery.servers().empty()) {
            return status_report(discovery.servers().front());
        }
    }
    throw RuntimeError("no answer from " + to_string(server));
}

} // namespace buckshot::dedicated
