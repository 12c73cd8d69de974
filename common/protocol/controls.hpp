#pragma once

#include "common/protocol/lobby.hpp"

// Who may use the host's controls. The server decides with these functions, and a client uses the same ones
// to choose which buttons to show.

namespace buckshot {

enum class Authority : std::uint8_t {
    none,
    vote,   ///< Asking for it calls a vote.
    direct, ///< Asking for it does it.
};

/// An admin may use every control, and the leader may hand over the lead. With no admin present, any player
/// may call a vote to kick, pause, resume or restart.
Authority authority(const Lobby& lobby, PlayerId player, ControlKind kind);

/// Whether `control`, from `player`, makes sense just now, whoever has the authority for it. For example,
/// only a run in progress can be paused, and nobody can kick an admin.
bool applies(const Lobby& lobby, PlayerId player, const Control& control);

/// An admin may choose the next run's mode and difficulty at any time. The leader may between runs, unless
/// the mode is locked.
bool may_choose_mode(const Lobby& lobby, PlayerId player);

/// Whether a hat colour is worn by nobody but `player` or a bot.
bool is_color_free(const Lobby& lobby, PlayerId player, std::uint8_t color_index);

} // namespace buckshot
