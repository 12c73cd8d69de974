#pragma once

#include "client/net/game_client.hpp"
#include "client/session/loadouts.hpp"

#include <bitset>

namespace buckshot::app {

/// The people at this machine, with their names, hats and kits. They stay from one session to the next, and
/// each session's server is told as they come and go.
class LocalRoster {
public:
    /// Starts with `count` players. `first_name`, unless empty, overrides the first player's stored name.
    /// `settings` and `loadouts` must outlive the roster.
    LocalRoster(profile::Settings& settings, const Loadouts& loadouts, std::string first_name,
                std::size_t count);

    [[nodiscard]] bool has(LocalIndex player) const { return present_[player]; }
    [[nodiscard]] std::size_t count() const { return present_.count(); }
    [[nodiscard]] std::vector<LocalIndex> players() const;
    /// For these two, `player` must not be 0.
    void add(LocalIndex player) { present_.set(player); }
    void remove(LocalIndex player);

    [[nodiscard]] const std::string& name(LocalIndex player) const;
    /// Ignores a blank name.
    void rename(LocalIndex player, std::string_view name);
    /// The hat that the player wears on the server, or else the one that they would get in a game alone.
    [[nodiscard]] std::uint8_t color(LocalIndex player) const;
    /// Whether no other person wears it.
    [[nodiscard]] bool can_wear(LocalIndex player, std::uint8_t color_index) const;
    void choose_color(LocalIndex player, std::uint8_t color_index);

    /// The extra players, for `JoinSettings`.
    [[nodiscard]] std::vector<ExtraPlayer> extra_players() const;
    /// `client` was made with `extra_players`, and must live until `detach`.
    void attach(GameClient& client);
    /// Goes back to a client that was attached before another, and tells it what has changed meanwhile.
    void reattach(GameClient& client);
    /// Tells a client, attached or not, of any change to a player's kit.
    void send_kits(GameClient& client) const;
    void detach() { client_ = nullptr; }
    /// Tells the server who has joined, and drops anyone whom it has refused or removed. Call it after
    /// each update of the client.
    void sync();

private:
    [[nodiscard]] std::optional<std::uint8_t>& stored_hat(LocalIndex player) const;
    [[nodiscard]] const LobbyPlayer* seat_of(LocalIndex player) const;
    [[nodiscard]] PerLocalPlayer<std::uint8_t> colors_without_server() const;

    profile::Settings& settings_;
    const Loadouts& loadouts_;
    std::string first_name_;
    std::bitset<max_local_players> present_;
    GameClient* client_ = nullptr;
    std::bitset<max_local_players> announced_; ///< The extra players whom `client_` has been given.
};

} // namespace buckshot::app
