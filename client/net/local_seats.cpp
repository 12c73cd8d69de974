#include "client/net/local_seats.hpp"

namespace buckshot {

LocalSeats::LocalSeats(ServerConnection& connection) : connection_(connection) {
    const JoinSettings& settings = connection.settings();
    seats_.front() = Seat{settings.name, settings.color_index, settings.kit};
    for (const ExtraPlayer& player : settings.extra_players) {
        add(player);
    }
}

void LocalSeats::on_welcome(const Welcome& welcome, bool new_seat) {
    connection_.set_spectating(welcome.spectator);
    // A Join that is sent again after a lost connection may hold an older choice.
    connection_.send(Channel::reliable, ChooseKit{seats_.front()->kit});
    seats_.front()->id = welcome.player;
    if (new_seat && !welcome.spectator) {
        ask_for_color(0);
    }
    for (LocalIndex index = 1; index < max_local_players; ++index) {
        if (new_seat) {
            removed_[index] = PlayerId::none;
        } else if (removed_[index] != PlayerId::none) {
            connection_.send(Channel::reliable, RemoveLocalPlayer{removed_[index]});
        }
        if (std::optional<Seat>& seat = seats_[index]) {
            seat->id = new_seat ? PlayerId::none : seat->id;
            ask_for_place(index);
        }
    }
}

void LocalSeats::on_seated(const Seated& seated) {
    std::optional<Seat>& seat = seats_.at(seated.index);
    if (seated.index == 0) {
        connection_.set_spectating(false);
        ask_for_color(0);
    } else if (seated.player == PlayerId::none) {
        seat.reset();
    } else if (seat) {
        seat->id = seated.player;
    } else {
        // The player left while their request was on its way.
        connection_.send(Channel::reliable, RemoveLocalPlayer{seated.player});
    }
}

void LocalSeats::add(ExtraPlayer player) {
    if (!has(player.index) && !spectating()) {
        seats_[player.index] = Seat{std::move(player.name), player.color_index, player.kit};
        ask_for_place(player.index);
    }
}

void LocalSeats::remove(LocalIndex index) {
    if (index == 0) {
        return;
    }
    if (id(index) != PlayerId::none) {
        removed_[index] = id(index);
        connection_.send(Channel::reliable, RemoveLocalPlayer{id(index)});
    }
    seats_[index].reset();
}

void LocalSeats::rename(LocalIndex index, std::string name) {
    if (index == 0) {
        connection_.rename(name);
    }
    if (std::optional<Seat>& seat = seats_.at(index)) {
        seat->name = name;
        connection_.send(Channel::reliable, Rename{std::move(name), index});
    }
}

void LocalSeats::choose_color(LocalIndex index, std::uint8_t color_index) {
    if (std::optional<Seat>& seat = seats_.at(index)) {
        seat->color_index = color_index;
        ask_for_color(index);
    }
}

void LocalSeats::choose_kit(LocalIndex index, const Kit& kit) {
    if (index == 0) {
        connection_.set_kit(kit);
    }
    if (std::optional<Seat>& seat = seats_.at(index); seat && std::exchange(seat->kit, kit) != kit) {
        connection_.send(Channel::reliable, ChooseKit{kit, index});
    }
}

PerLocalPlayer<PlayerId> LocalSeats::hunters() const {
    PerLocalPlayer<PlayerId> ids{};
    for (LocalIndex index = 0; index < max_local_players && !spectating(); ++index) {
        ids[index] = id(index);
    }
    return ids;
}

void LocalSeats::ask_for_place(LocalIndex index) {
    connection_.send(Channel::reliable, AddLocalPlayer{index, seats_[index]->name, seats_[index]->kit});
    if (id(index) == PlayerId::none) {
        ask_for_color(index);
    }
}

void LocalSeats::ask_for_color(LocalIndex index) {
    if (const std::optional<std::uint8_t> color_index = wanted_color(index)) {
        connection_.send(Channel::reliable, ChooseColor{*color_index, index});
    }
}

} // namespace buckshot
