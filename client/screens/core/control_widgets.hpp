#pragma once

#include "client/screens/core/common_widgets.hpp"
#include "common/protocol/controls.hpp"

namespace buckshot::app {

// Widgets for the host's controls, and for votes on them.

/// Whether this player can use a control, or call a vote on it.
bool may_ask_for(const GameClient& client, ControlKind kind);
/// A button that asks the server for `control`. It is greyed out while that makes no sense, and asks first if
/// it would end someone's run. Returns true if the request was sent at once.
bool control_button(ScreenStack& stack, GameClient& client, ui::Gui& gui, ui::Rect rect,
                    const Control& control);
/// Whichever of `pause` and `resume` is the one to offer now.
Control pause_control(const Lobby& lobby);

/// The button that opens the team's screen. It calls for attention while this player has yet to vote.
void team_button(ScreenStack& stack, const GameClient& client, ui::Gui& gui, ui::Rect rect);

/// Whether a vote is waiting for this player's ballot.
bool ballot_due(const GameClient& client);
/// "Kick Ann?". There must be a vote, as for `vote_tally`.
std::string vote_question(const Lobby& lobby);
/// "1 of 2 needed, 25 s left".
std::string vote_tally(const Lobby& lobby);
/// Panel rows that show any vote in progress, with YES and NO for a player who has a part in it.
void vote_rows(ui::Gui& gui, GameClient& client);

inline constexpr ui::Label take_place_label{"take_place", "TAKE A PLACE"};
/// Asks for a free place for a spectator. Returns true when pressed.
bool take_place_button(ui::Gui& gui, GameClient& client, ui::Rect rect);

} // namespace buckshot::app
