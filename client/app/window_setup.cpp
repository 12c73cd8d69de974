// The parts of Window that are particular to a desktop: opening it, full screen, and keeping the pointer.

#include "client/app/window.hpp"
#include "common/base/error.hpp"

#include <SDL.h>

#include <utility>

namespace buckshot::app {
namespace {

constexpr gfx::Point standard_size{1280, 720};
constexpr int default_refresh_hz = 60;

template <typename Handle>
Handle* checked(Handle* handle) {
    if (handle == nullptr) {
        throw RuntimeError(std::string("cannot open a window: ") + SDL_GetError());
    }
    return handle;
}

/// The window starts hidden, because creating the renderer may recreate it.
SDL_Window* open_window(gfx::Point size) {
    return checked(SDL_CreateWindow("Spider Buckshot", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x,
                                    size.y,
                                    SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN));
}

/// Resizes a window, to at most the size of its display, and centres it. Leaves a maximised window alone.
void centre_window(SDL_Window* window, gfx::Point size) {
    SDL_Rect display{};
    const bool maximized = (SDL_GetWindowFlags(window) & SDL_WINDOW_MAXIMIZED) != 0;
    if (!maximized && SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window), &display) == 0) {
        size = {std::min(size.x, display.w), std::min(size.y, display.h)};
        SDL_SetWindowSize(window, size.x, size.y);
        SDL_SetWindowPosition(window, display.x + (display.w - size.x) / 2,
                              display.y + (display.h - size.y) / 2);
    }
}

bool is_set(const char* variable) {
    const char* value = SDL_getenv(variable);
    return value != nullptr && *value != '\0';
}

/// The video drivers for SDL to try. By default SDL falls back on a driver that shows nothing, and it also
/// tries Wayland, whose library prints an error if the environment names no socket.
std::string visible_drivers() {
    const bool has_wayland = is_set("XDG_RUNTIME_DIR") || is_set("WAYLAND_DISPLAY");
    std::string list;
    for (int i = 0; i < SDL_GetNumVideoDrivers(); ++i) {
        const std::string_view name = SDL_GetVideoDriver(i);
        if (name != "offscreen" && name != "dummy" && name != "evdev" && (name != "wayland" || has_wayland)) {
            list.append(list.empty() ? "" : ",").append(name);
        }
    }
    return list;
}

} // namespace

Window::Video::Video() {
    if (!is_set("SDL_VIDEODRIVER")) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, visible_drivers().c_str(), SDL_HINT_OVERRIDE);
    }
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        throw RuntimeError(std::string("no display (") + SDL_GetError() +
                           "): set DISPLAY, or SDL_VIDEODRIVER=dummy to run unseen");
    }
}

Window::Window(std::optional<gfx::Point> size, bool full_screen)
    : window_(open_window(size.value_or(standard_size)), &SDL_DestroyWindow),
      renderer_(checked(SDL_CreateRenderer(handle(), -1, SDL_RENDERER_PRESENTVSYNC))) {
    // SDL has one minimum for each axis, and either may be the short side.
    SDL_SetWindowMinimumSize(handle(), gfx::smallest_canvas.y, gfx::smallest_canvas.y);
    SDL_SetWindowIcon(handle(), gfx::load_xpm("sprites/icon.xpm").get());
    SDL_StopTextInput();
    set_full_screen(full_screen);
    SDL_ShowWindow(handle());
}

Duration Window::refresh_interval() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(handle()), &mode);
    return Duration(1s) / (mode.refresh_rate > 0 ? mode.refresh_rate : default_refresh_hz);
}

void Window::set_full_screen(bool on) {
    if (std::exchange(full_screen_, on) == on) {
        return;
    }
    if (on) {
        SDL_GetWindowSize(handle(), &windowed_size_.x, &windowed_size_.y);
        // Where there is no window manager, nothing else would make it cover the display.
        centre_window(handle(), {SDL_MAX_SINT32, SDL_MAX_SINT32});
        SDL_SetWindowFullscreen(handle(), SDL_WINDOW_FULLSCREEN_DESKTOP);
    } else {
        SDL_SetWindowFullscreen(handle(), 0);
        centre_window(handle(), windowed_size_);
    }
}

void Window::set_pointer_grabbed(bool on) {
    if (std::exchange(pointer_grabbed_, on) != on) {
        SDL_SetWindowMouseGrab(handle(), on ? SDL_TRUE : SDL_FALSE);
    }
}

} // namespace buckshot::app
