#include "client/app/pointer_grab.hpp"

#include <SDL.h>

#include <utility>

namespace buckshot::app {
namespace {

/// Whether a button is down that was pressed somewhere else, such as on the window's frame.
bool pointer_is_busy() {
    return (SDL_GetGlobalMouseState(nullptr, nullptr) & ~SDL_GetMouseState(nullptr, nullptr)) != 0;
}

} // namespace

// A watch sees the focus go at once. By the time that the event was polled, SDL might have seen it come back.
PointerGrab::PointerGrab(SDL_Window* window) : window_(window) {
    SDL_AddEventWatch(watch, this);
}

PointerGrab::~PointerGrab() {
    SDL_DelEventWatch(watch, this);
}

void PointerGrab::set_wanted(bool wanted) {
    if (!wanted) {
        set_held(false);
    } else if (!held_ && player_present_ && !pointer_is_busy()) {
        set_held(true);
    }
}

int PointerGrab::watch(void* self, SDL_Event* event) {
    static_cast<PointerGrab*>(self)->handle(*event);
    return 0;
}

void PointerGrab::handle(const SDL_Event& event) {
    if (event.type == SDL_MOUSEBUTTONDOWN) {
        player_present_ = true;
    } else if (event.type == SDL_KEYDOWN) {
        // Alt+Tab and its like belong to the window manager.
        player_present_ |= (event.key.keysym.mod & (KMOD_ALT | KMOD_GUI)) == 0;
    } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        // The first time, the player has just opened the window.
        player_present_ |= !std::exchange(had_focus_, true);
    } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        player_present_ = false;
        set_held(false);
    } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_LEAVE) {
        // A run may begin while the player is in the window manager's menu.
        player_present_ = false;
    }
}

void PointerGrab::set_held(bool held) {
    if (std::exchange(held_, held) != held) {
        SDL_SetWindowMouseGrab(window_, held ? SDL_TRUE : SDL_FALSE);
    }
}

} // namespace buckshot::app
