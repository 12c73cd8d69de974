#include "client/headless/bot_client.hpp"

#include "client/net/game_client.hpp"
#include "common/base/error.hpp"
#include "common/base/utf8.hpp"
#include "common/cli/flags.hpp"
#include "common/cli/main_wrapper.hpp"
#include "common/net/enet/udp_transport.hpp"

#include <algorithm>
#include <list>
#include <thread>

namespace buckshot::headless {
namespace {

/// More than a server holds, so that a full one can be tried.
constexpr int max_count = 32;

struct Options {
    std::optional<Endpoint> server;
    Ip bind;
    int count = 1;
    JoinSettings join{.name = "Bot", .autoplay = true};
    std::optional<double> quit_after;
    std::filesystem::path report;
};

Flags flags_of(Options& options) {
    return {
        endpoint_flag("connect", "The server to join", options.server),
        number_flag("count", "How many players (default: 1)", options.count, 1, max_count),
        text_flag("name", "NAME", "Their name; the server numbers them", options.join.name, max_name_length),
        text_flag("password", "P", "The server's password", options.join.password, max_password_length),
        bind_flag(options.bind),
        seconds_flag("quit-after", "Ends after this long", options.quit_after),
        path_flag("report", "FILE", "Writes a JSON report on exit", options.report),
    };
}

bool has_ended(const Session& session) {
    return session.state() == LinkState::ended;
}

void play(std::list<Session>& sessions, const Deadline& deadline) {
    Instant next_frame = Clock::now();
    while (!stop_requested() && !deadline.passed(Clock::now()) && !std::ranges::all_of(sessions, has_ended)) {
        for (Session& session : sessions) {
            session.update(Clock::now(), {});
        }
        next_frame = std::max(next_frame + tick_duration, Clock::now());
        std::this_thread::sleep_until(next_frame);
    }
}

/// A host who quits is a normal end; being refused, thrown out or cut off is not.
void throw_if_failed(const Session& session, const Options& options) {
    if (has_ended(session) && session.ending() != Ending::host_left) {
        throw Failure(session.ending_message());
    }
    if (session.state() != LinkState::joined && !has_ended(session) && !stop_requested()) {
        throw Failure("No answer from " + options.join.server_label + " before --quit-after.");
    }
}

} // namespace

void run(std::span<const std::string> arguments) {
    Options options;
    if (!parse_flags(program_name, "Headless players of Spider Buckshot, for load and soak runs.",
                     flags_of(options), arguments)) {
        return;
    }
    if (!options.server) {
        throw UsageError("--connect is needed (see --help)");
    }
    if (!options.report.empty()) {
        check_writable(options.report);
    }
    options.join.server_label = to_string(*options.server);
    std::list<Session> sessions;
    for (int i = 0; i < options.count; ++i) {
        sessions.emplace_back(dial_udp(*options.server, options.bind), options.join);
    }
    play(sessions, Deadline(options.quit_after));

    if (!options.report.empty()) {
        std::vector<Report> players;
        std::ranges::transform(sessions, std::back_inserter(players), &Session::report);
        write_report({{"players", players}}, options.report);
    }
    for (const Session& session : sessions) {
        throw_if_failed(session, options);
    }
}

} // namespace buckshot::headless
