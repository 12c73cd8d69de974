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
    std::uint64_t ticks_played = 0; ///< Less those after a run had ended.
    std::uint64_t kills = 0;
    std::size_t players_peak = 0;
    std::size_t monsters_peak = 0;
    std::bitset<entity_type_count> monsters_seen;
    std::bitset<entity_type_count> bosses_beaten;
};

/// One run after another, each begun by a ready check.
class Match {
public:
    static constexpr Duration ready_check_time = 20s;

    explicit Match(const MatchSettings& settings) : settings_(settings) {}

    /// Whether everyone is ready, or someone has been for long enough.
    bool ready_check(const Roster& roster, Instant now);
    void start_run(Roster& roster);
    void return_to_lobby() { phase_ = MatchPhase::waiting; }
    /// Plays a tick with everyone on the roster. Adds the bots' inputs to the people's.
    void tick(Roster& roster, std::vector<sim::PlayerCmd>& cmds);

    /// Leaves a player's order for the market to check.
    void order(PlayerId player, const Order& order);

    /// For the next run, which then resumes no recovery point.
    void choose_mode(Mode mode);
    void choose_difficulty(Difficulty difficulty) { settings_.difficulty = difficulty; }

    [[nodiscard]] const MatchSettings& settings() const { return settings_; }
    [[nodiscard]] MatchPhase phase() const { return phase_; }
    /// 0 while nobody is ready.
    [[nodiscard]] int seconds_to_start(Instant now) const;
    /// The latest run, which is kept for the report after its players have gone.
    [[nodiscard]] const std::optional<sim::World>& world() const { return world_; }
    /// Of the last tick.
    [[nodiscard]] const Events& events() const { return events_; }
    [[nodiscard]] const Totals& totals() const { return totals_; }
    /// Whether a recovery point was bought in the last tick. The settings resume it from then on.
    [[nodiscard]] bool made_recovery_point() const;

private:
    /// Queues the commands that make the world's players match the roster.
    void sync_roster(Roster& roster);
    /// Gives a player the saved hunter of their name, or else the first that is left if `any`.
    void claim_saved_player(const PlayerSlot& slot, bool any);
    void restore_team(const Roster& roster);
    void make_recovery_point(Roster& roster);
    void update_totals();
    void end_run(Roster& roster);

    MatchSettings settings_;
    MatchPhase phase_ = MatchPhase::waiting;
    std::optional<Instant> first_ready_;
    std::optional<sim::World> world_;
    /// Those of the recovery point that this run resumed, whom no player has become yet.
    std::vector<RecoveryPoint::SavedPlayer> unclaimed_;
    std::vector<sim::Command> commands_; ///< For the next tick.
    std::map<PlayerId, Order> orders_;   ///< For the next tick, at most one for each player.
    Bots bots_;
    Events events_;
    Totals totals_;
};

} // namespace buckshot::server
