#pragma once

#include "client/input/controls.hpp"
#include "client/session/game_session.hpp"
#include "client/ui/gui.hpp"
#include "common/base/time.hpp"

namespace buckshot::app {

/// One visit to the market. It is part of the play screen, since the run goes on behind it.
class Market {
public:
    /// Input is ignored until the player has not clicked or confirmed for this long, so that a press
    /// meant as a shot at the last enemy does not buy anything.
    static constexpr Duration input_idle_time = 400ms;

    explicit Market(Instant now) : opened_(now), last_press_(now) {}

    /// Returns true if the player asks for the pause menu.
    bool show(GameSession& game_session, const input::Controls& controls, ui::Gui& gui);
    /// Shows the market under a solo game's pause menu, still open for business. Returns the row for buttons.
    ui::Rect show_paused(GameSession& game_session, ui::Gui& gui);

private:
    void wait_for_idle_input(ui::Gui& gui);
    /// Declares a ware's widget, and queues a purchase if it is pressed. Returns whether it has the focus.
    bool offer(ui::Gui& gui, GameSession& game_session, Ware ware, std::string_view id, ui::Rect rect);
    [[nodiscard]] gfx::MerchantPose merchant_pose(Instant now) const;

    Instant opened_;
    std::optional<Instant> last_press_; ///< Empty once input has been idle for `input_idle_time`.
    std::optional<Instant> last_purchase_;
};

} // namespace buckshot::app
