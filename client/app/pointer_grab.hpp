#pragma once

struct SDL_Window;
union SDL_Event;

namespace buckshot::app {

/// Keeps the pointer inside a window, but only while the player is plainly at that window.
///
/// SDL would take the pointer again as soon as the focus came back. Under X11 it then blocks for five seconds
/// if the window manager has the pointer, as it does while a title bar is dragged. So the grab is dropped
/// with the focus, and taken again only after a click or a key.
class PointerGrab {
public:
    /// `window` must outlive it.
    explicit PointerGrab(SDL_Window* window);
    ~PointerGrab();
    PointerGrab(const PointerGrab&) = delete;
    PointerGrab& operator=(const PointerGrab&) = delete;

    /// Call it every frame.
    void set_wanted(bool wanted);

private:
    static int watch(void* self, SDL_Event* event);
    void handle(const SDL_Event& event);
    void set_held(bool held);

    SDL_Window* window_;
    bool player_present_ = false;
    bool had_focus_ = false;
    bool held_ = false;
};

} // namespace buckshot::app
