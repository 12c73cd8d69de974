#include "server/match/roster.hpp"

#include "common/base/utf8.hpp"
#include "common/protocol/secure_channel.hpp"

#include <fmt/core.h>

namespace buckshot::host {
namespace {

bool is_bot(const Seat& seat) {
    return seat.player.bot;
}

template <typename Matches>
Seat* find_seat(std::vector<Seat>& seats, Matches matches) {
    const auto found = std::ranges::find_if(seats, matches);
    return found == seats.end() ? nullptr : &*found;
}

} // namespace

Roster::Roster(int max_players, int bots) : max_players_(max_players), bots_(bots) {
    seat_bots();
}

Seat* Roster::admit(std::string_view name) {
    if (people() == max_players_) {
        return nullptr;
    }
    if (people() == 0) {
        seats_.clear(); // The first person gets the first hat.
    } else if (std::ssize(seats_) == max_players_) {
        seats_.erase(std::find_if(seats_.rbegin(), seats_.rend(), is_bot).base() - 1);
    }
    Seat& seat = add(name);
    randomize(seat.token);
    const PlayerId id = seat.player.id;
    seat_bots();
    return find(id);
}

void Roster::release(PlayerId id) {
    std::erase_if(seats_, [id](const Seat& seat) { return seat.player.id == id; });
    seat_bots();
}

void Roster::rename(Seat& seat, std::string_view name) {
    const std::string wanted = name.empty() ? "Player" : std::string(name);
    std::string unique = wanted;
    const auto has_it = [&](const Seat& other) { return &other != &seat && other.player.name == unique; };
    for (int number = 2; std::ranges::any_of(seats_, has_it); ++number) {
        const std::string suffix = fmt::format(" {}", number);
        unique = clean_text(wanted, max_name_length - suffix.size()) + suffix;
    }
    seat.player.name = unique;
}

Seat* Roster::find(PlayerId id) {
    return find_seat(seats_, [id](const Seat& seat) { return seat.player.id == id; });
}

Seat* Roster::find(const RejoinToken& token) {
    return find_seat(seats_,
                     [&](const Seat& seat) { return !is_bot(seat) && same_token(seat.token, token); });
}

int Roster::people() const {
    return static_cast<int>(std::ssize(seats_) - std::ranges::count_if(seats_, is_bot));
}

PlayerId Roster::leader() const {
    const auto found =
        std::ranges::find_if(seats_, [](const Seat& seat) { return !is_bot(seat) && seat.player.connected; });
    return found == seats_.end() ? PlayerId::none : found->player.id;
}

Seat& Roster::add(std::string_view name) {
    std::uint8_t hat = 0;
    while (std::ranges::any_of(seats_, [hat](const Seat& seat) { return seat.player.hat == hat; })) {
        ++hat;
    }
    Seat& seat = seats_.emplace_back(Seat{.player = {.id = PlayerId{++last_id_}, .hat = hat}});
    rename(seat, name);
    return seat;
}

void Roster::seat_bots() {
    while (std::ssize(seats_) < std::min(people() + bots_, max_players_)) {
        LobbyPlayer& bot = add("Bot").player;
        bot.bot = bot.ready = true;
    }
}

} // namespace buckshot::host
