#include "client/ui/menu_input.hpp"

#include "client/input/layout_keys.hpp"
#include "client/ui/clipboard/clipboard.hpp"

#include <SDL.h>

#include <utility>

namespace buckshot::ui {

void MenuReader::set_sizes(Vec2 window, Vec2 canvas) {
    window_size_ = {std::max(window.x, 1.0F), std::max(window.y, 1.0F)};
    canvas_size_ = canvas;
}

void MenuReader::handle(const SDL_Event& event) {
    constexpr int max_notches = 10;
    const auto mouse = [this](Gesture gesture, std::uint32_t which, int x, int y) {
        // SDL reports each touch again as a mouse event. Ignore that copy.
        if (which != SDL_TOUCH_MOUSEID) {
            queue_pointer_event(gesture, {(static_cast<float>(x) + 0.5F) / window_size_.x,
                                          (static_cast<float>(y) + 0.5F) / window_size_.y});
        }
    };
    switch (event.type) {
    case SDL_MOUSEMOTION: mouse(Gesture::move, event.motion.which, event.motion.x, event.motion.y); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event.button.button == SDL_BUTTON_LEFT) {
            mouse(event.type == SDL_MOUSEBUTTONDOWN ? Gesture::press : Gesture::release, event.button.which,
                  event.button.x, event.button.y);
        }
        break;
    case SDL_MOUSEWHEEL: wheel_ += std::clamp(event.wheel.y, -max_notches, max_notches); break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: handle_finger(event); break;
    case SDL_KEYDOWN: handle_key(event); break;
    case SDL_TEXTINPUT:
        edits_.emplace_back(std::string(event.text.text));
        composition_ = {};
        break;
    case SDL_TEXTEDITING: composition_ = {event.edit.text, static_cast<std::size_t>(event.edit.start)}; break;
    case SDL_TEXTEDITING_EXT: {
        const std::unique_ptr<char, decltype(&SDL_free)> text(event.editExt.text, SDL_free);
        composition_ = {text ? text.get() : "", static_cast<std::size_t>(event.editExt.start)};
        break;
    }
    default: break;
    }
}

MenuInput MenuReader::take(Instant now, InputDevice device, const std::vector<UiCommand>& commands) {
    pointer_ = {.at = pointer_.at, .origin = pointer_.origin, .held = pointer_.held};
    // Stopping at a press as well as a release lets a widget see where each of them was.
    while (!pointer_events_.empty() && !pointer_.pressed && !pointer_.released) {
        const PointerEvent event = pointer_events_.front();
        pointer_events_.pop_front();
        pointer_.moved = pointer_.moved || event.at != pointer_.at;
        pointer_.at = event.at;
        pointer_.pressed = event.gesture == Gesture::press;
        pointer_.origin = pointer_.pressed ? event.at : pointer_.origin;
        pointer_.released = event.gesture == Gesture::release;
        pointer_.held = (pointer_.held || pointer_.pressed) && !pointer_.released;
    }
    MenuInput input{.now = now,
                    .device = device,
                    .pointer = pointer_,
                    .edits = std::exchange(edits_, {}),
                    .wheel = std::exchange(wheel_, 0),
                    .system_keyboard = system_keyboard_,
                    .composition = composition_};
    commands_.insert(commands_.end(), commands.begin(), commands.end());
    if (!commands_.empty()) {
        input.command = commands_.front();
        commands_.pop_front();
    }
    return input;
}

void MenuReader::queue_pointer_event(Gesture gesture, Vec2 window_fraction) {
    pointer_events_.push_back({gesture,
                               {static_cast<int>(window_fraction.x * canvas_size_.x),
                                static_cast<int>(window_fraction.y * canvas_size_.y)}});
}

void MenuReader::handle_finger(const SDL_Event& event) {
    const SDL_TouchFingerEvent& finger = event.tfinger;
    // A laptop's touchpad sends finger events too, but their positions are not screen positions.
    if (finger.touchId == SDL_MOUSE_TOUCHID ||
        SDL_GetTouchDeviceType(finger.touchId) > SDL_TOUCH_DEVICE_DIRECT) {
        return;
    }
    if (event.type == SDL_FINGERDOWN) {
        finger_ = finger.fingerId;
        queue_pointer_event(Gesture::press, {finger.x, finger.y});
    } else if (finger_ == finger.fingerId) {
        queue_pointer_event(event.type == SDL_FINGERUP ? Gesture::release : Gesture::move,
                            {finger.x, finger.y});
    }
}

void MenuReader::handle_key(const SDL_Event& event) {
    const SDL_Keysym key = event.key.keysym;
    // Some systems report AltGr, which types letters, as Ctrl with Alt.
    const bool shortcut = (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0 && (key.mod & KMOD_ALT) == 0;
    // A Russian layout has no V, and its users press the key where V would be.
    const bool is_v = key.sym == SDLK_v || (key.scancode == SDL_SCANCODE_V && key.sym > SDLK_DELETE);
    if ((shortcut && is_v) || (key.sym == SDLK_INSERT && (key.mod & KMOD_SHIFT) != 0)) {
        if (!system_keyboard_) {
            edits_.emplace_back(clipboard_text());
        }
        return;
    }
    switch (input::key_of(key)) {
    case SDL_SCANCODE_BACKSPACE: edits_.emplace_back(shortcut ? EditKey::clear : EditKey::backspace); break;
    case SDL_SCANCODE_DELETE: edits_.emplace_back(EditKey::erase); break;
    case SDL_SCANCODE_HOME: edits_.emplace_back(EditKey::home); break;
    case SDL_SCANCODE_END: edits_.emplace_back(EditKey::end); break;
    default: break;
    }
}

} // namespace buckshot::ui
