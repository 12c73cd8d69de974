#include "client/app/app.hpp"
#include "common/base/error.hpp"
#include "common/base/histogram.hpp"
#include "common/cli/main_wrapper.hpp"
#include "common/platform/thread.hpp"

#include <SDL.h>
#include <nlohmann/json.hpp>

namespace buckshot::app {
namespace {

/// Each part of the client stops its own subsystem, and this frees what SDL keeps besides.
struct SdlCleanup {
    SdlCleanup() = default;
    SdlCleanup(const SdlCleanup&) = delete;
    SdlCleanup& operator=(const SdlCleanup&) = delete;
    ~SdlCleanup() { SDL_Quit(); }
};

/// Returns how long the frames' work took.
TimingHistogram play(App& app, std::optional<double> quit_after_seconds) {
    TimingHistogram work;
    const Deadline deadline(quit_after_seconds);
    do {
        const Instant now = Clock::now();
        app.step(now);
        app.draw();
        SDL_RenderFlush(&app.window().renderer());
        work.add(Clock::now() - now);
        SDL_RenderPresent(&app.window().renderer());
        // A little short of a refresh, so that this sleeps only where presenting does not wait.
        sleep_until(now + app.window().refresh_interval() * 9 / 10);
    } while (app.screens().running() && !stop_requested() && !deadline.passed(Clock::now()));
    return work;
}

void write_outputs(App& app, const ClientOptions& options, const TimingHistogram& work) {
    if (!options.report.empty()) {
        JsonObject report = app.sessions().report();
        report["frame_ms_p50"] = work.percentile_ms(0.5);
        report["frame_ms_p99"] = work.percentile_ms(0.99);
        write_report(report, options.report);
    }
    if (!options.screenshot.empty()) {
        app.canvas().save_screenshot(options.screenshot.string());
    }
}

} // namespace

void run(const ClientOptions& options) {
    const SdlCleanup cleanup;
    App app(options);
    const TimingHistogram work = play(app, options.quit_after_seconds);
    // Presenting may spoil a frame, so the screenshot needs it again. Saving comes before anything
    // that can fail.
    app.draw();
    const GameSession* const game_session = app.sessions().session();
    const bool unanswered = options.connect && options.quit_after_seconds && !stop_requested() &&
                            game_session != nullptr &&
                            game_session->client.state() == ConnectionState::joining;
    app.shut_down();
    write_outputs(app, options, work);
    if (app.sessions().join_error()) {
        throw RuntimeError(*app.sessions().join_error());
    }
    if (unanswered) {
        throw RuntimeError("No answer from " + to_string(*options.connect) + " before --quit-after.");
    }
}

} // namespace buckshot::app
