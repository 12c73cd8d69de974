#pragma once

#include "common/game/state/saved_run.hpp"
#include "server/match/crew.hpp"

namespace buckshot::server {

/// Keeps the SavedRun of a server's campaign up to date, in memory. server/saves writes it to the disk.
///
/// The autosave is taken at the start of each wave and lull, and after each purchase. Within a wave only a
/// newcomer or a lost life changes it: the wave is played again after a resume, so it must not pay twice.
class Autosaver {
public:
    /// `started_with` are the server's settings when it started, before anyone chose a mode.
    explicit Autosaver(const MatchSettings& started_with);

    /// How `SavedRun::resume_with` names some match settings.
    static std::string describe(const MatchSettings& settings);

    [[nodiscard]] const std::string& started_with() const { return started_with_; }
    /// Call when the settings that the server would start with have changed.
    void set_started_with(const MatchSettings& settings);

    /// Takes up a saved run, which the next campaign continues if it starts from one of its checkpoints.
    void adopt(SavedRun run) { run_ = std::move(run); }
    /// Whether a run with these settings continues `run()`.
    [[nodiscard]] bool is_continued_by(const MatchSettings& settings) const;
    /// Call as a run of any mode starts. Any earlier campaign that it does not continue stays saved, but is
    /// no longer resumed unasked. Strangers to that campaign cannot change it in any way, and nor can
    /// practice: they continue a copy.
    void begin_run(const MatchSettings& settings, const Roster& roster);
    /// Call after each tick of a campaign. `newcomers` entered in that tick with no saved build.
    void update(const sim::World& world, const Events& events, std::span<const PlayerId> newcomers,
                Crew& crew, Roster& roster);

    /// The campaign that is being played, or was last played or adopted.
    [[nodiscard]] const std::optional<SavedRun>& run() const { return run_; }
    /// The runs that have changed since the last call.
    std::vector<SavedRun> take_changes();

private:
    std::string started_with_;
    std::optional<SavedRun> run_;
    std::vector<SavedRun> shelved_;
    bool changed_ = false;
    bool first_tick_ = false;
};

/// Whether these events include the purchase of a recovery point.
bool bought_recovery_point(const Events& events);

} // namespace buckshot::server
