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

/// What one frame of a menu answers to.
struct MenuInput {
    Instant now;
    InputDevice device = InputDevice::keyboard;
    Pointer pointer;
    std::optional<UiCommand> command;
    std::vector<Edit> edits;
};

/// The clipboard's text, without the line break or spaces that copying so often adds.
std::string clipboard_text();

/// Gathers events into a MenuInput. A frame takes one click or command and the rest wait their
/// turn, so that a slow frame loses none of them.
class MenuReader {
public:
    /// `window` is in the coordinates of SDL's mouse events, and `art` is the same area in art pixels.
    void set_sizes(Vec2 window, Vec2 art);
    void handle(const SDL_Event& event);
    /// Ends a frame's events, with the commands that the controls made of them.
    MenuInput take(Instant now, InputDevice device, const std::vector<UiCommand>& commands);

private:
    enum class Gesture : std::uint8_t { move, press, release };
    struct PointerEvent {
        Gesture gesture;
        Point at;
    };

    void point(Gesture gesture, Vec2 window_fraction);
    void handle_finger(const SDL_Event& event);
    void handle_key(const SDL_Event& event);

    Vec2 window_{1, 1};
    Vec2 assets_;
    Pointer pointer_;
    std::optional<std::int64_t> finger_;
    std::deque<PointerEvent> pointer_events_;
    std::deque<UiCommand> commands_;
    std::vector<Edit> edits_;
};

} // namespace buckshot::ui
