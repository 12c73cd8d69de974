#include "client/screens/ingame/plates.hpp"

#include "client/screens/core/control_widgets.hpp"

namespace buckshot::app {
namespace {

using namespace ui;

void draw_menu_hint(Gui& gui, Rect line, const std::string& menu_key, const std::string& purpose) {
    if (menu_key.empty()) {
        gui.draw().text(line, "Open the menu to " + purpose, {.align = Align::centre});
    } else {
        prompts(gui, line, {{{menu_key, "menu, to " + purpose}}});
    }
}

} // namespace

void draw_pause_plate(Gui& gui, const GameClient& client, const std::string& menu_key) {
    const Lobby& lobby = client.lobby();
    if (!lobby.paused) {
        return;
    }
    const bool ending = lobby.starts_in > 0;
    // Above the middle, where the player is, so that they can take stock before the fight goes on.
    Rect plate = middle({0, gui.bounds().h / 2 - 86, gui.bounds().w, 48}, 190);
    gui.set_shade(theme::black.faded(ending ? 0.15F : 0.45F));
    const std::size_t first = gui.draw().shapes().size();
    draw_panel(gui.draw(), plate);
    gui.draw().text(cut_top(plate, 28), ending ? std::to_string(lobby.starts_in) : "PAUSED",
                    {.color = theme::accent, .size = ending ? 3 : 2, .align = Align::centre});
    const Rect line = cut_top(plate, 16);
    if (!ending && may_ask_for(client, ControlKind::resume)) {
        draw_menu_hint(gui, line, menu_key, "resume");
    } else {
        gui.draw().text(line, ending ? "Get ready!" : "Waiting for the host.", {.align = Align::centre});
    }
    gui.draw().group_as_overlay(first, overlay::Kind::pause_plate);
}

void draw_vote_plate(Gui& gui, const GameClient& client, const std::string& menu_key) {
    const Lobby& lobby = client.lobby();
    if (!lobby.vote) {
        return;
    }
    constexpr int line_height = Font::line_height + 1;
    const std::string question = "VOTE: " + vote_question(lobby);
    const int width = std::max(gui.font().width(question) + 10, 146);
    // This place is for the market, where it hides no ware. Over a fight, the overlays' layout moves it.
    const int height = 2 * line_height + 6 + (ballot_due(client) ? 17 : 0);
    Rect plate =
        middle({0, gui.is_compact() ? gui.bounds().h - height - 4 : 3, gui.bounds().w, height}, width);
    const std::size_t first = gui.draw().shapes().size();
    draw_panel(gui.draw(), plate);
    cut_top(plate, 3);
    gui.draw().text(cut_top(plate, line_height), question, {.color = theme::accent, .align = Align::centre});
    gui.draw().text(cut_top(plate, line_height), vote_tally(lobby),
                    {.color = theme::dim, .align = Align::centre});
    if (ballot_due(client)) {
        draw_menu_hint(gui, plate, menu_key, "vote");
    }
    gui.draw().group_as_overlay(first, overlay::Kind::vote_plate);
}

} // namespace buckshot::app
