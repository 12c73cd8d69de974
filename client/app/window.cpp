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

bool Window::hidden() const {
    return (SDL_GetWindowFlags(handle()) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) != 0;
}

void Window::set_pointer_grabbed(bool on) {
    if (pointer_grab_) {
        pointer_grab_->set_wanted(on);
    }
}

void Window::set_pointer_hidden(bool on) {
    if (std::exchange(pointer_hidden_, on) != on) {
        SDL_ShowCursor(on ? SDL_DISABLE : SDL_ENABLE);
    }
}

void Window::set_typing(bool on) {
    if (std::exchange(typing_, on) != on) {
        (on ? SDL_StartTextInput : SDL_StopTextInput)();
        text_entry_ = {};
    }
}

void Window::set_text_entry(gfx::Rect rect) {
    if (std::exchange(text_entry_, rect) != rect) {
        SDL_Rect area{rect.x, rect.y, rect.w,
                      rect.h}; // NOLINT(misc-const-correctness): older SDL takes no const.
        SDL_SetTextInputRect(&area);
    }
}

} // namespace buckshot::app
