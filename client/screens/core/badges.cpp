#include "client/screens/core/badges.hpp"

#include "client/screens/core/control_widgets.hpp"

#include <fmt/format.h>

namespace buckshot::app {
namespace {

using namespace ui;

std::string countdown_text(const GameSession& session) {
    const Lobby& lobby = session.client.lobby();
    if (lobby.starts_in > 0) {
        return fmt::format("{} IN {}", lobby.paused ? "RESUMES" : "STARTS", lobby.starts_in);
    }
    if (lobby.held || lobby.paused) {
        return lobby.held ? "START HELD" : "PAUSED";
    }
    const CampaignState* const campaign = session.client.view().match_state.campaign();
    if (campaign != nullptr && campaign->phase == CampaignPhase::lull && campaign->ticks_left > 0) {
        return fmt::format("NEXT WAVE IN {}",
                           (campaign->ticks_left + ticks_per_second - 1) / ticks_per_second);
    }
    return {};
}

Rect corner_plate(const Gui& gui, std::string_view text, Align side, bool at_bottom) {
    constexpr int margin = 5;
    constexpr int height = 15;
    const int width = gui.font().width(text) + 14;
    return {side == Align::right ? gui.bounds().w - width - margin : margin,
            at_bottom ? gui.bounds().h - height - 3 : margin, width, height};
}

void draw_badge(Gui& gui, Rect plate, std::string_view text) {
    gui.draw().rounded_rect(plate.expanded(2), theme::black);
    gui.draw().rounded_rect(plate.expanded(1), gui.blink() ? theme::bright : theme::accent);
    gui.draw().fill(plate, theme::accent);
    gui.draw().text(plate, text, {.color = theme::black, .align = Align::centre, .shadow = theme::none});
}

} // namespace

void draw_badges(Gui& gui, const GameSession& session) {
    if (session.role == NetRole::solo || session.client.state() != ConnectionState::joined) {
        return;
    }
    const std::string countdown = countdown_text(session);
    const bool ballot_on_screen = std::ranges::count(gui.widgets(), "vote_yes", &Widget::id) > 0;
    const std::string vote = ballot_due(session.client) && !ballot_on_screen
                                 ? "VOTE: " + vote_question(session.client.lobby())
                                 : "";
    if (const std::optional<Rect> heading = gui.panel_heading(); heading && gui.is_compact()) {
        if (const std::string& text = vote.empty() ? countdown : vote; !text.empty()) {
            draw_badge(gui, heading->expanded(-1), text);
        }
        return;
    }
    const bool under_hud = session.client.in_run();
    for (const auto& [text, side] : {std::pair{countdown, Align::right}, std::pair{vote, Align::left}}) {
        if (!text.empty()) {
            draw_badge(gui, corner_plate(gui, text, side, under_hud), text);
        }
    }
}

} // namespace buckshot::app
