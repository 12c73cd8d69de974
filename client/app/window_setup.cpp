// The parts of Window that are particular to a desktop: opening it, placing it, and full screen.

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

/// SDL's index for a monitor of the settings. The first stands in for one that is not plugged in.
int display_index(int monitor) {
    return monitor <= SDL_GetNumVideoDisplays() ? monitor - 1 : 0;
}

gfx::Rect display_bounds(int display, int (*get_bounds)(int, SDL_Rect*) = SDL_GetDisplayBounds) {
    SDL_Rect bounds{0, 0, standard_size.x, standard_size.y};
    get_bounds(display, &bounds);
    return {bounds.x, bounds.y, bounds.w, bounds.h};
}

gfx::Rect centred_on(int display, gfx::Point size) {
    const gfx::Rect bounds = display_bounds(display);
    return {bounds.x + (bounds.w - size.x) / 2, bounds.y + (bounds.h - size.y) / 2, size.x, size.y};
}

/// Converts `rect`, given from a display's corner, to the desktop's coordinates, and brings it into view.
gfx::Rect placed_on(int display, gfx::Rect rect) {
    const gfx::Rect bounds = display_bounds(display);
    const int least = gfx::smallest_canvas.y;
    return fit_within(
        {bounds.x + rect.x, bounds.y + rect.y, std::max(rect.w, least), std::max(rect.h, least)},
        display_bounds(display, SDL_GetDisplayUsableBounds));
}

/// Where a window is, from the corner of its display.
gfx::Rect rect_on_display(SDL_Window* window) {
    gfx::Rect rect;
    SDL_GetWindowPosition(window, &rect.x, &rect.y);
    SDL_GetWindowSize(window, &rect.w, &rect.h);
    const gfx::Rect bounds = display_bounds(SDL_GetWindowDisplayIndex(window));
    return {rect.x - bounds.x, rect.y - bounds.y, rect.w, rect.h};
}

gfx::Rect opening_rect(const profile::Settings& settings, std::optional<gfx::Point> size) {
    const int display = display_index(settings.monitor);
    if (size) {
        return centred_on(display, *size);
    }
    if (const std::optional<profile::WindowPlace>& place = settings.window) {
        return placed_on(display, {place->x, place->y, place->width, place->height});
    }
    return fit_within(centred_on(display, standard_size),
                      display_bounds(display, SDL_GetDisplayUsableBounds));
}

/// The window starts hidden, because creating the renderer may recreate it.
SDL_Window* open_window(gfx::Rect rect) {
    return checked(SDL_CreateWindow("Spider Buckshot", rect.x, rect.y, rect.w, rect.h,
                                    SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN));
}

bool is_maximized(SDL_Window* window) {
    return (SDL_GetWindowFlags(window) & SDL_WINDOW_MAXIMIZED) != 0;
}

/// Leaves a maximised window alone.
void move_window(SDL_Window* window, gfx::Rect rect) {
    if (!is_maximized(window)) {
        SDL_SetWindowSize(window, rect.w, rect.h);
        SDL_SetWindowPosition(window, rect.x, rect.y);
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
    // Without this, a long text from an input method comes in pieces.
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    if (!is_set("SDL_VIDEODRIVER")) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, visible_drivers().c_str(), SDL_HINT_OVERRIDE);
    }
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        throw RuntimeError(std::string("no display (") + SDL_GetError() +
                           "): set DISPLAY, or SDL_VIDEODRIVER=dummy to run unseen");
    }
}

Window::Window(const profile::Settings& settings, std::optional<gfx::Point> size)
    : window_(open_window(opening_rect(settings, size)), &SDL_DestroyWindow),
      renderer_(checked(SDL_CreateRenderer(handle(), -1, settings.vsync ? SDL_RENDERER_PRESENTVSYNC : 0))),
      pointer_grab_(std::in_place, handle()),
      monitor_(settings.monitor),
      vsync_(settings.vsync) {
    // SDL has one minimum for each axis, and either may be the short side.
    SDL_SetWindowMinimumSize(handle(), gfx::smallest_canvas.y, gfx::smallest_canvas.y);
    SDL_SetWindowIcon(handle(), gfx::load_xpm("sprites/icon.xpm").get());
    SDL_StopTextInput();
    set_full_screen(!size && settings.full_screen);
    SDL_ShowWindow(handle());
    if (!size && !full_screen_ && settings.window) {
        unfinished_move_ = opening_rect(settings, size);
        if (settings.window->maximized) {
            SDL_MaximizeWindow(handle());
        }
    }
}

void Window::finish_moving() {
    int frame_top = 0;
    if (unfinished_move_ && SDL_GetWindowBordersSize(handle(), &frame_top, nullptr, nullptr, nullptr) == 0 &&
        frame_top > 0) {
        move_window(handle(), *unfinished_move_);
        unfinished_move_.reset();
    }
}

std::optional<WindowPlacement> Window::placement() const {
    const int display = SDL_GetWindowDisplayIndex(handle());
    if (full_screen_ || hidden() || display < 0) {
        return std::nullopt;
    }
    const gfx::Rect rect = rect_on_display(handle());
    return WindowPlacement{display + 1, {rect.x, rect.y, rect.w, rect.h, is_maximized(handle())}};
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
    const int display = SDL_GetWindowDisplayIndex(handle());
    if (on) {
        windowed_ = rect_on_display(handle());
        unfinished_move_.reset();
        // Where there is no window manager, nothing else would make it cover the display.
        move_window(handle(), display_bounds(display));
        SDL_SetWindowFullscreen(handle(), SDL_WINDOW_FULLSCREEN_DESKTOP);
    } else {
        SDL_SetWindowFullscreen(handle(), 0);
        unfinished_move_ = placed_on(display, windowed_);
        move_window(handle(), *unfinished_move_);
    }
}

void Window::set_monitor(int monitor) {
    if (std::exchange(monitor_, monitor) == monitor ||
        display_index(monitor) == SDL_GetWindowDisplayIndex(handle())) {
        return;
    }
    const bool was_full_screen = full_screen_;
    set_full_screen(false);
    unfinished_move_.reset();
    SDL_RestoreWindow(handle());
    const gfx::Rect rect = placed_on(display_index(monitor), rect_on_display(handle()));
    SDL_SetWindowSize(handle(), rect.w, rect.h);
    SDL_SetWindowPosition(handle(), rect.x, rect.y);
    set_full_screen(was_full_screen);
}

void Window::set_vsync(bool on) {
    if (std::exchange(vsync_, on) != on) {
        SDL_RenderSetVSync(renderer_.get(), on ? 1 : 0);
    }
}

} // namespace buckshot::app
