#include "server/match/roster.hpp"

#include "common/base/utf8.hpp"
#include "common/protocol/secure_channel.hpp"

#include <fmt/format.h>

namespace buckshot::server {
namespace {

bool is_bot(const PlayerSlot& slot) {
    return slot.player.bot;
}

template <typename Matches>
PlayerSlot* find_slot(std::vector<PlayerSlot>& slots, Matches matches) {
    const auto found = std::ranges::find_if(slots, matches);
    return found == slots.end() ? nullptr : &*found;
}

} // namespace

Roster::Roster(int max_players, int bots) : max_players_(max_players), bots_(bots) {
    fill_with_bots();
}

PlayerSlot* Roster::admit(std::string_view name) {
    if (human_count() == max_players_) {
        return nullptr;
    }
    if (human_count() == 0) {
        slots_.clear(); // So that the first human gets the first player colour.
    } else if (std::ssize(slots_) == max_players_) {
        slots_.erase(std::find_if(slots_.rbegin(), slots_.rend(), is_bot).base() - 1);
    }
    PlayerSlot& slot = add(name);
    randomize(slot.token);
    const PlayerId id = slot.player.id;
    fill_with_bots();
    return find(id);
}

void Roster::remove(PlayerId id) {
    std::erase_if(slots_, [id](const PlayerSlot& slot) { return slot.player.id == id; });
    fill_with_bots();
}

void Roster::rename(PlayerSlot& slot, std::string_view name) {
    const std::string wanted = name.empty() ? "Player" : std::string(name);
    std::string unique = wanted;
    const auto has_same_name = [&](const PlayerSlot& other) {
        return &other != &slot && other.player.name == unique;
    };
    for (int number = 2; std::ranges::any_of(slots_, has_same_name); ++number) {
        const std::string suffix = fmt::format(" {}", number);
        unique = clean_text(wanted, max_name_length - suffix.size()) + suffix;
    }
    slot.player.name = unique;
}

PlayerSlot* Roster::find(PlayerId id) {
    return find_slot(slots_, [id](const PlayerSlot& slot) { return slot.player.id == id; });
}

PlayerSlot* Roster::find(const RejoinToken& token) {
    return find_slot(slots_,
                     [&](const PlayerSlot& slot) { return !is_bot(slot) && same_token(slot.token, token); });
}

int Roster::human_count() const {
    return static_cast<int>(std::ssize(slots_) - std::ranges::count_if(slots_, is_bot));
}

PlayerId Roster::leader() const {
    const auto found = std::ranges::find_if(
        slots_, [](const PlayerSlot& slot) { return !is_bot(slot) && slot.player.connected; });
    return found == slots_.end() ? PlayerId::none : found->player.id;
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

void Roster::fill_with_bots() {
    while (std::ssize(slots_) < std::min(human_count() + bots_, max_players_)) {
        LobbyPlayer& bot = add("Bot").player;
        bot.bot = bot.ready = true;
    }
}

} // namespace buckshot::server
