#include "client/headless/bot_client.hpp"

#include "client/net/game_client.hpp"
#include "client/net/join_target.hpp"
#include "client/net/search_printer.hpp"
#include "common/base/error.hpp"
#include "common/base/utf8.hpp"
#include "common/cli/flags.hpp"
#include "common/cli/main_wrapper.hpp"
#include "common/identity/identity_file.hpp"
#include "common/net/udp/udp_network.hpp"
#include "common/platform/thread.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <iterator>
#include <list>

namespace buckshot::headless {
namespace {

/// More than a server holds, so that joining a full server can be tested.
constexpr int max_count = 32;

struct BotOptions {
    std::optional<JoinTarget> server;
    ListenSettings network;
    int count = 1;
    JoinSettings join{.name = "Bot", .autoplay = true, .kit = {.loadout = {}}};
    std::filesystem::path data_dir;
    std::optional<double> quit_after;
    std::filesystem::path report;
};

Flags flags_of(BotOptions& options) {
    return {
        connect_flag("The server to join", options.server),
        number_flag("count", "How many players (default: 1)", options.count, 1, max_count),
        text_flag("name", "NAME", "Their name; the server numbers them", options.join.name, max_name_length),
        text_flag("password", "P", "The server's password", options.join.password, max_password_length),
        switch_flag("spectate", "Join with no hunters, to watch", options.join.spectate),
        hunter_flag(options.join.kit.loadout),
        gun_flag(options.join.kit.loadout),
        bind_flag(options.network.bind),
        stun_flag(options.network.stun_servers),
        path_flag("data-dir", "DIR", "Keeps their identities, so that they get their seats back",
                  options.data_dir),
        seconds_flag("quit-after", "Ends after this long", options.quit_after),
        path_flag("report", "FILE", "Writes a JSON report on exit", options.report),
    };
}

IdentitySecret secret_of(const BotOptions& options) {
    if (options.data_dir.empty()) {
        return IdentitySecret::generate();
    }
    storage::Warnings warnings;
    const IdentitySecret secret = load_identity_secret(options.data_dir, warnings);
    print_warnings(program_name, warnings);
    return secret;
}

bool has_ended(const GameClient& client) {
    return client.state() == ConnectionState::ended;
}

void play(std::list<GameClient>& clients, const Deadline& deadline) {
    std::vector<SearchPrinter> printers(clients.size());
    Instant next_frame = Clock::now();
    while (!stop_requested() && !deadline.passed(Clock::now()) && !std::ranges::all_of(clients, has_ended)) {
        auto printer = printers.begin();
        for (GameClient& client : clients) {
            client.update(Clock::now(), {});
            (printer++)->update(client);
        }
        next_frame = std::max(next_frame + tick_duration, Clock::now());
        sleep_until(next_frame);
    }
}

/// A host who quits is a normal end; being refused, kicked or disconnected is not.
void throw_if_failed(const GameClient& client, const BotOptions& options) {
    if (has_ended(client) && client.end_reason() != EndReason::host_left) {
        throw RuntimeError(client.end_message());
    }
    if (client.state() != ConnectionState::joined && !has_ended(client) && !client.server_restarting() &&
        !stop_requested()) {
        throw RuntimeError(unanswered_message(*options.server, client));
    }
}

} // namespace

void run(std::span<const std::string> arguments) {
    BotOptions options;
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
    options.join.server_label = label_of(*options.server);
    options.join.invite = invite_in(*options.server);
    std::list<GameClient> clients;
    const IdentitySecret secret = secret_of(options);
    for (int i = 0; i < options.count; ++i) {
        options.join.identity = secret.player(static_cast<std::uint32_t>(i));
        clients.emplace_back(dial(udp_network(), *options.server, options.network, options.join.name),
                             options.join);
    }
    play(clients, Deadline(options.quit_after));

    if (!options.report.empty()) {
        std::vector<JsonObject> players;
        std::ranges::transform(clients, std::back_inserter(players),
                               [](const GameClient& client) { return client.report_of(0); });
        write_report({{"players", players}}, options.report);
    }
    for (const GameClient& client : clients) {
        throw_if_failed(client, options);
    }
}

} // namespace buckshot::headless
