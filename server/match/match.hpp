#pragma once

#include "server/match/autosaver.hpp"
#include "server/match/bots.hpp"
#include "server/match/dropouts.hpp"
#include "server/match/pause.hpp"
#include "server/match/ready_check.hpp"

#include <bitset>
#include <functional>
#include <map>

namespace buckshot::server {

/// Counters and peaks over all of a server's runs.
struct Totals {
    std::uint32_t runs = 0;
    std::uint64_t ticks = 0;
    std::uint64_t ticks_played = 0; ///< Excludes ticks after a run has ended.
    std::uint64_t kills = 0;
    std::size_t players_peak = 0;
    std::size_t monsters_peak = 0;
    std::bitset<entity_type_count> monsters_seen;
    std::bitset<entity_type_count> bosses_beaten;
};

/// The lifecycle of a server's runs: ready check, play, results, and the next ready check.
class Match {
public:
    enum class Chooser : std::uint8_t { nobody, player, console };

    explicit Match(const MatchSettings& settings) : settings_(settings), autosaver_(settings) {}

    /// Whether the ready check has passed, so that a run should start.
    bool should_start(const Roster& roster, Instant now);
    void start_run(Roster& roster);
    /// Leaves the run. If it is an unfinished campaign, the next run resumes it.
    void return_to_lobby();
    /// Simulates one tick with everyone on the roster. Appends the bots' input commands to `cmds`.
    void tick(Roster& roster, std::vector<sim::PlayerCmd>& cmds);

    /// Queues a player's market order for the next tick, which validates it.
    void order(PlayerId player, const Order& order);

    /// Queues a player's vote for the next tick, which validates it.
    void vote_for_road(PlayerId player, Road road) { road_votes_[player] = road; }

    /// The same for their answer to a Choice.
    void pick(PlayerId player, const Pick& pick) { picks_[player] = pick; }
    /// Queues the command that gives a player their hunter and gun.
    void equip(const PlayerSlot& slot);
    /// Whether the run has one person, who has a Choice to make.
    [[nodiscard]] bool is_lone_chooser(const Roster& roster) const;

    /// The operator sets the next run's mode. That run will not resume a saved one.
    void choose_mode(Mode mode);
    /// A player chooses the next run. A saved campaign that was on offer is resumed after all if they come
    /// back to its mode and difficulty. Choosing what is already chosen gives it up for good.
    void choose(Mode mode, Difficulty difficulty, int peril = 0, bool daily = false);
    /// A player types a seed for the next run only, which gives up a saved campaign that was on offer.
    void choose_seed(std::optional<Seed> seed);
    /// Whether the next run takes up the one that has just been won. Choosing another run cancels this.
    void choose_to_go_on(bool go_on) { goes_on_ = go_on && go_on_state() != GoOnState::impossible; }
    [[nodiscard]] GoOnState go_on_state() const;
    /// Replaces the system's calendar, by which the daily hunt changes.
    void set_calendar(std::function<Day()> today) { today_ = std::move(today); }
    /// Sets the next run's mode, unless someone has chosen it or it continues a campaign. Returns whether it
    /// did.
    bool suggest_mode(Mode mode);
    /// Replaces the next run's settings, unless they are to resume a campaign that is still wanted.
    /// With `keep_mode`, its mode stays as it was last chosen.
    void reconfigure(const MatchSettings& settings, bool keep_mode);
    /// Makes the next run continue a saved campaign, which must not be empty, with the bots that it had.
    void resume(const SavedRun& saved, Roster& roster);

    /// The next run's settings.
    [[nodiscard]] const MatchSettings& settings() const { return settings_; }
    /// The same, with what its mode, peril or daily hunt imply.
    [[nodiscard]] MatchSettings next_settings() const;
    /// The seed that was typed for the next run, or else the operator's. Empty for a random one.
    [[nodiscard]] std::optional<Seed> next_seed() const;
    /// Who has chosen the next run since the last one started.
    [[nodiscard]] Chooser chooser() const { return chooser_; }
    [[nodiscard]] MatchPhase phase() const { return phase_; }
    [[nodiscard]] ReadyCheck& ready_check() { return ready_check_; }
    [[nodiscard]] const ReadyCheck& ready_check() const { return ready_check_; }
    [[nodiscard]] Pause& pause() { return pause_; }
    [[nodiscard]] const Pause& pause() const { return pause_; }
    [[nodiscard]] Autosaver& autosaver() { return autosaver_; }
    /// Where the next run goes on from, if it continues a campaign.
    [[nodiscard]] std::optional<ResumePoint> resume_point() const;
    /// Whether the next run resumes the autosave of the run `id`.
    [[nodiscard]] bool will_resume(RunId id) const;
    /// These three describe the latest run.
    [[nodiscard]] RunId run_id() const { return run_id_; }
    [[nodiscard]] bool resumed() const { return world_ && world_->settings.resume; }
    [[nodiscard]] bool retried() const { return retried_; }
    /// The latest run, which is kept for the report after its players have gone.
    [[nodiscard]] const std::optional<sim::World>& world() const { return world_; }
    /// The name of one of its players. Empty until they have been in it for a tick.
    [[nodiscard]] std::string name_of(PlayerId id) const { return names_.contains(id) ? names_.at(id) : ""; }
    /// The last builds of those who have left the latest run.
    [[nodiscard]] const std::map<PlayerId, Build>& builds_of_leavers() const { return leavers_; }
    /// The events of the last tick.
    [[nodiscard]] const Events& events() const { return events_; }
    [[nodiscard]] const Totals& totals() const { return totals_; }

private:
    void remember_leaver(const sim::Player& player);
    /// Queues the commands that make the world's players match the roster.
    void sync_roster(Roster& roster);
    void begin_world(Roster& roster);
    /// Queues the command that gives a player their saved build, if there is one.
    void enter_crew(const PlayerSlot& slot);
    /// A player's build, which may still be waiting for the next tick to restore it.
    [[nodiscard]] Crew::SavedPlayer build_of(const sim::Player& player, const sim::World& world) const;
    void offer(const Checkpoint& point);
    void restore_crew(const Roster& roster);
    [[nodiscard]] bool is_crew_missing(const Roster& roster) const;
    void update_totals();
    void end_run(Roster& roster);

    MatchSettings settings_;
    Chooser chooser_ = Chooser::nobody;
    std::optional<Checkpoint> passed_over_; ///< On offer, but the players have chosen another run for now.
    MatchPhase phase_ = MatchPhase::waiting;
    ReadyCheck ready_check_;
    Pause pause_;
    std::optional<sim::World> world_;
    RunId run_id_ = RunId::none;
    bool retried_ = false;
    Autosaver autosaver_;
    Crew crew_;
    std::map<PlayerId, std::string> names_;
    std::map<PlayerId, Build> leavers_;
    Dropouts dropouts_;
    std::vector<PlayerId> newcomers_;     ///< Those who enter in the next tick with no saved build.
    std::vector<sim::Command> commands_;  ///< For the next tick.
    std::map<PlayerId, Order> orders_;    ///< For the next tick, at most one for each player.
    std::map<PlayerId, Road> road_votes_; ///< The same.
    std::map<PlayerId, Pick> picks_;      ///< The same.
    bool goes_on_ = false;
    std::function<Day()> today_ = [] { return day_of(std::chrono::system_clock::now()); };
    Bots bots_;
    Events events_;
    Totals totals_;
};

} // namespace buckshot::server
