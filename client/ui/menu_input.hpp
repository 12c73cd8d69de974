#pragma once

#include "client/input/controls.hpp"
#include "client/ui/line_editor.hpp"
#include "client/ui/theme.hpp"

#include <deque>

namespace buckshot::ui {

using input::InputDevice;
using input::UiCommand;

/// The mouse, or the finger that came down last.
struct Pointer {
    Point at{-1, -1};
    Point origin; ///< Where it last went down.
    bool moved = false;
    bool pressed = false;
    bool held = false;
    bool released = false;
};

/// Text that an input method is still putting together. It is shown at the caret, but is not yet typed.
struct Composition {
    std::string text;
    std::size_t caret = 0; ///< In characters. Anything past the end means the end.
};

/// The input for one frame of a menu.
struct MenuInput {
    Instant now;
    InputDevice device = InputDevice::keyboard;
    Pointer pointer;
    std::optional<UiCommand> command;
    std::vector<Edit> edits;
    int wheel = 0;                ///< Notches that the mouse wheel has turned. Positive is up.
    bool system_keyboard = false; ///< See `MenuReader::set_system_keyboard`.
    Composition composition;
};

/// Gathers events into a MenuInput. Each frame takes one click or command and the rest stay queued,
/// so that a slow frame loses none of them.
class MenuReader {
public:
    /// `window` is in the coordinates of SDL's mouse events, and `canvas` is the same area in canvas pixels.
    void set_sizes(Vec2 window, Vec2 canvas);
    void handle(const SDL_Event& event);
    /// Says that the platform has a keyboard of its own for touch, and sends pasted text itself. A text edit
    /// that a touch begins then shows no on-screen keyboard, and Ctrl+V does not read the clipboard.
    void set_system_keyboard(bool on) { system_keyboard_ = on; }
    /// Each queues input that did not come as an SDL event. A frame applies its edits before its command.
    void push(Edit edit) { edits_.push_back(std::move(edit)); }
    void push(UiCommand command) { commands_.push_back(command); }
    /// Replaces the text that is being composed.
    void set_composition(Composition composition) { composition_ = std::move(composition); }
    /// Returns this frame's input. `commands` are those that `Controls` made from the same events.
    MenuInput take(Instant now, InputDevice device, const std::vector<UiCommand>& commands);

private:
    enum class Gesture : std::uint8_t { move, press, release };
    struct PointerEvent {
        Gesture gesture;
        Point at;
    };

    void queue_pointer_event(Gesture gesture, Vec2 window_fraction);
    void handle_finger(const SDL_Event& event);
    void handle_key(const SDL_Event& event);

    Vec2 window_size_{1, 1};
    Vec2 canvas_size_;
    Pointer pointer_;
    std::optional<std::int64_t> finger_;
    std::deque<PointerEvent> pointer_events_;
    std::deque<UiCommand> commands_;
    std::vector<Edit> edits_;
    Composition composition_;
    int wheel_ = 0;
    bool system_keyboard_ = false;
};

} // namespace buckshot::ui
