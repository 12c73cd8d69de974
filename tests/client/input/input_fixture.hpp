#pragma once

#include "client/input/control_names.hpp"
#include "client/input/controls.hpp"

#include <SDL.h>
#include <gtest/gtest.h>

namespace buckshot::input {

using Actions = std::vector<Action>;
using Commands = std::vector<UiCommand>;

inline const Angle east = Angle::toward({1, 0});
inline const Angle south = Angle::toward({0, 1});
inline const Angle west = Angle::toward({-1, 0});
inline const Angle north = Angle::toward({0, -1});

/// Controls in the play context. The player is at the window's centre, and a world unit is two points.
struct InputFixture : testing::Test {
    Controls controls;
    Vec2 window{1280, 720};
    Vec2 player{1000, 1000};
    Instant now;

    InputFixture() { set_everyones_context(Context::play); }
    static void TearDownTestSuite() { SDL_Quit(); }

    /// The first player's.
    InputFrame frame(Duration later = tick_duration) { return frames(later)[0]; }
    InputFrames frames(Duration later = tick_duration) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            controls.handle(event);
        }
        now += later;
        return controls.frames(now, {player},
                               [this](Vec2 point) { return player + (point - window / 2) / 2; });
    }

    void set_everyones_context(Context context) {
        for (LocalIndex index = 0; index < max_local_players; ++index) {
            controls.set_context(context, index);
        }
    }

    bool hold(SDL_Scancode code, bool down = true, SDL_KeyboardEvent details = {}) {
        details.type = down ? SDL_KEYDOWN : SDL_KEYUP;
        details.keysym.scancode = code;
        return controls.handle({.key = details});
    }
    void press(SDL_Scancode code) {
        hold(code);
        hold(code, false);
    }

    void point_at(int x, int y, Uint32 which = 0) {
        controls.handle({.motion = {.type = SDL_MOUSEMOTION, .which = which, .x = x, .y = y}});
    }
    /// Presses or releases a mouse button at a point west of the player.
    bool hold_mouse(Uint8 number, bool down = true, Uint32 which = 0) {
        const Uint32 type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
        return controls.handle(
            {.button = {.type = type, .which = which, .button = number, .x = 0, .y = 360}});
    }

    bool finger(SDL_EventType type, SDL_FingerID id, Vec2 point, SDL_TouchID device = 1) {
        const auto milliseconds = static_cast<Uint32>(now.time_since_epoch() / 1ms);
        return controls.handle(
            {.tfinger = {type, milliseconds, device, id, point.x / window.x, point.y / window.y}});
    }

    void lose_focus() {
        controls.handle({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    }
};

} // namespace buckshot::input
