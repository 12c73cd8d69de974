#include "client/screens/ingame/next_run.hpp"

#include "client/screens/lobby/ready_check.hpp"
#include "client/ui/clipboard/clipboard.hpp"
#include "common/protocol/controls.hpp"

#include <fmt/format.h>

namespace buckshot::app {

using namespace ui;

namespace {

std::string copy_caption(const View& view) {
    return view.stakes.daily ? "COPY RESULT" : fmt::format("COPY SEED {}", view.seed);
}

} // namespace

void NextRunRow::show(ScreenStack& stack, SessionManager& sessions, Gui& gui, LocalIndex chooser) {
    GameSession& session = *sessions.session();
    const View& view = session.client.view();
    const bool copies = def(view.mode).has_builds;
    const int copy_width = gui.font().width(copy_caption(view)) + 12;
    constexpr int rules_width = 52;
    constexpr int least_tile_width = 160;
    Rect row = gui.row(loadout_row_height(gui));
    Rect copy = row;
    if (def(session.client.lobby().mode).has_builds) {
        const bool one_line = row.w >= least_tile_width + rules_width + copy_width;
        if (copies) {
            copy = one_line ? cut_right(row, copy_width) : gui.row();
            cut_right(row, one_line ? 4 : 0);
        }
        const Rect rules = cut_right(row, rules_width);
        cut_right(row, 4);
        loadout_tile(stack, sessions, gui, row, chooser);
        rules_button(stack, session, gui, rules);
    }
    if (copies) {
        copy_button(gui, copy, view, sessions.last_result());
    }
}

void NextRunRow::copy_button(Gui& gui, Rect rect, const View& view, const RunResult& result) {
    std::string caption = copy_caption(view);
    if (copied_at_ && gui.input().now - *copied_at_ < 2s) {
        caption = copy_worked_ ? "✓ COPIED" : "NOT COPIED";
    }
    if (button(gui, rect, {"copy", caption})) {
        copy_worked_ = set_clipboard_text(view.stakes.daily ? daily_result_line(view, result)
                                                            : std::to_string(view.seed));
        copied_at_ = gui.input().now;
    }
}

bool may_go_on(const GameClient& client) {
    return client.lobby().go_on != GoOnState::impossible && may_choose_mode(client.lobby(), client.self());
}

void go_on_button(GameSession& session, Gui& gui, Rect rect) {
    GameClient& client = session.client;
    const std::string_view label = def(client.view().mode).victory.go_on_label;
    if (session.role == NetRole::solo) {
        if (button(gui, rect, {"go_on", label}, {.primary = true, .text_size = 2})) {
            client.choose_to_go_on(true);
            client.set_ready(true);
        }
        return;
    }
    const bool chosen = client.lobby().go_on == GoOnState::chosen;
    if (button(gui, rect, {"go_on", chosen ? "NEW RUN" : label}, {.primary = !chosen})) {
        client.choose_to_go_on(!chosen);
    }
}

} // namespace buckshot::app
