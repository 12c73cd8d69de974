#pragma once

#include "client/input/bindings.hpp"
#include "client/input/touch_layout.hpp"
#include "client/view/view.hpp"
#include "common/game/player/user_cmd.hpp"

#include <functional>
#include <memory>
#include <vector>

union SDL_Event;

namespace buckshot::input {

enum class InputDevice : std::uint8_t { keyboard, touch, gamepad }; // The mouse counts as the keyboard.

enum class Context : std::uint8_t {
    play,
    menu,
    typing, ///< A menu in which letters and Space are text.
    market, ///< A menu within a run, in which the controls that pause and chat still do.
};

enum class UiCommand : std::uint8_t { up, down, left, right, confirm, back };

/// How a wait for a new binding ended.
struct Capture {
    Action action = Action::fire;
    BindingSlot slot = BindingSlot::first;
    /// To pass to Bindings::bind. Nothing if the player backed out.
    std::optional<Control> control;
};

/// What the devices did since the last frame.
struct InputFrame {
    /// Outside play it stands still and keeps its aim.
    Intent intent;
    /// The place in the world that is aimed at, for the crosshair, the marker and the camera's lead:
    /// under the pointer or finger, or a fixed way ahead of a stick.
    Vec2 target;
    /// One-off presses: pause, chat, marker and net_graph in play; full_screen anywhere.
    std::vector<Action> actions;
    /// Outside play only. A held direction repeats.
    std::vector<UiCommand> menu;
    /// The window lost focus, or the pad in use was unplugged: a solo game should pause.
    bool interrupted = false;
    std::optional<Capture> capture;
};

/// From window coordinates, as in SDL's mouse events, to the world.
using ToWorld = std::function<Vec2(Vec2)>;

/// Keyboard, mouse, touch screen and gamepads as one. Pointing at menus and entering text are left
/// to the screens.
class Controls {
public:
    static constexpr Duration capture_time = 5s;

    /// Starts SDL's gamepad support; without it the other devices still work.
    Controls();
    ~Controls();
    Controls(const Controls&) = delete;
    Controls& operator=(const Controls&) = delete;

    /// The setters may be called every frame.
    void set_bindings(const Bindings& bindings);
    [[nodiscard]] const Bindings& bindings() const;
    /// In window coordinates, as SDL_GetWindowSize gives it.
    void set_window_size(Vec2 size);
    /// Decides which touch buttons there are. Without multi-shot the spread goes back to the usual.
    void set_abilities(Abilities abilities);
    /// A press belongs to the context it began in: the click on START fires no shot, and held fire
    /// confirms nothing. Starts as `menu`.
    void set_context(Context context);

    /// Give it every event. Returns true if a capture took the event, which the screens must then ignore.
    bool handle(const SDL_Event& event);
    /// Call once a frame, after its events.
    InputFrame frame(Instant now, Vec2 player, const ToWorld& to_world);
    /// Rumbles the pad in use for the player's own shots and wounds. Call once for each new View.
    /// `strength` is from 0 to 1.
    void rumble(const View& view, float strength);

    /// Takes the next press that fits `slot` for Frame::capture. Esc, a pad's Start, a touch, a press
    /// on the wrong device or `capture_time` backs out; Delete empties the slot.
    void begin_capture(Action action, BindingSlot slot);
    [[nodiscard]] bool capturing() const;

    /// The one last used.
    [[nodiscard]] InputDevice device() const;
    [[nodiscard]] TouchState touch() const;

    /// In capitals, as printed on this player's keyboard or pad: "Z", "LEFT CLICK", "RT", "CROSS".
    /// Empty for no control.
    [[nodiscard]] std::string label(Control control) const;
    /// What to press on the device last used. Empty if it has nothing for that.
    [[nodiscard]] std::string prompt(Action action) const;
    [[nodiscard]] std::string prompt(UiCommand command) const;
    /// One prompt for narrowing and widening.
    [[nodiscard]] std::string spread_prompt() const;

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

} // namespace buckshot::input
