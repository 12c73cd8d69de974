#pragma once

#include "server/match/match.hpp"
#include "server/match/vote.hpp"
#include "server/net/connections.hpp"

namespace buckshot::server {

/// Carries out the host's controls for those who may use them, and runs the votes that stand in for a host.
/// common/protocol/controls.hpp has the rules. Each `lobby` is the server's state just now.
class HostControls {
public:
    /// `restart` begins a new run.
    HostControls(Match& match, Roster& roster, Connections& connections, std::function<void()> restart)
        : match_(match), roster_(roster), connections_(connections), restart_(std::move(restart)) {}

    /// Handles a player's request. Returns the answer, if it is refused.
    std::optional<Notice> request(const PlayerSlot& player, const Control& control, const Lobby& lobby,
                                  Instant now);
    std::optional<Notice> unban(const PlayerSlot& player, const std::string& name);
    void cast_ballot(PlayerId voter, bool yes);
    /// Carries out a control that applies. `by` is the player's name, or empty for the console or a vote.
    void apply(const Control& control, const std::string& by, Instant now);
    /// Ends a vote that is decided or no longer applies, and releases a start that no admin is left to
    /// release.
    void update(const Lobby& lobby, Instant now);

    [[nodiscard]] const std::optional<Vote>& vote() const { return vote_; }

private:
    std::optional<Notice> call_vote(const PlayerSlot& caller, const Control& control, Instant now);
    void ban(PlayerId id);

    Match& match_;
    Roster& roster_;
    Connections& connections_;
    std::function<void()> restart_;
    std::optional<Vote> vote_;
};

} // namespace buckshot::server
