#pragma once

#include "client/net/server_connection.hpp"

namespace buckshot {

/// Who is playing at this machine, and who they are on the server.
///
/// The Join seats only player 0. Each extra player then asks for a place, and asks again on every new
/// connection, so joining, coming back after an outage and coming back to a restarted server are one path.
/// The requests go on the reliable channel ahead of any SetReady.
class LocalSeats {
public:
    /// `connection` must outlive it.
    explicit LocalSeats(ServerConnection& connection);

    /// `new_seat` says that the server does not know this machine from an earlier connection.
    void on_welcome(const Welcome& welcome, bool new_seat);
    void on_seated(const Seated& seated);

    void add(ExtraPlayer player);
    void remove(LocalIndex index);
    void rename(LocalIndex index, std::string name);
    void choose_color(LocalIndex index, std::uint8_t color_index);
    void choose_kit(LocalIndex index, const Kit& kit);

    [[nodiscard]] bool has(LocalIndex index) const { return seats_.at(index).has_value(); }
    /// `none` until the server has answered.
    [[nodiscard]] PlayerId id(LocalIndex index) const {
        return has(index) ? seats_[index]->id : PlayerId::none;
    }
    /// The ids of those who have a hunter, which a spectator has not.
    [[nodiscard]] PerLocalPlayer<PlayerId> hunters() const;
    [[nodiscard]] std::optional<std::uint8_t> wanted_color(LocalIndex index) const {
        return has(index) ? seats_[index]->color_index : std::nullopt;
    }
    [[nodiscard]] bool spectating() const { return connection_.settings().spectate; }

private:
    struct Seat {
        std::string name;
        std::optional<std::uint8_t> color_index;
        Kit kit;
        PlayerId id = PlayerId::none;
    };

    void ask_for_place(LocalIndex index);
    void ask_for_color(LocalIndex index);

    ServerConnection& connection_;
    PerLocalPlayer<std::optional<Seat>> seats_;
    /// The last player to leave each index. Their request may have been lost with a connection.
    PerLocalPlayer<PlayerId> removed_{};
};

} // namespace buckshot
