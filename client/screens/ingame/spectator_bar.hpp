#pragma once

#include "client/input/controls.hpp"
#include "client/net/game_client.hpp"
#include "client/screens/core/screen_stack.hpp"
#include "client/ui/widgets.hpp"

namespace buckshot::app {

/// A spectator's controls, at the bottom of the screen during a run. Left and right always change whom they
/// watch, so it is up and down that move the focus along the buttons.
class SpectatorBar {
public:
    void show(ScreenStack& stack, GameClient& client, const input::Controls& controls, ui::Gui& gui);

private:
    /// A request to watch a player, whom the view has yet to reach.
    struct Request {
        PlayerId player = PlayerId::none;
        Instant sent;
    };

    /// Whom the view is on, or is about to be.
    [[nodiscard]] PlayerId chosen(const View& view, Instant now) const;
    /// Goes to the next player for a `step` of 1, and to the previous one for -1.
    void watch_another(GameClient& client, int step, Instant now);
    void take_directions(GameClient& client, ui::Gui& gui);
    /// Shows TAKE A PLACE in `row` while there is one. Returns whether there is.
    bool offer_place(GameClient& client, ui::Gui& gui, ui::Rect row);

    std::optional<Request> request_;
    std::optional<Instant> place_free_since_;
};

} // namespace buckshot::app
