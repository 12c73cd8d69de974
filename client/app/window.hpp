#pragma once

#include "client/gfx/canvas.hpp"
#include "common/base/time.hpp"
#include "common/math/vec2.hpp"

#include <optional>

struct SDL_Window;

namespace buckshot::app {

/// The game's one window. Its setters do nothing unless the value is new, so each frame may call them.
class Window {
public:
    /// `size` applies when the window is not full-screen. Throws a RuntimeError if there is no display.
    Window(std::optional<gfx::Point> size, bool full_screen);

    [[nodiscard]] SDL_Window* handle() const { return window_.get(); }
    [[nodiscard]] SDL_Renderer& renderer() const { return *renderer_; }
    /// The size in the units of mouse events. On a HiDPI display, one unit is more than one pixel.
    [[nodiscard]] Vec2 size() const;
    /// The refresh interval of the display that the window is on.
    [[nodiscard]] Duration refresh_interval() const;

    void set_full_screen(bool on);
    /// Keeps the pointer inside the window.
    void set_pointer_grabbed(bool on);
    void set_pointer_hidden(bool on);
    /// Turns SDL's text input on or off. If it stayed on, an input method would swallow the movement keys.
    void set_typing(bool on);

private:
    struct Video {
        Video();
        ~Video();
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
    };

    Video video_;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
    gfx::Renderer renderer_;
    gfx::Point windowed_size_;
    bool full_screen_ = false;
    bool pointer_grabbed_ = false;
    bool pointer_hidden_ = false;
    bool typing_ = false;
};

} // namespace buckshot::app
