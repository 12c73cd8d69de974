#include "client/screens/core/countdown.hpp"

#include <fmt/format.h>

namespace buckshot::app {
namespace {

using namespace ui;

std::string countdown_text(const GameSession& session) {
    if (const Lobby& lobby = session.client.lobby(); lobby.starts_in > 0) {
        return fmt::format("{} IN {}", lobby.phase == MatchPhase::playing ? "RESUMES" : "STARTS",
                           lobby.starts_in);
    }
    const CampaignState* const campaign = session.client.view().match_state.campaign();
    if (session.role != NetRole::solo && campaign != nullptr && campaign->phase == CampaignPhase::lull &&
        campaign->ticks_left > 0) {
        return fmt::format("NEXT WAVE IN {}",
                           (campaign->ticks_left + ticks_per_second - 1) / ticks_per_second);
    }
    return {};
}

} // namespace

void draw_countdown(Gui& gui, const GameSession& session) {
    const std::string text = countdown_text(session);
    if (text.empty()) {
        return;
    }
    const int width = gui.font().width(text) + 14;
    const Rect plate{gui.bounds().w - width - 5, 5, width, 15};
    gui.draw().rounded_rect(plate.expanded(2), theme::black);
    gui.draw().rounded_rect(plate.expanded(1), gui.blink() ? theme::bright : theme::accent);
    gui.draw().fill(plate, theme::accent);
    gui.draw().text(plate, text, {.color = theme::black, .align = Align::centre, .shadow = theme::none});
}

} // namespace buckshot::app
