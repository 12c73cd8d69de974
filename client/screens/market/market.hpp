#pragma once

#include "client/input/controls.hpp"
#include "client/screens/market/market_layout.hpp"
#include "client/screens/market/market_visit.hpp"
#include "client/screens/stall/captions.hpp"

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
    /// Declares the stall's widgets, acts on them and draws them. Returns the caption of the one in focus.
    std::optional<StallCaption> serve(ui::Gui& gui, GameSession& game_session, const MarketLayout& layout);
    /// Returns whether the place has the focus.
    bool follow_widget(ui::Gui& gui, GameSession& game_session, const Place& place);
    void press(ui::Gui& gui, GameSession& game_session);
    void draw_caption(ui::Gui& gui, ui::Rect area, StallCaption caption) const;

    MarketVisit visit_;
    PressGuard guard_;
    Shopper shopper_;
    /// A phone's cards have no room for every word. There the first tap on one only picks it, to be read.
    std::optional<Spot> tapped_;
};

} // namespace buckshot::app
