#include "client/screens/core/common_widgets.hpp"
#include "client/screens/menu/menu_screens.hpp"

#include <fmt/format.h>

namespace buckshot::app {
namespace {

using namespace ui;

class CoopScreen : public Screen {
public:
    CoopScreen(ScreenStack& stack, SessionManager& sessions) : stack_(stack), sessions_(sessions) {
        state.focus.widget = "host_a_game";
    }

    void show(Gui& gui) override {
        gui.begin_panel("CO-OP", 260);
        paragraph(gui, fmt::format("Up to {} hunters, one score.", tuning::max_players), theme::dim);
        gap(gui);
        name_row(sessions_, gui, name_);
        gap(gui);
        if (button(gui, gui.row(22), {"host_a_game", "HOST A GAME"})) {
            stack_.open(route::Host{});
        }
        if (button(gui, gui.row(22), {"join_by_address", "JOIN A GAME"})) {
            stack_.open(route::Join{});
        }
        if (!sessions_.in_page() && button(gui, gui.row(22), {"search_the_lan", "SEARCH THE LAN"})) {
            stack_.open(route::LanSearch{});
        }
        back_row(stack_, gui);
    }

private:
    ScreenStack& stack_;
    SessionManager& sessions_;
    std::string name_;
};

} // namespace

ScreenPtr coop_screen(ScreenStack& stack, SessionManager& sessions) {
    return std::make_unique<CoopScreen>(stack, sessions);
}

} // namespace buckshot::app
