#pragma once

#include "client/input/controls.hpp"
#include "client/screens/market/market_visit.hpp"

namespace buckshot::app {

/// What a player has asked to see in place of the market.
enum class MarketExit : std::uint8_t { none, pause_menu, crossroads };

/// One visit to the market, for a machine with one player. It is part of the play screen, since the run goes
/// on behind it.
class Market {
public:
    explicit Market(Instant now) : visit_(now), guard_(now) {}

    MarketExit show(GameSession& game_session, const input::Controls& controls, ui::Gui& gui);
    /// Shows the market under a solo game's pause menu, still open for business. Returns the row for buttons.
    ui::Rect show_paused(GameSession& game_session, ui::Gui& gui);

private:
    void wait_for_idle_input(ui::Gui& gui);
    /// Declares a ware's widget, and queues a purchase if it is pressed. Returns whether it has the focus.
    bool offer(ui::Gui& gui, GameSession& game_session, Ware ware, ui::Rect rect);

    MarketVisit visit_;
    PressGuard guard_;
};

} // namespace buckshot::app
