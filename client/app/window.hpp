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
    /// `size` is what it has when it is not full-screen. Throws a Failure if there is no display.
    Window(std::optional<gfx::Point> size, bool full_screen);

    [[nodiscard]] SDL_Window* handle() const { return window_.get(); }
    [[nodiscard]] SDL_Renderer& renderer() const { return *renderer_; }
    /// In the coordinates of mouse events, which on a HiDPI screen are larger than its pixels.
    [[nodiscard]] Vec2 size() const;
    /// Of the display that it is on.
    [[nodiscard]] Duration refresh_interval() const;

    void set_full_screen(bool on);
    /// Keeps the pointer inside the window.
    void set_pointer_captive(bool on);
    void set_pointer_hidden(bool on);
    /// Text input is on only while it is wanted, or an input method would take the keys that move.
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
    bool pointer_captive_ = false;
    bool pointer_hidden_ = false;
    bool typing_ = false;
};

} // namespace buckshot::app
