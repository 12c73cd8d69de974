#include "client/session/session_manager.hpp"

#include "client/profile/dates.hpp"
#include "common/base/error.hpp"
#include "common/identity/identity_file.hpp"

#include <fmt/format.h>

namespace buckshot::app {

SessionManager::SessionManager(ClientOptions options, profile::Profile& profile, const Network& network,
                               EmbeddedServer::Drive drive)
    : options_(std::move(options)),
      profile_(profile),
      network_(network),
      drive_(drive),
      loadouts_(profile, options_),
      roster_(profile.settings(), loadouts_, options_.name,
              static_cast<std::size_t>(options_.local_players)) {
    load_identity();
    list_saved_runs();
    if (options_.connect) {
        join(*options_.connect, options_.listen.password, options_.spectate);
    } else if (options_.host) {
        host(options_.listen, options_.match, options_.saved_run);
    } else if (options_.start || options_.autoplay || options_.saved_run) {
        play_solo(options_.match, options_.saved_run);
    }
}

void SessionManager::play_solo(const MatchSettings& match, const std::optional<SavedRun>& resume) {
    finish_closing(); // The last server may still hold this save.
    JoinSettings join = join_settings("the game");
    join.auto_ready = true;
    begin(std::make_unique<GameSession>(match, std::nullopt, std::move(join), network_, drive_,
                                        server_storage(resume)));
}

void SessionManager::host(ListenSettings listen, const MatchSettings& match,
                          const std::optional<SavedRun>& resume) {
    finish_closing(); // The last server may still hold this port.
    listen.name = player_name() + "'s game";
    JoinSettings join = join_settings(listen.name);
    join.password = listen.password;
    begin(std::make_unique<GameSession>(match, listen, std::move(join), network_, drive_,
                                        server_storage(resume)));
    if (listen.internet && !in_page() && !listen.invite_only && listen.password.empty()) {
        session_->client.add_local_chat_line(
            "With --internet and no --password, anyone who finds this game can join.");
    }
}

void SessionManager::join(const JoinTarget& server, const std::string& password, bool spectate) {
    JoinSettings join = join_settings(label_of(server));
    join.spectate = spectate;
    joined_to_watch_ = spectate;
    join_error_.reset();
    join.invite = invite_in(server);
    if (!join.invite) {
        join.password = password;
        join.known_server_key = profile_.server_key(join.server_label);
    }
    begin(std::make_unique<GameSession>(server, options_.listen, join, network_));
}

void SessionManager::begin(std::unique_ptr<GameSession> session) {
    session_ = std::move(session);
    roster_.attach(session_->client);
}

void SessionManager::trust_and_join(const Endpoint& server, const IdentityKey& key,
                                    const std::string& password) {
    profile_.remember_server_key(to_string(server), key);
    join(server, password, joined_to_watch_);
}

void SessionManager::update(Instant now, const PerLocalPlayer<Intent>& intents) {
    if (range_) {
        update_range(now, intents);
    } else {
        update_real_session(now, intents);
    }
    roster_.sync();
}

void SessionManager::update_real_session(Instant now, const PerLocalPlayer<Intent>& intents) {
    const SessionPhase before = session_->phase();
    const std::uint32_t run = session_->client.view().run;
    const std::optional<std::uint32_t> played_before = session_->played_run;
    std::optional<RunResult> unfinished =
        run_counts() ? std::optional(result_so_far(*session_, profile_, player_name())) : std::nullopt;
    session_->set_speed(profile_.settings().game_speed);
    session_->update(now, intents);
    if (!options_.autoplay) {
        session_->journal_keeper.update(now, session_->client.view(), profile_);
    }
    // A campaign can be saved, and go on in another session.
    if (const View& view = session_->client.view();
        view.mode == Mode::campaign && session_->played_run == view.run) {
        profile_.note_speed(view.run_id, session_->lowest_speed);
    }
    // The run was restarted, or the server was.
    if (unfinished && session_->client.view().run != run) {
        store(*unfinished);
    }
    const SessionPhase phase = session_->phase();
    if (phase == SessionPhase::ended) {
        if (!session_->admitted && options_.connect && !in_page()) {
            join_error_ = session_->client.end_message();
        }
    } else if (phase != SessionPhase::joining && !std::exchange(session_->admitted, true) &&
               session_->role == NetRole::guest) {
        on_admitted();
    }
    if (phase == SessionPhase::game_over && before != phase) {
        record_run();
    }
    if (session_->played_run && session_->played_run != played_before) {
        loadouts_.roll(); // For the next run. The server has given this one its hunters.
    }
    if (last_result_.rank) {
        last_result_.rank = profile_.rank_of(last_result_.board, last_result_.score);
    }
    if (session_->server) {
        add_warnings(session_->server->take_warnings());
    }
}

void SessionManager::on_admitted() {
    if (std::holds_alternative<WebRtcInvite>(*session_->target)) {
        return; // It works only once.
    }
    if (const std::optional<Invite> invite = invite_in(*session_->target)) {
        profile_.remember_invite({session_->client.lobby().server_name, *invite});
        return;
    }
    const std::string address = label_of(*session_->target);
    profile_.remember_server(address);
    // Only the player can accept a changed key. Otherwise a visit without a password would clear the way for
    // one.
    if (const std::optional<IdentityKey>& key = session_->client.server_key();
        key && profile_.server_key(address).value_or(*key) == *key) {
        profile_.remember_server_key(address, *key);
    }
}

void SessionManager::end() {
    leave_range();
    loadouts_.roll();
    if (session_) {
        record_run();
    }
    last_report_ = report();
    std::unique_ptr<EmbeddedServer> server = session_ ? std::move(session_->server) : nullptr;
    roster_.detach();
    session_.reset();
    options_.connect.reset();
    options_.start = false;
    leaving_ = false;
    if (server) {
        close(std::move(server));
    }
}

void SessionManager::close(std::unique_ptr<EmbeddedServer> server) {
    struct Closing {
        std::unique_ptr<EmbeddedServer> server;
        std::vector<SavedRun> runs;
        std::vector<std::string> warnings;
    };
    const auto closing = std::make_shared<Closing>();
    closing->server = std::move(server);
    closer_.post(
        [closing, data_dir = options_.data_dir] {
            closing->server.reset();
            closing->runs = load_saved_runs(data_dir, closing->warnings);
        },
        [this, closing] {
            saved_runs_ = std::move(closing->runs);
            add_warnings(std::move(closing->warnings));
        });
}

JsonObject SessionManager::report() const {
    return session_ ? session_->client.report() : last_report_;
}

ListenSettings SessionManager::hosting_choices() const {
    ListenSettings listen = options_.listen;
    const profile::Hosting& last = profile_.hosting();
    listen.port = options_.given.contains("port") ? listen.port : last.port;
    listen.max_players = options_.given.contains("max-players") ? listen.max_players : last.max_players;
    listen.password = options_.given.contains("password") ? listen.password : last.password;
    listen.internet = options_.given.contains("internet") ? listen.internet : last.internet;
    listen.web = options_.given.contains("web") ? listen.web : last.web;
    return listen;
}

void SessionManager::remember_hosting(const ListenSettings& listen) {
    profile_.remember_hosting(
        {listen.port, listen.max_players, listen.password, listen.internet, listen.web});
    for (const char* const flag : {"port", "max-players", "password", "internet", "web"}) {
        options_.given.erase(flag);
    }
}

MatchSettings SessionManager::new_match(Mode mode) const {
    MatchSettings match = options_.match;
    if (mode != match.mode) {
        match.mode = mode;
        match.population = 0;
    }
    return match;
}

MatchSettings SessionManager::continued_match() const {
    MatchSettings match = options_.match;
    match.first_wave = 1;
    return match;
}

int SessionManager::highest_peril() const {
    return std::max(profile_.highest_open_peril(), options_.match.stakes.peril);
}

bool SessionManager::should_show_intro() const {
    return !options_.start && !options_.autoplay && !profile_.settings().story_seen;
}

void SessionManager::rename_last_result() {
    if (last_result_.rank && last_result_.score.name != player_name()) {
        profile_.rename_score(last_result_.board, last_result_.score, player_name());
        last_result_.score.name = player_name();
    }
}

JoinSettings SessionManager::join_settings(std::string server_label) const {
    return {.name = player_name(),
            .server_label = std::move(server_label),
            .auto_ready = options_.start,
            .autoplay = options_.autoplay,
            .identity = secret_.player(),
            .color_index = profile_.settings().hat,
            .extra_players = roster_.extra_players(),
            .kit = loadouts_.kit(0)};
}

void SessionManager::record_run() {
    last_result_ = result_so_far(*session_, profile_, player_name());
    if (run_counts()) {
        store(last_result_);
    }
    session_->played_run.reset();
}

bool SessionManager::run_is_ranked() const {
    const View& view = session()->client.view();
    return view.ranked && !options_.autoplay && !loadouts_.any_locked_in(view);
}

bool SessionManager::run_counts() const {
    const View& view = session_->client.view();
    // Leaving without scoring is not recorded, or every visit to a friend's game would add a high score.
    const bool left_without_scoring =
        view.outcome == Outcome::running && view.score <= session_->score_at_join;
    return session_->played_run == view.run && !left_without_scoring && !range_ && run_is_ranked();
}

void SessionManager::store(RunResult& result) {
    if (!result.board.daily) {
        result.score.date = profile::today();
    }
    if (result.opens_peril) {
        profile_.note_peril_won(result.board.peril);
    }
    result.rank = profile_.add_score(result.board, result.score);
}

ServerStorage SessionManager::server_storage(const std::optional<SavedRun>& resume) const {
    return {options_.data_dir, secret_.server(), resume, calendar_};
}

void SessionManager::list_saved_runs() {
    std::vector<std::string> warnings;
    saved_runs_ = load_saved_runs(options_.data_dir, warnings);
    add_warnings(std::move(warnings));
}

void SessionManager::load_identity() {
    std::vector<std::string> warnings;
    try {
        secret_ = load_identity_secret(options_.data_dir, warnings);
    } catch (const RuntimeError& error) {
        secret_ = IdentitySecret::generate();
        warnings.push_back(fmt::format(
            "{} Until then, servers and saved campaigns take you for a new player.", error.what()));
    }
    add_warnings(std::move(warnings));
}

void SessionManager::add_warnings(std::vector<std::string> warnings) {
    for (std::string& warning : warnings) {
        profile_.add_warning(std::move(warning));
    }
}

} // namespace buckshot::app
