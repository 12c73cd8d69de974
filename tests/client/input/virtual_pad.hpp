#pragma once

#include "common/math/vec2.hpp"

#include <SDL.h>

#include <stdexcept>

namespace buckshot::input {

/// A gamepad that is plugged in for as long as this object lives. SDL's gamepad support must be running,
/// with SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS=1 if there is a window.
class VirtualPad {
public:
    /// The rumble levels that the game last set.
    Uint16 heavy_motor = 0;
    Uint16 light_motor = 0;

    explicit VirtualPad(Uint16 vendor = 0, Uint16 product = 0) {
        const SDL_VirtualJoystickDesc description{
            .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
            .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
            .naxes = SDL_CONTROLLER_AXIS_MAX,
            .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
            .vendor_id = vendor,
            .product_id = product,
            .userdata = this,
            .Rumble = record_rumble,
        };
        joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
        if (joystick_ == nullptr) {
            throw std::runtime_error(SDL_GetError());
        }
        pull(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 0);
        pull(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
    }
    ~VirtualPad() {
        for (int index = SDL_NumJoysticks() - 1; index >= 0; --index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(joystick_)) {
                SDL_JoystickDetachVirtual(index);
            }
        }
        SDL_JoystickClose(joystick_);
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    void hold(SDL_GameControllerButton button, bool down) {
        SDL_JoystickSetVirtualButton(joystick_, button, down ? SDL_PRESSED : SDL_RELEASED);
        SDL_JoystickUpdate();
    }
    void press(SDL_GameControllerButton button) {
        hold(button, true);
        hold(button, false);
    }
    void pull(SDL_GameControllerAxis trigger, float depth) { set_axis(trigger, depth * 2 - 1); }
    void left_stick(Vec2 tilt) {
        set_axis(SDL_CONTROLLER_AXIS_LEFTX, tilt.x);
        set_axis(SDL_CONTROLLER_AXIS_LEFTY, tilt.y);
    }
    void right_stick(Vec2 tilt) {
        set_axis(SDL_CONTROLLER_AXIS_RIGHTX, tilt.x);
        set_axis(SDL_CONTROLLER_AXIS_RIGHTY, tilt.y);
    }

private:
    static int record_rumble(void* self, Uint16 heavy, Uint16 light) {
        static_cast<VirtualPad*>(self)->heavy_motor = heavy;
        static_cast<VirtualPad*>(self)->light_motor = light;
        return 0;
    }
    void set_axis(SDL_GameControllerAxis axis, float value) {
        SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(value * SDL_JOYSTICK_AXIS_MAX));
        SDL_JoystickUpdate();
    }

    SDL_Joystick* joystick_ = nullptr;
};

} // namespace buckshot::input
