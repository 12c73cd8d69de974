#include "server/dedicated/commands.hpp"

#include "common/base/error.hpp"
#include "common/base/version.hpp"
#include "common/cli/main_wrapper.hpp"
#include "common/identity/identity_file.hpp"
#include "common/net/enet/resolver.hpp"
#include "common/net/enet/udp_network.hpp"
#include "common/platform/stdio.hpp"
#include "common/platform/thread.hpp"
#include "server/app/server_loop.hpp"
#include "server/dedicated/console.hpp"
#include "server/dedicated/console_log.hpp"
#include "server/dedicated/reports.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace buckshot::dedicated {
namespace {

constexpr Duration query_time = 3s;

void log_startup(const ServerOptions& options, std::uint16_t port, const server::Log& log) {
    std::string addresses;
    for (const Ip address : reachable_addresses(options.listen.bind)) {
        addresses += fmt::format("{}{}:{}", addresses.empty() ? "" : ", ", to_string(address), port);
    }
    log(fmt::format("{} {} (protocol {}): {}, at most {} players, {}", program_name, game_version(),
                    protocol_version, def(options.match.mode).id, options.listen.max_players,
                    options.listen.password.empty() ? "no password" : "with a password"));
    if (options.match.bots > options.listen.max_players) {
        log("there are more bots than places; --max-players makes room");
    }
    log("listening on " + addresses);
    if (!options.listen.bind.is_loopback()) {
        log(fmt::format("for friends outside this network, forward UDP port {} to this machine", port));
    }
}

} // namespace

JsonObject run_server(const ServerOptions& options) {
    ConsoleLog output;
    const server::Log log = [&output](std::string_view line) { output.write(line); };
    const auto data_dir = options.data_directory();
    server::Bans bans(data_dir / "bans.toml", log);
    storage::Warnings warnings;
    const Identity identity = load_identity_secret(data_dir, warnings).server();
    std::ranges::for_each(warnings, log);
    server::Server server(options.match, options.listen, std::move(bans), log, identity);
    server.saves().open(data_dir, SaveKind::dedicated);
    if (options.saved_run) {
        server.saves().resume(*options.saved_run);
    } else {
        server.saves().resume_matching();
    }
    log_startup(options, server.listen(udp_network(), options.listen.bind, options.listen.port), log);

    Console console(server, log);
    bool console_open = true;
    const Deadline deadline(options.quit_after);
    const TimingHistogram tick_times = run_server_loop(server, [&] {
        output.flush();
        if (console_open) {
            const auto typed = read_standard_input();
            console_open = typed.has_value();
            console.feed(typed.value_or("\n"));
        }
        return !stop_requested() && !console.quit_asked() && !deadline.passed(Clock::now());
    });
    server.stop(!deadline.passed(Clock::now()));
    log("stopped");
    return match_report(server.match(), tick_times, server.late_ticks());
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
    const auto address = resolve_host(server.host);
    if (address.wait_for(query_time) != std::future_status::ready || !address.get()) {
        throw RuntimeError("unknown host " + server.host);
    }
    LanDiscovery discovery(udp_network(), bind, *address.get(), server.port);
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
