#pragma once

#include "client/gfx/canvas.hpp"
#include "client/net/join_target.hpp"
#include "client/session/page.hpp"
#include "common/game/state/saved_run.hpp"

#include <filesystem>
#include <set>

namespace buckshot::app {

/// What the command line, or a web page's address, asks for.
struct ClientOptions {
    MatchSettings match;
    ListenSettings listen;             ///< Its password, interface and STUN servers apply to joining too.
    std::optional<SavedRun> saved_run; ///< The campaign that --continue resumes.
    bool start = false;
    bool host = false;
    bool autoplay = false;
    bool spectate = false;
    int local_players = 1;
    std::optional<JoinTarget> connect;
    std::string name; ///< If not empty, overrides the stored player name.
    std::optional<gfx::Point> window;
    std::optional<double> quit_after_seconds;
    std::filesystem::path data_dir;
    std::filesystem::path screenshot;
    std::filesystem::path report;
    std::set<std::string, std::less<>> given; ///< The names of the flags that were given.
    Page* page = nullptr;                     ///< Null on the desktop.
};

} // namespace buckshot::app
