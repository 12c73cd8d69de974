#pragma once

#include "common/base/token_bucket.hpp"
#include "common/net/address.hpp"
#include "common/protocol/messages.hpp"

#include <deque>

namespace buckshot::server {

/// A player's seat. It outlives a dropped connection, so that the player can rejoin.
struct PlayerSlot {
    static constexpr std::size_t max_muted = 64;

    LobbyPlayer player;
    IdentityKey key; ///< Whose seat it is. All zeros for a bot.
    InstanceId instance{};
    SeatId seat{};
    Ip address;
    bool local = false;  ///< The player is in the server's own process, and so is its host.
    bool silent = false; ///< No packet has arrived recently, so the player is marked as away.
    Instant dropped;     ///< When `player.connected` last became false.
    Instant last_active; ///< When the player last did something, or last had nothing to do.
    Instant next_vote;   ///< The earliest time at which the player may call a vote.
    /// The players whose chat and map pings this player does not get, the latest muted last.
    std::vector<IdentityKey> muted;
    // The rate limits are kept here, so that reconnecting does not refill them.
    TokenBucket chat_limit{1, 6}; ///< Shared by chat, map pings and renames.
    TokenBucket control_limit{4, 20};

    [[nodiscard]] bool is_present_person() const { return !player.bot && player.connected; }
    [[nodiscard]] bool away() const { return silent || !player.connected; }
    [[nodiscard]] bool has_muted(const PlayerSlot& other) const {
        return &other != this && std::ranges::count(muted, other.key) > 0;
    }
};

/// The seats: connected humans, humans who may rejoin, and bots in the remaining seats.
class Roster {
public:
    static constexpr std::size_t max_departed = 32;

    Roster(int max_players, int bots);

    /// Adds a slot for a new human player, replacing a bot if necessary. Returns null if humans fill every
    /// slot.
    PlayerSlot* admit(std::string_view name, const IdentityKey& key);
    void remove(PlayerId id);
    /// Sets a slot's name, and appends a number if another player has a name that looks like it.
    void rename(PlayerSlot& slot, std::string_view name);
    /// A bot that has this colour gets the slot's old one. No human may have it.
    void set_color(PlayerSlot& slot, std::uint8_t color_index);
    void give_lead(PlayerId id) { chosen_leader_ = id; }

    /// Sets how many bots play, as far as humans leave room for them.
    void set_bots(int bots);
    /// Removes the bot `id`, or the latest bot if there is none with that id.
    void remove_bot(PlayerId id);
    /// Humans who are over a lower limit keep their seats.
    void set_max_players(int max_players);

    [[nodiscard]] PlayerSlot* find(PlayerId id);
    [[nodiscard]] std::span<PlayerSlot> slots() { return slots_; }
    [[nodiscard]] std::span<const PlayerSlot> slots() const { return slots_; }
    /// The humans who have left most recently, oldest first.
    [[nodiscard]] const std::deque<PlayerSlot>& departed() const { return departed_; }
    [[nodiscard]] int max_players() const { return max_players_; }
    /// Includes disconnected players whose slots are held.
    [[nodiscard]] int human_count() const;
    [[nodiscard]] int bot_count() const;
    /// As given to `set_bots`, which may be more than there is room for.
    [[nodiscard]] int bots_wanted() const { return bots_; }
    /// Of the connected humans: the one who was given the lead, or else the first admin, or else the first.
    [[nodiscard]] PlayerId leader() const;

private:
    PlayerSlot& add(std::string_view name);
    /// Adds and removes bots until they fill the seats that they should, leaving `spare_seats` empty.
    void seat_bots(int spare_seats = 0);

    int max_players_;
    int bots_;
    std::uint32_t last_id_ = 0;
    PlayerId chosen_leader_ = PlayerId::none;
    std::vector<PlayerSlot> slots_;
    std::deque<PlayerSlot> departed_;
};

} // namespace buckshot::server
