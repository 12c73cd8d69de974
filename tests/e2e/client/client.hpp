#pragma once

#include "client/app/app.hpp"
#include "common/net/udp/udp_network.hpp"
#include "tests/client/input/virtual_pad.hpp"
#include "tests/client/ui/ui_fixture.hpp"
#include "tests/support/temp_directory.hpp"

namespace buckshot::app {

using Arguments = std::vector<std::string>;

/// The device that a test operates the menus with.
enum class TestDevice : std::uint8_t { keyboard, mouse, touch, gamepad };

inline std::string device_name(const testing::TestParamInfo<TestDevice>& param_info) {
    return std::array{"keyboard", "mouse", "touch", "gamepad"}.at(static_cast<std::size_t>(param_info.param));
}

/// The real client, on SDL's dummy video driver, with a simulated clock and a temporary data directory.
/// Tests drive it through SDL's events, as a player would.
class Client {
public:
    /// `arguments` are command-line flags. The client gets no audio device.
    explicit Client(const Arguments& arguments = {});

    /// Quits, and starts again with the same data directory.
    void restart(const Arguments& arguments = {});

    void frame();
    void wait(Duration time);
    /// Throws if `done` has not come true within `limit`, saying what the screen shows.
    void wait_until(const std::function<bool()>& done, Duration limit = 6s);
    void wait_for(const std::string& text, Duration limit = 6s);
    void wait_for_play() {
        wait_until([this] { return app->screens().playing(); });
    }
    /// Waits until the run has ended and the game over panel takes input.
    void wait_for_game_over();

    void hold(SDL_Scancode key, bool down, Uint16 modifiers = 0, SDL_Keycode symbol = 0);
    void press(SDL_Scancode key, Uint16 modifiers = 0);
    void type(std::string_view text);
    /// The next three take window coordinates.
    void point(Vec2 at);
    void hold_mouse(Vec2 at, bool down);
    void finger(Uint32 type, SDL_FingerID id, Vec2 at) const;
    void window_event(SDL_WindowEventID what);
    void close_window();
    void plug_in_pad();
    /// Sets `device`, and plugs in a gamepad if it is one.
    void use_device(TestDevice chosen);

    /// Plugs in the pad that is meant for an extra player, from 1 to 3. Each is of its own model.
    input::VirtualPad& plug_in_extra_pad(LocalIndex index);
    void unplug_extra_pad(LocalIndex index);
    [[nodiscard]] input::VirtualPad& extra_pad(LocalIndex index) { return extra_pads.at(index - 1).value(); }
    /// Presses a button on that pad, and waits for the menus to act on it.
    void press(LocalIndex index, SDL_GameControllerButton button);
    /// Has pads join by pressing Start, until `count` people play here. In a session it waits for the server.
    void fill_sofa(std::size_t count = max_local_players);
    /// Walks in `direction` with the keys, or with an extra player's pad. Zero stops.
    void walk(LocalIndex index, Vec2 direction);

    /// Stands and shoots at the nearest monster until the score has risen.
    void score_a_kill();

    /// Presses a widget with `device`, first moving the focus there if the device has no pointer.
    void choose(std::string_view widget);
    /// The same, with an extra player's pad.
    void choose(std::string_view widget, LocalIndex index);
    /// Opens the pause menu with `device`.
    void pause();
    /// Replaces a field's text by keyboard, and presses Enter.
    void fill_in(std::string_view field, std::string_view text);

    [[nodiscard]] std::string text() const { return ui::text_of(app->gui()); }
    [[nodiscard]] testing::AssertionResult shows(const std::string& words) const;
    /// Whether every shape is inside the screen, and no two widgets share an id or cover each other's centre.
    [[nodiscard]] testing::AssertionResult fits() const;
    [[nodiscard]] GameClient& game_client() const { return app->sessions().session()->client; }
    [[nodiscard]] const View& view() const { return game_client().view(); }
    /// Throws unless that local player is in the run.
    [[nodiscard]] const PlayerView& player(LocalIndex index = 0) const;
    [[nodiscard]] profile::Settings& settings() const { return app->profile().settings(); }
    /// A count from the client's report.
    [[nodiscard]] std::int64_t reported(std::string_view key) const;

    TempDirectory data;
    const Network* network = &udp_network(); ///< For the next `restart`.
    Page* page = nullptr;                    ///< Likewise.
    std::unique_ptr<App> app;
    std::optional<input::VirtualPad> pad; ///< The first player's.
    std::array<std::optional<input::VirtualPad>, max_local_players - 1> extra_pads;
    TestDevice device = TestDevice::keyboard;
    Instant now = Instant{} + 1h;
    Duration frame_time = tick_duration;
    /// Called before each frame, to update the test's server and other clients.
    std::function<void()> before_frame;
    bool disk_keeps_up = true; ///< Whether a session that ends is saved by the end of that frame.

private:
    void tap(Vec2 at);
    void command(SDL_Scancode key, SDL_GameControllerButton button, LocalIndex index = 0);
    void focus_and_confirm(std::string_view widget, LocalIndex index);
};

} // namespace buckshot::app
