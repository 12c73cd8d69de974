#pragma once

#include "client/input/controls.hpp"
#include "client/screens/market/market_visit.hpp"
#include "client/screens/market/sofa_layout.hpp"
#include "client/session/session_manager.hpp"

namespace buckshot::app {

/// One visit to the market, for a machine with several players. All shop at once, each at a stall of their
/// own with a cursor of their own. The mouse and the touch screen work the first player's stall.
class SofaMarket {
public:
    explicit SofaMarket(Instant now) : visit_(now) {}

    /// Returns true if the MENU button is pressed.
    bool show(SessionManager& sessions, const input::Controls& controls, const input::InputFrames& frames,
              ui::Gui& gui);

private:
    struct Seat {
        PlayerId id = PlayerId::none;
        PressGuard guard;
        Shopper shopper;
        bool on_road = false; ///< See `StallControls::on_road`.
    };

    /// Someone who has just joined starts afresh, even in the place of a player who has left.
    Seat& seat_of(const LocalPlayerView& customer, Instant now);
    /// Moves the cursor, and orders what the player asks for.
    void serve(ui::Gui& gui, GameSession& session, const LocalPlayerView& customer,
               const SofaStallLayout& layout, ui::Rect road_sign, std::span<const ui::UiCommand> commands);
    void press(ui::Gui& gui, GameSession& session, const LocalPlayerView& customer, Shopper& shopper);
    /// Up from the offers is the player's vote between roads, and confirm there changes it. Returns whether
    /// `command` was for that.
    static bool steer_vote(ui::Gui& gui, GameClient& client, const LocalPlayerView& customer, Seat& seat,
                           bool at_top, ui::UiCommand command);
    void draw_surroundings(ui::Gui& gui, const GameClient& client, const SofaMarketLayout& layout) const;

    MarketVisit visit_;
    PerLocalPlayer<std::optional<Seat>> seats_;
};

} // namespace buckshot::app
