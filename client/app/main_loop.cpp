#include "client/app/app.hpp"
#include "common/base/error.hpp"
#include "common/base/histogram.hpp"
#include "common/cli/main_wrapper.hpp"

#include <SDL.h>

#include <thread>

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
        std::this_thread::sleep_until(now + app.window().refresh_interval() * 9 / 10);
    } while (app.shell().running() && !stop_requested() && !deadline.passed(Clock::now()));
    return work;
}

void write_outputs(App& app, const Launch& launch, const TimingHistogram& work) {
    if (!launch.report.empty()) {
        Report report = app.shell().report();
        report.push_back({"frame_ms_p50", work.percentile_ms(0.5)});
        report.push_back({"frame_ms_p99", work.percentile_ms(0.99)});
        write_report(report, launch.report);
    }
    if (!launch.screenshot.empty()) {
        app.canvas().save_screenshot(launch.screenshot.string());
    }
}

} // namespace

void run(const Launch& launch) {
    const SdlCleanup cleanup;
    App app(launch);
    const TimingHistogram work = play(app, launch.quit_after_seconds);
    // Presenting may spoil a frame, so the screenshot needs it again. Saving comes before anything
    // that can fail.
    app.draw();
    const Stay* const stay = app.shell().stay();
    const bool unanswered = launch.connect && launch.quit_after_seconds && !stop_requested() &&
                            stay != nullptr && stay->session.state() == LinkState::joining;
    app.shut_down();
    write_outputs(app, launch, work);
    if (app.shell().refusal()) {
        throw Failure(*app.shell().refusal());
    }
    if (unanswered) {
        throw Failure("No answer from " + to_string(*launch.connect) + " before --quit-after.");
    }
}

} // namespace buckshot::app
