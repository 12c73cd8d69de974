#pragma once

#include "client/net/player_report.hpp"
#include "client/profile/profile.hpp"
#include "client/session/client_options.hpp"
#include "client/session/game_session.hpp"
#include "client/session/local_roster.hpp"
#include "client/session/run_result.hpp"
#include "common/platform/thread.hpp"

#include <nlohmann/json.hpp>

namespace buckshot::app {

/// Starts and ends game sessions, one at a time, and records their results in the player's profile.
class SessionManager {
public:
    /// Starts the session that `options` asks for, if any. Throws a RuntimeError if it cannot.
    /// `profile` and `network` must outlive the manager.
    SessionManager(ClientOptions options, profile::Profile& profile, const Network& network,
                   EmbeddedServer::Drive drive);

    // These three throw a RuntimeError if a socket cannot be opened, and `host` a UsageError if bans.toml
    // cannot be read.
    void play_solo(const MatchSettings& match, const std::optional<SavedRun>& resume = {});
    void host(ListenSettings listen, const MatchSettings& match, const std::optional<SavedRun>& resume = {});
    void join(const JoinTarget& server, const std::string& password, bool spectate = false);
    /// Accepts that `server` now has `key`, and joins it as the last `join` tried to.
    void trust_and_join(const Endpoint& server, const IdentityKey& key, const std::string& password);

    /// Advances the session by one frame, and stores the score when a run ends.
    void update(Instant now, const PerLocalPlayer<Intent>& intents);
    /// Asks for `end` to be called after this frame, when no screen is using the session.
    void leave() { leaving_ = true; }
    [[nodiscard]] bool leaving() const { return leaving_; }
    /// Stores the score of an unfinished run, and leaves the server.
    void end();
    /// The game's own server stops on another thread, as it waits for its last save. Call `poll_closing` once
    /// a frame, to bring `saved_runs` up to date when it has. `finish_closing` waits for that.
    void poll_closing() { closer_.poll(); }
    void finish_closing() { closer_.finish(); }

    /// The range is a solo session of its own. One that is between runs stays connected behind it, and calls
    /// `leave` when it moves on. Like `leave`, `ask_for_range` waits until no screen is using the session.
    void ask_for_range() { wants_range_ = true; }
    [[nodiscard]] bool wants_range() const { return wants_range_; }
    void enter_range();
    void leave_range();
    [[nodiscard]] bool on_range() const { return range_ != nullptr; }

    /// The session on the screen, which may be the range. Null between sessions.
    [[nodiscard]] GameSession* session() const { return range_ ? range_.get() : session_.get(); }
    /// The same, but never the range.
    [[nodiscard]] GameSession* real_session() const { return session_.get(); }
    /// Whether the run on the screen may earn achievements and a high score.
    [[nodiscard]] bool run_is_ranked() const;
    /// The --report data of the current session, or else of the last one.
    [[nodiscard]] JsonObject report() const;
    /// Why the server named by --connect did not let the player in. The program then exits, which a page
    /// cannot.
    [[nodiscard]] const std::optional<std::string>& join_error() const { return join_error_; }
    /// Whether there is a `join_error`, and the flags say that nobody is at the window to be asked about it.
    [[nodiscard]] bool join_is_scripted() const {
        return join_error_ && (options_.quit_after_seconds || options_.autoplay || options_.start);
    }

    /// What the HOST A GAME screen starts with: the flags that were given, or else what it was last left
    /// with.
    [[nodiscard]] ListenSettings hosting_choices() const;
    /// Keeps what that screen sets, for `hosting_choices`.
    void remember_hosting(const ListenSettings& listen);

    /// Settings for a new run of `mode`, with the flags that apply to it.
    [[nodiscard]] MatchSettings new_match(Mode mode) const;
    /// The saved campaigns, newest first, as they were when the last session ended.
    [[nodiscard]] const std::vector<SavedRun>& saved_runs() const { return saved_runs_; }
    /// Settings to resume a saved campaign with.
    [[nodiscard]] MatchSettings continued_match() const;
    /// Whether the player has yet to see the campaign's opening, and no flag skips it.
    [[nodiscard]] bool should_show_intro() const;

    /// The date of the daily hunt.
    [[nodiscard]] Day today() const { return calendar_(); }
    /// Replaces the system's calendar, here and in the servers that are started from now on.
    void set_calendar(std::function<Day()> calendar) { calendar_ = std::move(calendar); }
    /// The highest peril on offer: the highest that is open, or that of --peril.
    [[nodiscard]] int highest_peril() const;

    [[nodiscard]] Loadouts& loadouts() { return loadouts_; }
    [[nodiscard]] const Loadouts& loadouts() const { return loadouts_; }
    [[nodiscard]] LocalRoster& roster() { return roster_; }
    [[nodiscard]] const LocalRoster& roster() const { return roster_; }
    /// These two are about the first player.
    [[nodiscard]] const std::string& player_name() const { return roster_.name(0); }
    void rename(std::string_view name) { roster_.rename(0, name); }
    [[nodiscard]] const RunResult& last_result() const { return last_result_; }
    /// Stores the last result under the player's current name.
    void rename_last_result();

    [[nodiscard]] const ClientOptions& options() const { return options_; }
    [[nodiscard]] bool in_page() const { return options_.page != nullptr; }
    /// What --connect or the page's address named, even after that session has ended.
    [[nodiscard]] const std::optional<JoinTarget>& first_target() const { return first_target_; }
    [[nodiscard]] const Network& network() const { return network_; }

private:
    void begin(std::unique_ptr<GameSession> session);
    [[nodiscard]] JoinSettings join_settings(std::string server_label) const;
    /// Stores the score of the run that has just ended or is being left, once, if it counts.
    void record_run();
    void update_range(Instant now, const PerLocalPlayer<Intent>& intents);
    void update_real_session(Instant now, const PerLocalPlayer<Intent>& intents);
    /// Whether the player has earned a high score with the run in view, should it be good enough.
    [[nodiscard]] bool run_counts() const;
    void store(RunResult& result);
    void on_admitted();
    [[nodiscard]] ServerStorage server_storage(const std::optional<SavedRun>& resume) const;
    void list_saved_runs();
    void close(std::unique_ptr<EmbeddedServer> server);
    void add_warnings(std::vector<std::string> warnings);
    /// If the stored identity cannot be read, the game still plays, under one that lasts until it exits.
    void load_identity();

    ClientOptions options_;
    std::optional<JoinTarget> first_target_ = options_.connect;
    profile::Profile& profile_;
    const Network& network_;
    EmbeddedServer::Drive drive_;
    std::function<Day()> calendar_ = [] { return day_of(std::chrono::system_clock::now()); };
    Loadouts loadouts_;
    LocalRoster roster_;
    IdentitySecret secret_;
    std::vector<SavedRun> saved_runs_;
    std::unique_ptr<GameSession> session_;
    std::unique_ptr<GameSession> range_;
    RunResult last_result_;
    JsonObject last_report_ = unjoined_report();
    std::optional<std::string> join_error_;
    bool joined_to_watch_ = false; ///< What the last `join` asked for.
    bool leaving_ = false;
    bool wants_range_ = false;
    BackgroundWorker closer_;
};

} // namespace buckshot::app
