#pragma once

#include "common/base/token_bucket.hpp"
#include "common/net/address.hpp"
#include "common/protocol/messages.hpp"

#include <deque>

namespace buckshot::server {

/// A player's or a spectator's seat. A player's outlives a dropped connection, so that they can rejoin.
struct PlayerSlot {
    static constexpr std::size_t max_muted = 64;

    LobbyPlayer player;
    IdentityKey key; ///< Of the player's machine. All zeros for a bot.
    LocalIndex local_index = 0;
    InstanceId instance{};
    SeatId seat{}; ///< The same for all the players of one machine.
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
    TokenBucket join_limit{0.2F, 9}; ///< On extra players, each of whom is announced to everyone.

    Relics locked_relics;

    void set_kit(const Kit& kit) {
        player.loadout = kit.loadout;
        locked_relics = kit.locked;
    }
    /// Whose build this player gets in a saved campaign.
    [[nodiscard]] IdentityKey save_key() const { return local_player_key(key, local_index); }
    [[nodiscard]] bool is_present_person() const { return !player.bot && player.connected; }
    [[nodiscard]] bool away() const { return silent || !player.connected; }
    [[nodiscard]] bool has_muted(const PlayerSlot& other) const {
        return other.seat != seat && std::ranges::count(muted, other.key) > 0;
    }
};

/// The seats: connected humans, humans who may rejoin, and bots in the remaining seats. Spectators are
/// in a list of their own, and count against no limit but `max_spectators`.
///
/// Adding or removing anyone may move every slot.
class Roster {
public:
    static constexpr std::size_t max_departed = 32;

    Roster(int max_players, int bots);

    /// Adds a slot for a new human player, replacing a bot if necessary. Returns null if humans fill every
    /// slot.
    PlayerSlot* admit(std::string_view name, const IdentityKey& key);
    /// The same for an extra player at the machine of `first`.
    PlayerSlot* admit_extra(std::string_view name, const PlayerSlot& first, LocalIndex index);
    PlayerSlot* admit_spectator(std::string_view name, const IdentityKey& key);
    /// Makes a spectator a player with the same id. Returns false if humans fill every slot.
    bool promote(PlayerId spectator);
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

    /// Finds a player or a spectator.
    [[nodiscard]] PlayerSlot* find(PlayerId id);
    /// The player at `index` of the machine that has `seat`, if there is one.
    [[nodiscard]] PlayerSlot* find_at_machine(SeatId seat, LocalIndex index);
    /// Whether `id` is an extra player at the machine of `first`. Their seat may be held.
    [[nodiscard]] bool is_extra_of(PlayerId id, PlayerId first);
    [[nodiscard]] std::span<PlayerSlot> spectators() { return spectators_; }
    [[nodiscard]] std::span<const PlayerSlot> spectators() const { return spectators_; }
    [[nodiscard]] std::span<PlayerSlot> slots() { return slots_; }
    [[nodiscard]] std::span<const PlayerSlot> slots() const { return slots_; }
    /// The humans who have left most recently, oldest first.
    [[nodiscard]] const std::deque<PlayerSlot>& departed() const { return departed_; }
    [[nodiscard]] int max_players() const { return max_players_; }
    /// Includes disconnected players whose slots are held.
    [[nodiscard]] int human_count() const;
    /// The same, without extra players.
    [[nodiscard]] int machine_count() const;
    [[nodiscard]] int bot_count() const;
    /// As given to `set_bots`, which may be more than there is room for.
    [[nodiscard]] int bots_wanted() const { return bots_; }
    /// Of the machines' first players who are connected: the one who was given the lead, or else the first
    /// admin, or else the first.
    [[nodiscard]] PlayerId leader() const;

private:
    /// A slot with a new id and a name of its own, which is in neither list yet.
    PlayerSlot new_slot(std::string_view name);
    /// Lists a slot among the players, with the first colour that is free.
    void add(PlayerSlot slot);
    /// Frees a place for a human if a bot has it. Returns false if humans fill every slot.
    bool make_room();
    /// Call after `make_room`.
    PlayerSlot* add_human(PlayerSlot slot);
    /// Adds and removes bots until they fill the seats that they should, leaving `spare_seats` empty.
    void seat_bots(int spare_seats = 0);

    int max_players_;
    int bots_;
    std::uint32_t last_id_ = 0;
    PlayerId chosen_leader_ = PlayerId::none;
    std::vector<PlayerSlot> slots_;
    std::vector<PlayerSlot> spectators_;
    std::deque<PlayerSlot> departed_;
};

} // namespace buckshot::server
