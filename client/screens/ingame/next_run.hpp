#pragma once

#include "client/screens/core/run_widgets.hpp"

namespace buckshot::app {

/// The game-over card's row for modes with builds: the next hunter and gun, the next run's rules, and a
/// button that copies this run's seed, or the result of a daily hunt.
class NextRunRow {
public:
    static bool is_shown(const GameClient& client) {
        return def(client.view().mode).has_builds || def(client.lobby().mode).has_builds;
    }
    void show(ScreenStack& stack, SessionManager& sessions, ui::Gui& gui, LocalIndex chooser);

private:
    void copy_button(ui::Gui& gui, ui::Rect rect, const View& view, const RunResult& result);

    std::optional<Instant> copied_at_;
    bool copy_worked_ = false;
};

/// The button that takes up a won run. Alone it does so at once. In co-op it switches the choice, and the
/// ready check follows.
void go_on_button(GameSession& session, ui::Gui& gui, ui::Rect rect);
/// Whether this player gets that button.
bool may_go_on(const GameClient& client);

} // namespace buckshot::app
