#include "client/gfx/player_colors.hpp"
#include "client/screens/core/roster_and_chat.hpp"
#include "client/screens/core/sofa_widgets.hpp"
#include "client/screens/team/team_screens.hpp"
#include "client/view/hat_names.hpp"

namespace buckshot::app {
namespace {

using namespace ui;

class SofaScreen : public Screen {
public:
    SofaScreen(ScreenStack& stack, SessionManager& sessions, input::Controls& controls, LocalIndex player)
        : stack_(stack),
          sessions_(sessions),
          roster_(sessions.roster()),
          controls_(controls),
          player_(player) {
        state.focus.widget = player_tile_id(player);
    }

    void show(Gui& gui) override {
        if (!roster_.has(player_)) {
            stack_.close();
            return;
        }
        gui.begin_panel("ON THIS SOFA", sofa_panel_width);
        if (const std::optional<LocalIndex> pressed = player_tile_rows(gui, sessions_, controls_, player_)) {
            player_ = *pressed;
            asked_hat_.reset();
        }
        gap(gui);
        if (!gui.has_two_columns()) {
            draw_hat(gui.draw(), gui.row(28).centre(), roster_.color(player_), 1, 3);
        }
        paragraph(gui, device_text(), lacks_pad(sessions_, controls_, player_) ? theme::bad : theme::dim);
        gap(gui);
        name_row(sessions_, gui, name_, player_);
        hat_row(gui);
        buttons(gui);
    }

private:
    [[nodiscard]] std::string_view device_text() const {
        if (lacks_pad(sessions_, controls_, player_)) {
            return "No gamepad. Plug one in, and press a button on it.";
        }
        if (player_ > 0) {
            return "Plays with a gamepad.";
        }
        return controls_.has_pad(0) ? "Plays with a gamepad, or the keyboard and mouse."
                                    : "Plays with the keyboard and mouse, or by touch.";
    }

    void hat_row(Gui& gui) {
        // A server takes a moment to answer, and a second step must not wait for it.
        const std::uint8_t worn =
            asked_hat_ && roster_.can_wear(player_, *asked_hat_) ? *asked_hat_ : roster_.color(player_);
        std::vector<std::uint8_t> colors;
        std::vector<std::string> names;
        std::size_t chosen = 0;
        for (std::size_t index = 0; index < hat_names.size(); ++index) {
            if (const auto color = static_cast<std::uint8_t>(index);
                color == worn || roster_.can_wear(player_, color)) {
                chosen = color == worn ? colors.size() : chosen;
                colors.push_back(color);
                names.push_back(to_upper(hat_names[index]));
            }
        }
        if (choice(gui, {"hat", "HAT"}, names, chosen)) {
            asked_hat_ = colors[chosen];
            roster_.choose_color(player_, colors[chosen]);
        }
    }

    void buttons(Gui& gui) {
        gui.begin_footer();
        gap(gui);
        const bool frees_pad = player_ == 0 && controls_.has_pad(0);
        const std::vector<Rect> row = button_row(
            gui, {{"DROP OUT", player_ > 0 ? 1 : 0}, {"FREE THE GAMEPAD", frees_pad ? 1 : 0}, {"BACK"}});
        if (player_ > 0 && button(gui, row[0], {"drop_out", "DROP OUT"})) {
            roster_.remove(player_);
        }
        if (frees_pad && button(gui, row[1], {"free_pad", "FREE THE GAMEPAD"})) {
            controls_.release(0);
        }
        if (back_button(gui, player_ > 0 || frees_pad ? row[2] : middle(row[2], lone_button_width))) {
            stack_.close();
        }
    }

    ScreenStack& stack_;
    SessionManager& sessions_;
    LocalRoster& roster_;
    input::Controls& controls_;
    LocalIndex player_;
    std::string name_;
    std::optional<std::uint8_t> asked_hat_;
};

} // namespace

ScreenPtr sofa_screen(ScreenStack& stack, SessionManager& sessions, input::Controls& controls,
                      LocalIndex player) {
    return std::make_unique<SofaScreen>(stack, sessions, controls, player);
}

} // namespace buckshot::app
