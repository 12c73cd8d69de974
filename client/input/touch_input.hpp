#pragma once

#include "client/input/bindings.hpp"
#include "client/input/touch_layout.hpp"

#include <SDL_events.h>

#include <utility>
#include <vector>

namespace buckshot::input {

/// Tracks the fingers on the screen during play. A finger's role is fixed by where it first touched.
class TouchInput {
public:
    /// Returns the action that the event triggered, if any.
    std::optional<Action> handle(const SDL_TouchFingerEvent& event, Vec2 window, Abilities abilities);
    void release();
    void set_scale(TouchScale scale) { scale_ = scale; }

    /// Fills in every field except `seen`.
    [[nodiscard]] TouchState state(Vec2 window) const;
    /// Where a tap has landed since the last call, or else where the latest aiming finger is.
    std::optional<Vec2> take_aim();

private:
    enum class FingerRole : std::uint8_t { stick, shot, aim, button };

    struct Finger {
        std::pair<SDL_TouchID, SDL_FingerID> id;
        FingerRole role;
        Vec2 start;
        Vec2 position;
        Uint32 down_ms;
        bool dragged = false;
        std::optional<Action> button;
    };

    std::optional<Action> on_finger_down(Finger finger, Vec2 window, Abilities abilities);
    [[nodiscard]] const Finger* latest(FingerRole role) const;

    TouchScale scale_;
    std::vector<Finger> fingers_;
    std::optional<Vec2> tap_;
};

} // namespace buckshot::input
