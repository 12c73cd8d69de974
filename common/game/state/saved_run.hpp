#pragma once

#include "common/base/assert.hpp"
#include "common/game/state/match_settings.hpp"
#include "common/game/state/run_id.hpp"

namespace buckshot {

/// What kind of server a run was played on. One kind never writes to another kind's saves.
enum class SaveKind : std::uint8_t { solo, hosted, dedicated, count };

/// All that is stored about one campaign.
struct SavedRun {
    RunId id = RunId::none;
    /// For a copy of another save, the id that the run was first saved under.
    std::optional<RunId> copy_of;
    std::optional<SaveKind> kind; ///< Unknown for version 1's recovery point.
    std::chrono::system_clock::time_point saved_at;
    int bots = 0;
    bool practice = false;
    bool retried = false; ///< The run has gone back to a recovery point at least once.
    /// A server that starts with one of these match settings resumes `autosave` by itself. It is emptied when
    /// the players choose another game instead.
    std::vector<std::string> resume_with;
    /// Where the run stands. It is written without being asked for, and ends with the run, won or lost.
    std::optional<Checkpoint> autosave;
    /// The recovery point that was last bought, from which a lost run can be retried.
    std::optional<Checkpoint> recovery;

    /// The id by which players and high scores know the run.
    [[nodiscard]] RunId first_id() const { return copy_of.value_or(id); }
    /// Makes this a copy, which is stored apart from the original.
    void fork(RunId new_id) {
        copy_of = first_id();
        id = new_id;
    }
    [[nodiscard]] bool empty() const { return !autosave && !recovery; }
    /// Where the run goes on from. It must not be empty.
    [[nodiscard]] const Checkpoint& point() const {
        const std::optional<Checkpoint>& latest = autosave ? autosave : recovery;
        BUCKSHOT_ASSERT(latest.has_value());
        return *latest;
    }
    bool operator==(const SavedRun&) const = default;
};

} // namespace buckshot
