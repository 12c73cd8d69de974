#pragma once

#include "client/app/display.hpp"
#include "client/app/options.hpp"
#include "client/app/window.hpp"
#include "client/audio/game/audio.hpp"
#include "client/screens/screen_manager.hpp"
#include "client/screens/toasts/achievement_toast.hpp"
#include "client/screens/toasts/warning_toast.hpp"
#include "common/base/histogram.hpp"

namespace buckshot::app {

/// The whole client, run one frame at a time. It reads no clock, so tests can run it faster than real time.
class App {
public:
    /// Throws a RuntimeError if there is no display, or if the session that `options` asks for cannot start.
    /// `network` must outlive it.
    App(const ClientOptions& options, const Network& network,
        EmbeddedServer::Drive drive = EmbeddedServer::Drive::own_thread);

    /// Reads SDL's events, and brings the game, its sound and its menus up to `now`. While the window
    /// is hidden, it leaves out the picture and the sound.
    void step(Instant now);
    /// Draws the last step, and leaves presenting it to the caller.
    void draw();
    /// Ends the session, which notifies the other players, and saves the profile.
    void shut_down();
    /// Makes every widget and touch control at least this wide and tall, from the next step. 0 is for a
    /// desktop.
    void set_min_touch_target(int art_pixels) { display_.set_min_touch_target(art_pixels); }
    /// See `MenuReader::set_system_keyboard`.
    void set_system_keyboard(bool on) { menu_reader_.set_system_keyboard(on); }
    /// Returns where to put input that is not an SDL event. It first handles the events that are waiting, so
    /// that a composed letter or a paste does not overtake the keys pressed before it.
    [[nodiscard]] ui::MenuReader& flushed_menu_reader();

    [[nodiscard]] ScreenManager& screens() { return screens_; }
    [[nodiscard]] SessionManager& sessions() { return sessions_; }
    [[nodiscard]] profile::Profile& profile() { return profile_; }
    [[nodiscard]] const input::Controls& controls() const { return controls_; }
    [[nodiscard]] Display& display() { return display_; }
    [[nodiscard]] const Window& window() const { return window_; }
    [[nodiscard]] const gfx::Canvas& canvas() const { return display_.canvas(); }
    [[nodiscard]] const render::GameRenderer& renderer() const { return display_.renderer(); }
    [[nodiscard]] const ui::Gui& gui() const { return display_.gui(); }
    /// Where text is being entered, if anywhere, in window units.
    [[nodiscard]] std::optional<gfx::Rect> text_entry() const;

private:
    [[nodiscard]] const View* view() const;
    /// Whether the first player is aiming: in play, not paused, and not under --autoplay.
    [[nodiscard]] bool aiming() const;
    [[nodiscard]] bool paused_for_everyone() const;
    input::InputFrames read_devices(Instant now);
    void handle_events();
    /// Where each local player is in the world.
    [[nodiscard]] PerLocalPlayer<Vec2> positions() const;
    void update_session(Instant now, const input::InputFrames& frames);
    /// The commands that go to the menu on top.
    ui::MenuInput take_menu_input(Instant now, const input::InputFrames& frames);
    /// Frees the pads of the players who are no longer in the roster, and returns those players.
    std::vector<LocalIndex> release_pads();
    /// Says that the server has refused or removed a player, since not every screen shows the chat.
    void explain_removal(LocalIndex player);
    void update_renderer(Seconds elapsed, const input::InputFrames& frames);
    void update_sound(Instant now);
    void apply_settings();
    void follow_text_entry();
    /// Plays a sound when somebody else has said something.
    void sound_new_chat();
    void collect_achievements();
    void collect_warnings();

    // The session starts before the window, so that a busy port is reported before the screen goes black.
    input::Controls controls_;
    profile::Profile profile_;
    SessionManager sessions_;
    ScreenManager screens_;
    Window window_;
    Display display_;
    audio::Audio audio_;
    ui::MenuReader menu_reader_;
    WarningToast warning_toast_;
    AchievementToast achievement_toast_;
    PlacementRecorder placement_recorder_;
    std::optional<Instant> last_step_;
    Instant last_chat_time_;
    bool renderer_is_behind_ = false; ///< The last step did not update it.
};

/// The data for --report.
JsonObject client_report(const SessionManager& sessions, const TimingHistogram& frame_times);

/// Runs the client on the real clock until it quits, then writes the screenshot and report that
/// `options` asks for. Throws a RuntimeError if the server named by --connect did not let the player in.
void run(const ClientOptions& options);

} // namespace buckshot::app
