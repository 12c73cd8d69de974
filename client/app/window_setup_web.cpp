// The window is the page's canvas. The page sets its size, and takes care of full screen. There is no
// pointer grab, as a page can keep the pointer only by locking it, and then there is no position to aim at.

#include "client/app/window.hpp"
#include "common/base/error.hpp"
#include "common/platform/shell_web.hpp"

#include <SDL.h>

#include <utility>

namespace buckshot::app {
namespace {

template <typename Handle>
Handle* checked(Handle* handle) {
    if (handle == nullptr) {
        throw RuntimeError(std::string("cannot draw on the page: ") + SDL_GetError());
    }
    return handle;
}

} // namespace

Window::Video::Video() {
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        throw RuntimeError(std::string("cannot draw on the page: ") + SDL_GetError());
    }
}

Window::Window(const profile::Settings& /*settings*/, std::optional<gfx::Point> /*size*/)
    : window_(checked(SDL_CreateWindow("Spider Buckshot", 0, 0, gfx::smallest_canvas.x,
                                       gfx::smallest_canvas.y, 0)),
              &SDL_DestroyWindow),
      renderer_(checked(SDL_CreateRenderer(handle(), -1, SDL_RENDERER_SOFTWARE))) {
    SDL_StopTextInput();
}

void Window::set_full_screen(bool on) {
    if (std::exchange(full_screen_, on) != on) {
        page_shell().call<void>("setFullScreen", on);
    }
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): the desktop's is not static.
std::optional<WindowPlacement> Window::placement() const {
    return std::nullopt;
}

// The browser decides these.

void Window::finish_moving() {
    unfinished_move_.reset();
}

void Window::set_monitor(int monitor) {
    monitor_ = monitor;
}

void Window::set_vsync(bool on) {
    vsync_ = on;
}

} // namespace buckshot::app
