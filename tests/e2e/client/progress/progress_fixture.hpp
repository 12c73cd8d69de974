#pragma once

#include "tests/e2e/client/coop_fixture.hpp"

#include <fmt/format.h>

namespace buckshot::app {

/// Set BUCKSHOT_SCREENSHOTS to a directory to get a picture of each screen that is checked.
struct Progress : CoOp {
    Progress() { client.settings().story_seen = true; }

    void check_screen(std::string_view name) {
        client.frame();
        EXPECT_TRUE(client.fits()) << name;
        picture(name);
    }
    void picture(std::string_view name) const {
        if (const char* directory = SDL_getenv("BUCKSHOT_SCREENSHOTS")) {
            client.app->draw();
            client.app->canvas().save_screenshot(fmt::format("{}/progress-{}.png", directory, name));
        }
    }
    void wait_for_loadout(Loadout loadout, LocalIndex player = 0) {
        client.wait_until([&] {
            const LocalPlayerView* const local =
                sessions().session() ? client.view().local_at(player) : nullptr;
            return local != nullptr && local->status.build.loadout == loadout;
        });
    }
    /// Joins a dedicated server, whose `world` a test can change, and waits for the run.
    void play_on_server(const MatchSettings& match, Arguments arguments = {}) {
        serve_dedicated(match);
        arguments.insert(arguments.end(), {"--connect", address(), "--start"});
        client.restart(arguments);
        client.wait_for_play();
        client.wait(200ms);
    }
    void end_run(Outcome outcome, Score score) {
        world().score = score;
        world().outcome = outcome;
        client.wait_for_game_over();
    }
    [[nodiscard]] SessionManager& sessions() const { return client.app->sessions(); }
    [[nodiscard]] profile::Profile& stored() const { return client.app->profile(); }
};

} // namespace buckshot::app
