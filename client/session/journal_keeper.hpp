#pragma once

#include "client/profile/profile.hpp"
#include "client/view/view.hpp"

namespace buckshot::app {

/// Writes into the journal what the local players meet, find and do during one session.
///
/// The server's records are running totals, so only their growth is added. What a record held when it first
/// arrived was played earlier, and is in the journal already. With several players, what each did is added
/// up, and what they share is taken from the first: the run, its time, its win and the bosses beaten. A
/// spectator adds nothing. A won run that goes on has a new number but the same totals, and is not won again.
class JournalKeeper {
public:
    /// Call once a frame.
    void update(Instant now, const View& view, profile::Profile& profile);

private:
    /// How much of one player's record is in the journal.
    struct Counted {
        PlayerId player = PlayerId::none;
        RunRecord record;
        bool complete = false;
        bool won_before = false; ///< The run had been won when the record arrived.
    };

    /// Adds to `news` what is new in the player's record, which must have arrived. Returns true, once, when
    /// the run has ended.
    bool count(const View& view, const LocalPlayerView& player, profile::Journal& news);

    std::uint32_t run_ = 0;
    std::vector<Counted> counted_;
    std::optional<Instant> last_save_;
};

} // namespace buckshot::app
