#pragma once

#include "client/app/pointer_grab.hpp"
#include "client/app/window_placement.hpp"
#include "client/gfx/canvas.hpp"
#include "common/base/time.hpp"
#include "common/math/vec2.hpp"

#include <optional>

struct SDL_Window;

namespace buckshot::app {

/// The game's one window. Its setters do nothing unless the value is new, so each frame may call them.
class Window {
public:
    /// Opens it as `settings` has it, or else centred, with `size`, if that is given. Throws a RuntimeError
    /// if there is no display.
    Window(const profile::Settings& settings, std::optional<gfx::Point> size);

    [[nodiscard]] SDL_Window* handle() const { return window_.get(); }
    [[nodiscard]] SDL_Renderer& renderer() const { return *renderer_; }
    /// The size in the units of mouse events. On a HiDPI display, one unit is more than one pixel.
    [[nodiscard]] Vec2 size() const;
    /// The refresh interval of the display that the window is on.
    [[nodiscard]] Duration refresh_interval() const;
    /// Whether it is minimised or on another desktop, or its browser tab is in the background.
    [[nodiscard]] bool hidden() const;
    /// Empty while it is full-screen or hidden, and in a web page.
    [[nodiscard]] std::optional<WindowPlacement> placement() const;

    /// Call it every frame. A window gets its frame some time after it opens or leaves full screen, which
    /// pushes it aside. This puts it back.
    void finish_moving();
    void set_full_screen(bool on);
    /// `monitor` counts from 1. The first stands in for one that is not plugged in.
    void set_monitor(int monitor);
    void set_vsync(bool on);
    /// Keeps the pointer inside the window while the player is at it.
    void set_pointer_grabbed(bool on);
    void set_pointer_hidden(bool on);
    /// Turns SDL's text input on or off. If it stayed on, an input method would swallow the movement keys.
    void set_typing(bool on);
    /// Tells an input method where text is being entered, in the units of `size`.
    void set_text_entry(gfx::Rect rect);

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
    std::optional<PointerGrab> pointer_grab_; ///< A web page has none.
    gfx::Rect windowed_; ///< Where to go back to from full screen, from its monitor's corner.
    std::optional<gfx::Rect> unfinished_move_;
    gfx::Rect text_entry_;
    int monitor_ = 1;
    bool vsync_ = true;
    bool full_screen_ = false;
    bool pointer_hidden_ = false;
    bool typing_ = false;
};

} // namespace buckshot::app
