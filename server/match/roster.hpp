#pragma once

#include "common/base/token_bucket.hpp"
#include "common/net/address.hpp"
#include "common/protocol/messages.hpp"

namespace buckshot::server {

/// A player's entry in the roster. It outlives a dropped connection, so that the player can rejoin.
struct PlayerSlot {
    LobbyPlayer player;
    RejoinToken token{};
    Ip address;
    bool silent = false; ///< No packet has arrived recently, so the player is marked as away.
    Instant dropped;     ///< When `player.connected` last became false.
    /// Rate limit shared by chat, map pings and renames. Kept here, so that reconnecting does not refill it.
    TokenBucket chat_limit{1, 6};
};

/// The player slots: connected humans, humans who may rejoin, and bots in the remaining slots.
class Roster {
public:
    Roster(int max_players, int bots);

    /// Adds a slot for a new human player, replacing a bot if necessary. Returns null if humans fill every
    /// slot.
    PlayerSlot* admit(std::string_view name);
    void remove(PlayerId id);
    /// Sets a slot's name, and appends a number if another player has that name.
    void rename(PlayerSlot& slot, std::string_view name);

    [[nodiscard]] PlayerSlot* find(PlayerId id);
    [[nodiscard]] PlayerSlot* find(const RejoinToken& token);
    [[nodiscard]] std::span<PlayerSlot> slots() { return slots_; }
    [[nodiscard]] std::span<const PlayerSlot> slots() const { return slots_; }
    [[nodiscard]] int max_players() const { return max_players_; }
    /// Includes disconnected players whose slots are held.
    [[nodiscard]] int human_count() const;
    /// The connected human who joined first.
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
