#include "client/app/app.hpp"
#include "client/app/frame_pacer.hpp"
#include "client/net/search_printer.hpp"
#include "common/base/error.hpp"
#include "common/base/histogram.hpp"
#include "common/cli/main_wrapper.hpp"
#include "common/net/web/web_network.hpp"
#include "common/platform/thread.hpp"

#include <SDL.h>
#include <nlohmann/json.hpp>

namespace buckshot::app {
namespace {

/// How often the game steps while its window is hidden. It is often enough to keep a connection going.
constexpr Duration hidden_step_interval = 50ms;

/// Each owner of an SDL subsystem shuts it down. This frees the rest of SDL's global state.
struct SdlCleanup {
    SdlCleanup() = default;
    SdlCleanup(const SdlCleanup&) = delete;
    SdlCleanup& operator=(const SdlCleanup&) = delete;
    ~SdlCleanup() { SDL_Quit(); }
};

/// Runs until the client quits. Returns the time that each frame took, not counting presenting or sleeping.
TimingHistogram run_frames(App& app, std::optional<double> quit_after_seconds) {
    TimingHistogram frame_times;
    const Deadline deadline(quit_after_seconds);
    FramePacer pacer;
    SearchPrinter search_printer;
    ChangePrinter invite_printer("invite");
    ChangePrinter link_printer("link");
    do {
        const Instant now = Clock::now();
        app.step(now);
        if (const GameSession* const game_session = app.sessions().session()) {
            search_printer.update(game_session->client);
            invite_printer.update(game_session->hosting.invite);
            link_printer.update(game_session->hosting.link);
        }
        if (app.window().hidden()) {
            sleep_until(now + hidden_step_interval);
            continue;
        }
        app.draw();
        SDL_RenderFlush(&app.window().renderer());
        frame_times.add(Clock::now() - now);
        SDL_RenderPresent(&app.window().renderer());
        const profile::Settings& settings = app.profile().settings();
        pacer.begin_frame(now, settings.frame_limit);
        // Stands in for a vsync that the driver ignores. It is just under one refresh, so that it never
        // delays one that works.
        const Duration least_interval =
            settings.vsync ? app.window().refresh_interval() * 9 / 10 : Duration{};
        sleep_until(std::max(pacer.next_frame(), now + least_interval));
    } while (app.screens().running() && !stop_requested() && !deadline.passed(Clock::now()));
    return frame_times;
}

void write_outputs(App& app, const ClientOptions& options, const TimingHistogram& frame_times) {
    if (!options.report.empty()) {
        write_report(client_report(app.sessions(), frame_times), options.report);
    }
    if (!options.screenshot.empty()) {
        app.canvas().save_screenshot(options.screenshot.string());
    }
}

} // namespace

void run(const ClientOptions& options) {
    const SdlCleanup cleanup;
    App app(options, web_network());
    TimingHistogram frame_times;
    try {
        frame_times = run_frames(app, options.quit_after_seconds);
    } catch (const std::exception&) {
        app.shut_down();
        throw;
    }
    // Presenting invalidates the back buffer, so draw again for the screenshot. `shut_down` saves the
    // profile, so it comes before anything that can fail.
    app.draw();
    const GameSession* const game_session = app.sessions().session();
    const bool unanswered = options.connect && options.quit_after_seconds && !stop_requested() &&
                            game_session != nullptr &&
                            game_session->client.state() == ConnectionState::joining;
    const std::string unanswered_error =
        unanswered ? unanswered_message(*options.connect, game_session->client) : "";
    app.shut_down();
    write_outputs(app, options, frame_times);
    if (app.sessions().join_error()) {
        throw RuntimeError(*app.sessions().join_error());
    }
    if (unanswered) {
        throw RuntimeError(unanswered_error);
    }
}

} // namespace buckshot::app
