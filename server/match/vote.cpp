#include "server/match/vote.hpp"

#include <set>

namespace buckshot::server {

Vote::Vote(const Control& control, const PlayerSlot& caller, const Roster& roster, Instant now)
    : control_(control),
      caller_(caller.key),
      ends_(now + duration),
      ballots_{{caller.player.id, Ballot::yes}} {
    std::set<IdentityKey> keys{caller.key};
    const auto target = std::ranges::find(roster.slots(), control.target,
                                          [](const PlayerSlot& slot) { return slot.player.id; });
    for (const PlayerSlot& slot : roster.slots()) {
        const bool has_a_say =
            slot.is_present_person() || (!slot.player.bot && control.kind == ControlKind::restart);
        if (has_a_say && keys.insert(slot.key).second) {
            const bool is_target = control.kind == ControlKind::kick && target != roster.slots().end() &&
                                   slot.key == target->key;
            ballots_[slot.player.id] = is_target ? Ballot::no : Ballot::undecided;
        }
    }
}

void Vote::cast(PlayerId voter, bool yes) {
    if (const auto ballot = ballots_.find(voter); ballot != ballots_.end()) {
        ballot->second = yes ? Ballot::yes : Ballot::no;
    }
}

Vote::Result Vote::count(Roster& roster, Instant now) {
    std::erase_if(ballots_, [&roster](const auto& ballot) { return roster.find(ballot.first) == nullptr; });
    const bool unopposed_resume =
        control_.kind == ControlKind::resume && now >= ends_ && tally(Ballot::no) == 0;
    if (tally(Ballot::yes) >= needed() || unopposed_resume) {
        return Result::passed;
    }
    const bool can_pass = tally(Ballot::yes) + tally(Ballot::undecided) >= needed();
    return can_pass && now < ends_ ? Result::open : Result::failed;
}

Ballot Vote::ballot_of(PlayerId player) const {
    const auto ballot = ballots_.find(player);
    return ballot == ballots_.end() ? Ballot::none : ballot->second;
}

VoteStatus Vote::status(Instant now) const {
    return {control_, static_cast<std::uint8_t>(needed()),
            static_cast<std::uint8_t>(std::chrono::ceil<std::chrono::seconds>(ends_ - now).count())};
}

int Vote::needed() const {
    // One player alone can never remove another.
    const int fewest = control_.kind == ControlKind::kick ? 2 : 1;
    return std::max(static_cast<int>(ballots_.size()) / 2 + 1, fewest);
}

int Vote::tally(Ballot ballot) const {
    return static_cast<int>(
        std::ranges::count_if(ballots_, [ballot](const auto& each) { return each.second == ballot; }));
}

} // namespace buckshot::server
