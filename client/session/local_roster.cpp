#include "client/session/local_roster.hpp"

#include "common/base/utf8.hpp"
#include "common/protocol/controls.hpp"

namespace buckshot::app {

LocalRoster::LocalRoster(profile::Settings& settings, const Loadouts& loadouts, std::string first_name,
                         std::size_t count)
    : settings_(settings), loadouts_(loadouts), first_name_(std::move(first_name)) {
    for (LocalIndex player = 0; player < count; ++player) {
        present_.set(player);
    }
}

std::vector<LocalIndex> LocalRoster::players() const {
    std::vector<LocalIndex> players;
    for (LocalIndex player = 0; player < max_local_players; ++player) {
        if (has(player)) {
            players.push_back(player);
        }
    }
    return players;
}

void LocalRoster::remove(LocalIndex player) {
    if (client_ != nullptr && announced_[player]) {
        client_->remove_player(player);
    }
    present_.reset(player);
    announced_.reset(player);
}

const std::string& LocalRoster::name(LocalIndex player) const {
    if (player > 0) {
        return settings_.extra_players.at(player - 1).name;
    }
    return first_name_.empty() ? settings_.name : first_name_;
}

void LocalRoster::rename(LocalIndex player, std::string_view name) {
    const std::string clean = clean_text(name, max_name_length);
    if (clean.empty() || clean == this->name(player)) {
        return;
    }
    if (player == 0) {
        first_name_.clear();
    }
    (player == 0 ? settings_.name : settings_.extra_players.at(player - 1).name) = clean;
    if (client_ != nullptr) {
        client_->rename(clean, player);
    }
}

std::uint8_t LocalRoster::color(LocalIndex player) const {
    const LobbyPlayer* const seat = seat_of(player);
    return seat != nullptr ? seat->color_index : colors_without_server()[player];
}

bool LocalRoster::can_wear(LocalIndex player, std::uint8_t color_index) const {
    if (const LobbyPlayer* const seat = seat_of(player)) {
        return is_color_free(client_->lobby(), seat->id, color_index);
    }
    return std::ranges::none_of(
        players(), [&](LocalIndex other) { return other != player && color(other) == color_index; });
}

void LocalRoster::choose_color(LocalIndex player, std::uint8_t color_index) {
    if (seat_of(player) != nullptr) {
        client_->choose_color(color_index, player);
        return;
    }
    // Otherwise someone who has never chosen would move into the colour that this player has left.
    const PerLocalPlayer<std::uint8_t> colors = colors_without_server();
    for (const LocalIndex each : players()) {
        stored_hat(each) = each == player ? color_index : colors[each];
    }
}

std::vector<ExtraPlayer> LocalRoster::extra_players() const {
    std::vector<ExtraPlayer> extras;
    for (const LocalIndex player : players()) {
        if (player > 0) {
            extras.push_back({player, name(player), stored_hat(player), loadouts_.kit(player)});
        }
    }
    return extras;
}

void LocalRoster::attach(GameClient& client) {
    client_ = &client;
    for (LocalIndex player = 1; player < max_local_players; ++player) {
        announced_[player] = client.has_player(player);
    }
}

void LocalRoster::reattach(GameClient& client) {
    for (LocalIndex player = 1; player < max_local_players; ++player) {
        if (!has(player) && client.has_player(player)) {
            client.remove_player(player);
        }
    }
    attach(client);
}

void LocalRoster::send_kits(GameClient& client) const {
    // A change made while the Join is on its way would be lost.
    if (client.state() == ConnectionState::joined) {
        for (const LocalIndex player : players()) {
            client.choose_kit(loadouts_.kit(player), player);
        }
    }
}

void LocalRoster::sync() {
    send_kits(*client_);
    stored_hat(0) = client_->wanted_color();
    // The others at a spectator's machine wait until it takes a place.
    if (client_->state() != ConnectionState::joined || client_->spectating()) {
        return;
    }
    for (LocalIndex player = 1; player < max_local_players; ++player) {
        if (has(player) && !announced_[player]) {
            client_->add_player({player, name(player), stored_hat(player), loadouts_.kit(player)});
            announced_.set(player);
        } else if (has(player) && client_->has_player(player)) {
            stored_hat(player) = client_->wanted_color(player);
        } else {
            present_.reset(player);
            announced_.reset(player);
        }
    }
}

std::optional<std::uint8_t>& LocalRoster::stored_hat(LocalIndex player) const {
    return player == 0 ? settings_.hat : settings_.extra_players.at(player - 1).hat;
}

const LobbyPlayer* LocalRoster::seat_of(LocalIndex player) const {
    return client_ != nullptr ? client_->lobby().find(client_->self(player)) : nullptr;
}

PerLocalPlayer<std::uint8_t> LocalRoster::colors_without_server() const {
    // As a server does: each in turn gets the colour asked for if it is free, or else the first that is.
    PerLocalPlayer<std::uint8_t> colors{};
    std::bitset<tuning::max_players> worn;
    for (const LocalIndex player : players()) {
        std::uint8_t first_free = 0;
        while (worn[first_free]) {
            ++first_free;
        }
        const std::uint8_t wanted = stored_hat(player).value_or(first_free);
        colors[player] = worn[wanted] ? first_free : wanted;
        worn.set(colors[player]);
    }
    return colors;
}

} // namespace buckshot::app
