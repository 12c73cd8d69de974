#include "client/app/window.hpp"

#include <SDL.h>

#include <utility>

namespace buckshot::app {

Window::Video::~Video() {
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

Vec2 Window::size() const {
    gfx::Point size;
    SDL_GetWindowSize(handle(), &size.x, &size.y);
    return {static_cast<float>(size.x), static_cast<float>(size.y)};
}

void Window::set_pointer_hidden(bool on) {
    if (std::exchange(pointer_hidden_, on) != on) {
        SDL_ShowCursor(on ? SDL_DISABLE : SDL_ENABLE);
    }
}

void Window::set_typing(bool on) {
    if (std::exchange(typing_, on) != on) {
        (on ? SDL_StartTextInput : SDL_StopTextInput)();
    }
}

} // namespace buckshot::app
