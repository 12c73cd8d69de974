#pragma once

#include "common/base/token_bucket.hpp"
#include "common/net/address.hpp"
#include "common/protocol/messages.hpp"

namespace buckshot::server {

/// A place on the server, which outlives a dropped connection.
struct PlayerSlot {
    LobbyPlayer player;
    RejoinToken token{};
    Ip address;
    bool silent = false;
    Instant dropped; ///< When `player.connected` last became false.
    /// Chat, markers and new names. Kept here, so that reconnecting does not refill it.
    TokenBucket chat_limit{1, 6};
};

/// Who has a place: people, those who may come back, and bots in the places that are left.
class Roster {
public:
    Roster(int max_players, int bots);

    /// A seat for a new person, taken from a bot if need be. Null if people hold them all.
    PlayerSlot* admit(std::string_view name);
    void remove(PlayerId id);
    /// Gives a seat the name, with a number after it if someone else has it.
    void rename(PlayerSlot& slot, std::string_view name);

    [[nodiscard]] PlayerSlot* find(PlayerId id);
    [[nodiscard]] PlayerSlot* find(const RejoinToken& token);
    [[nodiscard]] std::span<PlayerSlot> slots() { return slots_; }
    [[nodiscard]] std::span<const PlayerSlot> slots() const { return slots_; }
    [[nodiscard]] int max_players() const { return max_players_; }
    /// Connected or not.
    [[nodiscard]] int human_count() const;
    /// The connected person who has been here longest.
    [[nodiscard]] PlayerId leader() const;

private:
    PlayerSlot& add(std::string_view name);
    void fill_with_bots();

    int max_players_;
    int bots_;
    std::uint32_t last_id_ = 0;
    std::vector<PlayerSlot> slots_;
};

} // namespace buckshot::server
