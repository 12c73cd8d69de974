#pragma once

#include "client/app/window.hpp"
#include "client/render/pipeline/game_renderer.hpp"
#include "client/screens/screen_manager.hpp"
#include "client/screens/toasts/achievement_toast.hpp"
#include "client/screens/toasts/warning_toast.hpp"

namespace buckshot::app {

/// The whole client, a frame at a time. It reads no clock, so a test can play minutes in a moment.
class App {
public:
    /// Throws a Failure if there is no display, or if what `launch` asks for cannot begin.
    explicit App(const Launch& launch, EmbeddedServer::Drive drive = EmbeddedServer::Drive::own_thread);

    /// Reads SDL's events, and brings the game, its sound and its menus up to `now`.
    void step(Instant now);
    /// Draws the last step, and leaves presenting it to the caller.
    void draw();
    /// Says goodbye to other players, and saves.
    void shut_down();

    [[nodiscard]] Shell& shell() { return shell_; }
    [[nodiscard]] const Window& window() const { return window_; }
    [[nodiscard]] const render::Canvas& canvas() const { return canvas_; }
    [[nodiscard]] const render::Scene& scene() const { return scene_; }
    [[nodiscard]] const ui::Gui& gui() const { return gui_; }

private:
    [[nodiscard]] const View* view() const;
    /// Whether the player's own hand is on the gun.
    [[nodiscard]] bool aiming() const;
    input::Frame read_devices(Instant now);
    void advance_stay(Instant now, const input::Frame& frame);
    void advance_scene(Seconds elapsed, const input::Frame& frame);
    void apply_settings();
    void collect_achievements();
    void collect_notices();

    // The shell comes before the window, so that a busy port is reported before the screen goes black.
    input::Controls controls_;
    Shell shell_;
    Window window_;
    render::Canvas canvas_;
    ui::Art art_;
    render::Scene scene_;
    audio::Audio audio_;
    ui::MenuReader menu_reader_;
    ui::Gui gui_;
    Notices notices_;
    Laurels laurels_;
    std::optional<Instant> last_step_;
};

/// Runs the client on the real clock until it quits, then writes the screenshot and report that
/// `launch` asks for. Throws a Failure if the server named by --connect did not let the player in.
void run(const Launch& launch);

} // namespace buckshot::app
