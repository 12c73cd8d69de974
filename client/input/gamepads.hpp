#pragma once

#include "client/input/control_names.hpp"
#include "client/input/controls.hpp"
#include "client/input/rumble.hpp"

#include <SDL_events.h>

#include <map>
#include <memory>

namespace buckshot::input {

/// What one event meant.
struct PadEvent {
    std::optional<ButtonEvent> edge;
    bool used = false;     ///< A press, or a stick leaving its dead zone.
    bool switched = false; ///< Another pad, or none, is now in use: what the last one held is void.
    bool unplugged = false;
};

/// The gamepads that are plugged in. The one last used is the one that counts.
class Gamepads {
public:
    Gamepads();
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    PadEvent handle(const SDL_Event& event);
    /// Takes sticks and triggers to be at rest until they next move.
    void release();

    /// Each is zero within its dead zone, and at most length 1.
    [[nodiscard]] Vec2 move() const;
    [[nodiscard]] Vec2 aim() const;
    [[nodiscard]] PadFamily family() const;

    void rumble(Rumble rumble, float strength);

private:
    struct Pad {
        std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> handle;
        std::array<float, SDL_CONTROLLER_AXIS_MAX> axes{};
        std::array<bool, SDL_CONTROLLER_AXIS_MAX> pulled{};

        [[nodiscard]] Vec2 move() const;
        [[nodiscard]] Vec2 aim() const;
        PadEvent tilt(SDL_GameControllerAxis axis, float value);
    };

    void open(int device_index);
    PadEvent close(SDL_JoystickID id);
    /// Passes on only what comes from the pad in use.
    PadEvent from(SDL_JoystickID id, PadEvent pad_event);
    [[nodiscard]] const Pad* in_use() const;

    bool started_;
    std::map<SDL_JoystickID, Pad> pads_;
    std::optional<SDL_JoystickID> in_use_;
};

} // namespace buckshot::input
