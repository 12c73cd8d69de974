#include "common/protocol/controls.hpp"

#include <algorithm>

namespace buckshot {
namespace {

bool is_admin(const Lobby& lobby, PlayerId id) {
    const LobbyPlayer* const player = lobby.find_anyone(id);
    return player != nullptr && player->admin;
}

} // namespace

Authority authority(const Lobby& lobby, PlayerId player, ControlKind kind) {
    if (is_admin(lobby, player) || (kind == ControlKind::give_lead && player == lobby.leader)) {
        return Authority::direct;
    }
    const bool votable = kind == ControlKind::kick || kind == ControlKind::pause ||
                         kind == ControlKind::resume || kind == ControlKind::restart;
    return votable && !lobby.has_admin() && lobby.find(player) != nullptr ? Authority::vote : Authority::none;
}

bool applies(const Lobby& lobby, PlayerId player, const Control& control) {
    const LobbyPlayer* const target = lobby.find_anyone(control.target);
    const bool is_person = target != nullptr && !target->bot;
    const bool playing = lobby.phase == MatchPhase::playing;
    switch (control.kind) {
    case ControlKind::kick:
    case ControlKind::ban: return is_person && !target->admin && target->id != player;
    case ControlKind::give_lead:
        return is_person && lobby.find(target->id) != nullptr && !target->extra && target->connected &&
               target->id != lobby.leader;
    case ControlKind::add_bot: return lobby.players.size() < lobby.max_players;
    case ControlKind::remove_bot: return !is_person && std::ranges::any_of(lobby.players, &LobbyPlayer::bot);
    case ControlKind::hold_start: return !playing && !lobby.held;
    case ControlKind::release_start: return !playing && lobby.held;
    case ControlKind::force_start: return !playing;
    case ControlKind::pause: return playing && (!lobby.paused || lobby.starts_in > 0);
    case ControlKind::resume: return playing && lobby.paused && lobby.starts_in == 0;
    case ControlKind::restart: return playing;
    case ControlKind::count: break;
    }
    return false;
}

bool may_choose_mode(const Lobby& lobby, PlayerId player) {
    return is_admin(lobby, player) ||
           (player == lobby.leader && lobby.phase != MatchPhase::playing && !lobby.mode_locked);
}

bool is_color_free(const Lobby& lobby, PlayerId player, std::uint8_t color_index) {
    return std::ranges::none_of(lobby.players, [&](const LobbyPlayer& other) {
        return other.color_index == color_index && other.id != player && !other.bot;
    });
}

} // namespace buckshot
