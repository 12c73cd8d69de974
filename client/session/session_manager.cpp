#include "client/session/session_manager.hpp"

#include "client/profile/dates.hpp"
#include "common/base/utf8.hpp"

namespace buckshot::app {

SessionManager::SessionManager(ClientOptions options, profile::Profile& profile, const Network& network,
                               EmbeddedServer::Drive drive)
    : options_(std::move(options)), profile_(profile), network_(network), drive_(drive) {
    load_stored_recovery_point();
    if (options_.connect) {
        join(*options_.connect, options_.listen.password);
    } else if (options_.host) {
        host(options_.listen, options_.match);
    } else if (options_.start || options_.autoplay || options_.match.resume) {
        play_solo(options_.match);
    }
}

void SessionManager::play_solo(const MatchSettings& match) {
    JoinSettings join = join_settings("the game");
    join.auto_ready = true;
    session_ = std::make_unique<GameSession>(match, std::nullopt, std::move(join), network_, drive_,
                                             options_.data_dir);
}

void SessionManager::host(ListenSettings listen, const MatchSettings& match) {
    listen.name = player_name() + "'s game";
    JoinSettings join = join_settings(listen.name);
    join.password = listen.password;
    session_ =
        std::make_unique<GameSession>(match, listen, std::move(join), network_, drive_, options_.data_dir);
}

void SessionManager::join(const Endpoint& server, const std::string& password) {
    JoinSettings join = join_settings(to_string(server));
    join.password = password;
    session_ = std::make_unique<GameSession>(server, options_.listen.bind, std::move(join), network_);
}

void SessionManager::update(Instant now, const Intent& intent) {
    const SessionPhase before = session_->phase();
    session_->update(now, intent);
    const SessionPhase phase = session_->phase();
    if (phase == SessionPhase::ended) {
        if (!session_->admitted && options_.connect) {
            join_error_ = session_->client.end_message();
        }
    } else if (phase != SessionPhase::joining && !std::exchange(session_->admitted, true) &&
               session_->role == NetRole::guest) {
        profile_.remember_server(to_string(session_->addresses.front()));
    }
    if (phase == SessionPhase::game_over && before != phase) {
        record_run();
    }
    if (last_result_.rank) {
        last_result_.rank = profile_.rank_of(last_result_.board, last_result_.score);
    }
}

void SessionManager::end() {
    if (session_) {
        record_run();
    }
    last_report_ = report();
    const bool may_have_saved = session_ && session_->server;
    session_.reset();
    options_.connect.reset();
    options_.start = false;
    leaving_ = false;
    if (may_have_saved) {
        load_stored_recovery_point();
    }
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
    return listen;
}

void SessionManager::remember_hosting(const ListenSettings& listen) {
    profile_.remember_hosting({listen.port, listen.max_players, listen.password});
    for (const char* const flag : {"port", "max-players", "password"}) {
        options_.given.erase(flag);
    }
}

MatchSettings SessionManager::new_match(Mode mode) const {
    MatchSettings match = options_.match;
    match.resume.reset();
    if (mode != match.mode) {
        match.mode = mode;
        match.population = 0;
    }
    return match;
}

MatchSettings SessionManager::continued_match() const {
    MatchSettings match = new_match(Mode::campaign).resuming(recovery_point_.value());
    match.first_wave = 1;
    return match;
}

bool SessionManager::should_show_intro() const {
    return !options_.start && !options_.autoplay && !profile_.settings().story_seen;
}

const std::string& SessionManager::player_name() const {
    return options_.name.empty() ? profile_.settings().name : options_.name;
}

void SessionManager::rename(std::string_view name) {
    const std::string clean = clean_text(name, max_name_length);
    if (clean.empty() || clean == player_name()) {
        return;
    }
    options_.name.clear();
    profile_.settings().name = clean;
    if (session_) {
        session_->client.rename(clean);
    }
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
            .autoplay = options_.autoplay};
}

void SessionManager::record_run() {
    const View& view = session_->client.view();
    const ModeDef& mode = def(view.mode);
    RunResult result{.board = {std::string(mode.id), session_->coop_run == view.run},
                     .score = {player_name(), static_cast<std::uint32_t>(std::max(view.score, 0)), view.wave,
                               profile::today()}};
    result.score.difficulty = mode.has_difficulty ? std::optional(view.difficulty) : std::nullopt;
    result.score.won = view.outcome == Outcome::won;
    const bool took_part = std::exchange(session_->played_run, std::nullopt) == view.run;
    // Leaving without scoring is not recorded, or every visit to a recovery point or a friend's game would
    // add a high score.
    const bool left_without_scoring =
        view.outcome == Outcome::running && view.score <= session_->score_at_join;
    if (took_part && !left_without_scoring && view.ranked && !options_.autoplay) {
        result.rank = profile_.add_score(result.board, result.score);
    }
    last_result_ = std::move(result);
}

void SessionManager::load_stored_recovery_point() {
    std::vector<std::string> warnings;
    recovery_point_ = load_recovery_point(options_.data_dir, warnings);
    for (std::string& warning : warnings) {
        profile_.add_warning(std::move(warning));
    }
}

} // namespace buckshot::app
