#pragma once

#include "server/match/roster.hpp"
#include "server/sim/commands.hpp"

#include <map>

namespace buckshot::server {

/// Tracks whose build is whose in a campaign. A build that is not in play, because its owner has left or has
/// not yet come back to a resumed run, waits here for the player with its key.
class Crew {
public:
    using SavedPlayer = Checkpoint::SavedPlayer;

    Crew() = default;
    explicit Crew(std::vector<SavedPlayer> saved) : absent_(std::move(saved)) {}

    /// Notes that the slot's player is in the run. Returns their build, if one was waiting.
    std::optional<SavedPlayer> enter(const PlayerSlot& slot);
    /// Gives the only human's build to `slot`, if it has no key or `any_key` is set. Call before `enter`.
    void assign_only_build(const PlayerSlot& slot, bool any_key);
    /// Keeps the build of a player who is about to leave the run, if they are human.
    void leave(PlayerId id, SavedPlayer saved);
    /// Forgets the absent players' offers, when their lull has ended.
    void close_stalls();

    /// The build of a player in the run, with their name and key.
    [[nodiscard]] SavedPlayer build_of(const sim::World& world, const sim::Player& player,
                                       Roster& roster) const;
    /// Every build: those in the run, then the absent, up to the limit of a checkpoint.
    [[nodiscard]] std::vector<SavedPlayer> builds(const sim::World& world, Roster& roster) const;

private:
    struct Owner {
        std::string name; ///< When they entered. The roster has any later name.
        std::optional<IdentityKey> key;
    };

    std::map<PlayerId, Owner> owners_;
    std::vector<SavedPlayer> absent_; ///< The latest to leave is first.
};

/// Whether anyone on the roster has a build in `point`. If it goes by name, or the server's own host is here
/// and so has chosen it, it counts as theirs.
bool has_any_of(const Roster& roster, const Checkpoint& point);

} // namespace buckshot::server
