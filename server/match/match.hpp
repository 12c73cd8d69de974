#pragma once

#include "server/match/bots.hpp"
#include "server/match/roster.hpp"

#include <bitset>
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
    static constexpr Duration ready_check_time = 20s;

    explicit Match(const MatchSettings& settings) : settings_(settings) {}

    /// Whether to start a run: every connected human is ready, or someone has been for `ready_check_time`.
    bool ready_check(const Roster& roster, Instant now);
    void start_run(Roster& roster);
    void return_to_lobby() { phase_ = MatchPhase::waiting; }
    /// Simulates one tick with everyone on the roster. Appends the bots' input commands to `cmds`.
    void tick(Roster& roster, std::vector<sim::PlayerCmd>& cmds);

    /// Queues a player's market order for the next tick, which validates it.
    void order(PlayerId player, const Order& order);

    /// Sets the next run's mode. That run will not resume a recovery point.
    void choose_mode(Mode mode);
    void choose_difficulty(Difficulty difficulty) { settings_.difficulty = difficulty; }

    [[nodiscard]] const MatchSettings& settings() const { return settings_; }
    [[nodiscard]] MatchPhase phase() const { return phase_; }
    /// 0 while nobody is ready.
    [[nodiscard]] int seconds_to_start(Instant now) const;
    /// The latest run, which is kept for the report after its players have gone.
    [[nodiscard]] const std::optional<sim::World>& world() const { return world_; }
    /// The events of the last tick.
    [[nodiscard]] const Events& events() const { return events_; }
    [[nodiscard]] const Totals& totals() const { return totals_; }
    /// Whether a recovery point was bought in the last tick. If so, `settings().resume` holds it.
    [[nodiscard]] bool made_recovery_point() const;

private:
    /// Queues the commands that make the world's players match the roster.
    void sync_roster(Roster& roster);
    /// Restores the unclaimed saved player with the slot's name, or the first unclaimed one if `ignore_name`.
    void claim_saved_player(const PlayerSlot& slot, bool ignore_name);
    void restore_team(const Roster& roster);
    void make_recovery_point(Roster& roster);
    void update_totals();
    void end_run(Roster& roster);

    MatchSettings settings_;
    MatchPhase phase_ = MatchPhase::waiting;
    std::optional<Instant> first_ready_;
    std::optional<sim::World> world_;
    /// Saved players from the resumed recovery point that nobody has claimed yet.
    std::vector<Checkpoint::SavedPlayer> unclaimed_;
    std::vector<sim::Command> commands_; ///< For the next tick.
    std::map<PlayerId, Order> orders_;   ///< For the next tick, at most one for each player.
    Bots bots_;
    Events events_;
    Totals totals_;
};

} // namespace buckshot::server
