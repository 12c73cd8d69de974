#pragma once

#include "server/match/roster.hpp"

#include <map>

namespace buckshot::server {

/// A vote on one of the host's controls, which needs more than half of the voters.
///
/// The voters are the people who were connected when it was called, one for each identity, less any who give
/// up their seats. So nobody can join, pick up another gamepad or start a second copy of the game to swing
/// it. A restart would cost those who are redialling their run, so they count too. Not voting counts as no,
/// except that a pause ends if nobody objects: otherwise one player who had walked away could keep it going
/// for ever.
class Vote {
public:
    static constexpr Duration duration = 30s;
    /// How long the caller of a vote that failed must wait to call another.
    static constexpr Duration cooldown = 30s;

    enum class Result : std::uint8_t { open, passed, failed };

    /// The caller votes yes, and the machine of a kick's target no.
    Vote(const Control& control, const PlayerSlot& caller, const Roster& roster, Instant now);

    /// Ignores anyone who is not a voter. A voter may change their mind.
    void cast(PlayerId voter, bool yes);
    /// Forgets voters who have left, and counts the ballots.
    Result count(Roster& roster, Instant now);

    [[nodiscard]] const Control& control() const { return control_; }
    [[nodiscard]] const IdentityKey& caller() const { return caller_; }
    [[nodiscard]] Ballot ballot_of(PlayerId player) const;
    [[nodiscard]] VoteStatus status(Instant now) const;

private:
    [[nodiscard]] int needed() const;
    [[nodiscard]] int tally(Ballot ballot) const;

    Control control_;
    IdentityKey caller_;
    Instant ends_;
    std::map<PlayerId, Ballot> ballots_;
};

} // namespace buckshot::server
