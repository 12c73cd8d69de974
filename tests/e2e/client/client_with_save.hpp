#pragma once

#include "client/screens/market/market_visit.hpp"
#include "server/saves/save_directory.hpp"
#include "tests/e2e/client/client.hpp"

namespace buckshot::app {

/// A client at the title screen, with a recovery point after wave 6.
struct ClientWithSave : Client {
    explicit ClientWithSave(int coins = 200, const Arguments& arguments = {}) {
        Checkpoint point{.difficulty = Difficulty::hard, .wave = 6, .score = 700, .lives = 1};
        point.players = {{.name = "Hunter", .hp = 1, .coins = coins}};
        storage::Warnings warnings;
        server::SaveDirectory(data.path, SaveKind::solo).store({.id = RunId{1}, .recovery = point}, warnings);
        settings().story_seen = true;
        restart(arguments);
    }

    void wait_for_market() {
        wait_until([this] { return app->screens().shopping(); });
        wait(PressGuard::idle_time + 100ms);
    }
    void continue_latest() {
        choose("continue");
        choose("save_1");
    }
    void go_to_market() {
        continue_latest();
        wait_for_market();
    }
};

} // namespace buckshot::app
