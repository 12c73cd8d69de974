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

PlayerId id_of(const PlayerSlot& slot) {
    return slot.player.id;
}

} // namespace

Roster::Roster(int max_players, int bots) : max_players_(max_players), bots_(bots) {
    seat_bots();
}

PlayerSlot* Roster::admit(std::string_view name, const IdentityKey& key) {
    if (!make_room()) {
        return nullptr;
    }
    PlayerSlot slot = new_slot(name);
    slot.key = key;
    slot.seat = random_id<SeatId>();
    return add_human(std::move(slot));
}

PlayerSlot* Roster::admit_extra(std::string_view name, const PlayerSlot& first, LocalIndex index) {
    const IdentityKey key = first.key;
    const SeatId seat = first.seat;
    PlayerSlot* const slot = admit(name, key);
    if (slot != nullptr) {
        slot->seat = seat;
        slot->local_index = index;
        slot->player.extra = true;
    }
    return slot;
}

PlayerSlot* Roster::admit_spectator(std::string_view name, const IdentityKey& key) {
    if (spectators_.size() >= max_spectators) {
        return nullptr;
    }
    PlayerSlot& slot = spectators_.emplace_back(new_slot(name));
    slot.key = key;
    slot.seat = random_id<SeatId>();
    // No seat is held for a spectator, so one who redials takes these from their last.
    for (const PlayerSlot& before : departed_) {
        if (before.key == key && !before.player.extra) {
            slot.muted = before.muted;
            slot.chat_limit = before.chat_limit;
            slot.control_limit = before.control_limit;
        }
    }
    return &slot;
}

bool Roster::promote(PlayerId spectator) {
    const auto found = std::ranges::find(spectators_, spectator, id_of);
    if (found == spectators_.end() || !make_room()) {
        return false;
    }
    PlayerSlot slot = std::move(*found);
    spectators_.erase(found);
    add_human(std::move(slot));
    return true;
}

void Roster::remove(PlayerId id) {
    if (const PlayerSlot* const slot = find(id); slot != nullptr && !is_bot(*slot)) {
        departed_.push_back(*slot);
    }
    if (departed_.size() > max_departed) {
        departed_.pop_front();
    }
    for (std::vector<PlayerSlot>* const list : {&slots_, &spectators_}) {
        std::erase_if(*list, [id](const PlayerSlot& slot) { return slot.player.id == id; });
    }
    seat_bots();
}

void Roster::rename(PlayerSlot& slot, std::string_view name) {
    std::set<std::u32string> taken;
    for (const std::vector<PlayerSlot>* const list : {&slots_, &spectators_}) {
        for (const PlayerSlot& other : *list) {
            if (&other != &slot) {
                taken.insert(skeleton(other.player.name));
            }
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
    for (std::vector<PlayerSlot>* const list : {&slots_, &spectators_}) {
        if (const auto found = std::ranges::find(*list, id, id_of); found != list->end()) {
            return &*found;
        }
    }
    return nullptr;
}

PlayerSlot* Roster::find_at_machine(SeatId seat, LocalIndex index) {
    const auto found = std::ranges::find_if(slots_, [&](const PlayerSlot& slot) {
        return !is_bot(slot) && slot.seat == seat && slot.local_index == index;
    });
    return found == slots_.end() ? nullptr : &*found;
}

bool Roster::is_extra_of(PlayerId id, PlayerId first) {
    const PlayerSlot* const slot = find(id);
    return slot != nullptr && slot->player.extra && slot->seat == find(first)->seat;
}

int Roster::machine_count() const {
    return human_count() - static_cast<int>(std::ranges::count_if(
                               slots_, [](const PlayerSlot& slot) { return slot.player.extra; }));
}

int Roster::human_count() const {
    return static_cast<int>(slots_.size()) - bot_count();
}

int Roster::bot_count() const {
    return static_cast<int>(std::ranges::count_if(slots_, is_bot));
}

PlayerId Roster::leader() const {
    const auto claim = [this](const PlayerSlot& slot) {
        return std::tuple(slot.is_present_person(), !slot.player.extra, slot.player.id == chosen_leader_,
                          slot.player.admin);
    };
    const auto best = std::ranges::max_element(slots_, {}, claim);
    return best != slots_.end() && best->is_present_person() ? best->player.id : PlayerId::none;
}

PlayerSlot Roster::new_slot(std::string_view name) {
    PlayerSlot slot{.player = {.id = PlayerId{++last_id_}}};
    rename(slot, name);
    return slot;
}

void Roster::add(PlayerSlot slot) {
    const auto color_of = [](const PlayerSlot& each) { return each.player.color_index; };
    while (std::ranges::count(slots_, slot.player.color_index, color_of) > 0) {
        ++slot.player.color_index;
    }
    slots_.push_back(std::move(slot));
}

bool Roster::make_room() {
    if (human_count() >= max_players_) {
        return false;
    }
    if (human_count() == 0) {
        slots_.clear(); // So that the first human gets the first player colour.
    } else {
        seat_bots(1);
    }
    return true;
}

PlayerSlot* Roster::add_human(PlayerSlot slot) {
    const PlayerId id = slot.player.id;
    add(std::move(slot));
    seat_bots();
    return find(id);
}

void Roster::seat_bots(int spare_seats) {
    const int seats = std::min(bots_, std::max(max_players_ - human_count() - spare_seats, 0));
    while (bot_count() > seats) {
        slots_.erase(std::find_if(slots_.rbegin(), slots_.rend(), is_bot).base() - 1);
    }
    while (bot_count() < seats) {
        PlayerSlot slot = new_slot("Bot");
        slot.player.bot = slot.player.ready = true;
        add(std::move(slot));
    }
}

} // namespace buckshot::server
