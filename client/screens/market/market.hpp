#pragma once

#include "client/input/controls.hpp"
#include "client/session/game_session.hpp"
#include "client/ui/gui.hpp"
#include "common/base/time.hpp"

namespace buckshot::app {

/// One visit to the market. It is part of the screen of play, since the run goes on behind it.
class Market {
public:
    /// Nothing can be bought until the player has left the buttons alone for this long, so that no
    /// shot meant for the last spider spends their coins.
    static constexpr Duration input_idle_time = 400ms;

    explicit Market(Instant now) : opened_(now), last_shot_(now) {}

    /// Returns true if the player asks for the pause menu.
    bool show(GameSession& game_session, const input::Controls& controls, ui::Gui& gui);

private:
    void wait_for_idle_input(ui::Gui& gui);
    /// Returns whether the ware's widget has the focus.
    bool offer(ui::Gui& gui, GameSession& game_session, Ware ware, std::string_view id, ui::Rect rect);
    [[nodiscard]] gfx::MerchantPose merchant_pose(Instant now) const;

    Instant opened_;
    std::optional<Instant> last_shot_; ///< Until the player is calm.
    std::optional<Instant> last_purchase_;
};

/// The stall with nothing to press, for a player who has paused to read it. Returns the row for buttons.
ui::Rect show_paused_market(const View& view, ui::Gui& gui);

} // namespace buckshot::app
