#pragma once

#include "server/host/bots.hpp"
#include "server/host/roster.hpp"

#include <bitset>

namespace buckshot::host {

/// Counters and peaks over all of a server's runs.
struct Totals {
    std::uint32_t runs = 0;
    std::uint64_t ticks = 0;
    std::uint64_t ticks_played = 0; ///< Less those after a run had ended.
    std::uint64_t kills = 0;
    std::size_t players_peak = 0;
    std::size_t monsters_peak = 0;
    std::bitset<monster_kind_count> monsters_seen;
};

/// One run after another, each begun by a ready check.
class Match {
public:
    static constexpr Duration ready_check_time = 20s;

    explicit Match(const MatchSettings& settings) : settings_(settings) {}

    /// Whether everyone is ready, or someone has been for long enough.
    bool ready_check(const Roster& roster, Instant now);
    void start_run(Roster& roster);
    void return_to_lobby() { phase_ = Phase::waiting; }
    /// Plays a tick with everyone on the roster. Adds the bots' inputs to the people's.
    void tick(Roster& roster, std::vector<sim::PlayerInput>& inputs);

    /// For the next run.
    void choose_mode(Mode mode) { settings_.mode = mode; }
    void choose_difficulty(Difficulty difficulty) { settings_.difficulty = difficulty; }

    [[nodiscard]] const MatchSettings& settings() const { return settings_; }
    [[nodiscard]] Phase phase() const { return phase_; }
    /// 0 while nobody is ready.
    [[nodiscard]] int seconds_to_start(Instant now) const;
    /// The latest run, which is kept for the report after its players have gone.
    [[nodiscard]] const std::optional<sim::World>& world() const { return world_; }
    /// Of the last tick.
    [[nodiscard]] const Events& events() const { return events_; }
    [[nodiscard]] const Totals& totals() const { return totals_; }

private:
    void follow_roster(Roster& roster);
    void count();
    void end_run(Roster& roster);

    MatchSettings settings_;
    Phase phase_ = Phase::waiting;
    std::optional<Instant> first_ready_;
    std::optional<sim::World> world_;
    Bots bots_;
    Events events_;
    Totals totals_;
};

} // namespace buckshot::host
