#include "server/match/roster.hpp"

#include "common/base/utf8.hpp"
#include "common/protocol/secure_channel.hpp"

#include <fmt/format.h>

#include <set>

namespace buckshot::server {
namespace {

bool is_bot(const PlayerSlot& slot) {
    return slot.player.bot;
}

} // namespace

Roster::Roster(int max_players, int bots) : max_players_(max_players), bots_(bots) {
    seat_bots();
}

PlayerSlot* Roster::admit(std::string_view name, const IdentityKey& key) {
    if (human_count() >= max_players_) {
        return nullptr;
    }
    if (human_count() == 0) {
        slots_.clear(); // So that the first human gets the first player colour.
    } else {
        seat_bots(1);
    }
    PlayerSlot& slot = add(name);
    slot.key = key;
    slot.seat = random_id<SeatId>();
    const PlayerId id = slot.player.id;
    seat_bots();
    return find(id);
}

void Roster::remove(PlayerId id) {
    if (const PlayerSlot* const slot = find(id); slot != nullptr && !is_bot(*slot)) {
        departed_.push_back(*slot);
    }
    if (departed_.size() > max_departed) {
        departed_.pop_front();
    }
    std::erase_if(slots_, [id](const PlayerSlot& slot) { return slot.player.id == id; });
    seat_bots();
}

void Roster::rename(PlayerSlot& slot, std::string_view name) {
    std::set<std::u32string> taken;
    for (const PlayerSlot& other : slots_) {
        if (&other != &slot) {
            taken.insert(skeleton(other.player.name));
        }
    }
    const std::string wanted = name.empty() ? "Player" : std::string(name);
    std::string unique = wanted;
    for (int number = 2; taken.contains(skeleton(unique)); ++number) {
        const std::string suffix = fmt::format(" {}", number);
        unique = clean_text(wanted, max_name_length - suffix.size()) + suffix;
    }
    slot.player.name = unique;
}

void Roster::set_color(PlayerSlot& slot, std::uint8_t color_index) {
    for (PlayerSlot& other : slots_) {
        if (other.player.color_index == color_index) {
            other.player.color_index = slot.player.color_index;
        }
    }
    slot.player.color_index = color_index;
}

void Roster::set_bots(int bots) {
    bots_ = bots;
    seat_bots();
}

void Roster::remove_bot(PlayerId id) {
    const int others = std::max(bot_count() - 1, 0);
    std::erase_if(slots_, [id](const PlayerSlot& slot) { return is_bot(slot) && slot.player.id == id; });
    set_bots(others);
}

void Roster::set_max_players(int max_players) {
    max_players_ = max_players;
    seat_bots();
}

PlayerSlot* Roster::find(PlayerId id) {
    const auto found =
        std::ranges::find_if(slots_, [id](const PlayerSlot& slot) { return slot.player.id == id; });
    return found == slots_.end() ? nullptr : &*found;
}

int Roster::human_count() const {
    return static_cast<int>(slots_.size()) - bot_count();
}

int Roster::bot_count() const {
    return static_cast<int>(std::ranges::count_if(slots_, is_bot));
}

PlayerId Roster::leader() const {
    const auto claim = [this](const PlayerSlot& slot) {
        return std::tuple(slot.is_present_person(), slot.player.id == chosen_leader_, slot.player.admin);
    };
    const auto best = std::ranges::max_element(slots_, {}, claim);
    return best != slots_.end() && best->is_present_person() ? best->player.id : PlayerId::none;
}

PlayerSlot& Roster::add(std::string_view name) {
    std::uint8_t color_index = 0;
    while (std::ranges::any_of(
        slots_, [color_index](const PlayerSlot& slot) { return slot.player.color_index == color_index; })) {
        ++color_index;
    }
    PlayerSlot& slot =
        slots_.emplace_back(PlayerSlot{.player = {.id = PlayerId{++last_id_}, .color_index = color_index}});
    rename(slot, name);
    return slot;
}

void Roster::seat_bots(int spare_seats) {
    const int seats = std::min(bots_, std::max(max_players_ - human_count() - spare_seats, 0));
    while (bot_count() > seats) {
        slots_.erase(std::find_if(slots_.rbegin(), slots_.rend(), is_bot).base() - 1);
    }
    while (bot_count() < seats) {
        LobbyPlayer& bot = add("Bot").player;
        bot.bot = bot.ready = true;
    }
}

} // namespace buckshot::server
