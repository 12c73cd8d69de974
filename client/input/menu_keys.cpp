#include "client/input/menu_keys.hpp"

#include "client/input/control_names.hpp"

#include <utility>

namespace buckshot::input {
namespace {

constexpr Duration menu_repeat_delay = 400ms;
constexpr Duration menu_repeat_interval = 100ms;
constexpr float stick_press_threshold = 0.5F;
constexpr float stick_release_threshold = 0.3F;

struct MenuKey {
    UiCommand command;
    SDL_Scancode key;
    SDL_GameControllerButton button;
    std::optional<Action> movement;
    Vec2 dir;
};

constexpr auto menu_keys = std::to_array<MenuKey>({
    {UiCommand::up, SDL_SCANCODE_UP, SDL_CONTROLLER_BUTTON_DPAD_UP, Action::up, {0, -1}},
    {UiCommand::down, SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN, Action::down, {0, 1}},
    {UiCommand::left, SDL_SCANCODE_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT, Action::left, {-1, 0}},
    {UiCommand::right, SDL_SCANCODE_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Action::right, {1, 0}},
    {UiCommand::confirm, SDL_SCANCODE_RETURN, SDL_CONTROLLER_BUTTON_A},
    {UiCommand::back, SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_B},
});

const MenuKey& row_of(UiCommand command) {
    return *std::ranges::find(menu_keys, command, &MenuKey::command);
}

} // namespace

std::optional<UiCommand> menu_command(Control control, const Bindings& bindings, bool typing) {
    for (const MenuKey& row : menu_keys) {
        if (control == key(row.key) || control == button(row.button)) {
            return row.command;
        }
    }
    if (control == key(SDL_SCANCODE_KP_ENTER) || (control == key(SDL_SCANCODE_SPACE) && !typing)) {
        return UiCommand::confirm;
    }
    const std::optional<Action> action = bindings.action_of(control);
    if (typing || control.type != ControlType::key || !action) {
        return std::nullopt;
    }
    const auto row = std::ranges::find(menu_keys, action, &MenuKey::movement);
    return row == menu_keys.end() ? std::nullopt : std::optional(row->command);
}

Control fixed_menu_control(UiCommand command, bool pad) {
    return pad ? button(row_of(command).button) : key(row_of(command).key);
}

std::optional<UiCommand> stick_direction(Vec2 tilt, std::optional<UiCommand> last) {
    const auto tilt_along = [tilt](const MenuKey& row) { return dot(tilt, row.dir); };
    if (last && tilt_along(row_of(*last)) > stick_release_threshold) {
        return last;
    }
    const MenuKey& nearest = *std::ranges::max_element(menu_keys, {}, tilt_along);
    return tilt_along(nearest) > stick_press_threshold ? std::optional(nearest.command) : std::nullopt;
}

void MenuQueue::press(UiCommand command) {
    commands_.push_back(command);
    held_ = row_of(command).movement ? std::optional(command) : std::nullopt;
    next_repeat_.reset();
}

void MenuQueue::release(UiCommand command) {
    if (held_ == command) {
        held_.reset();
    }
}

std::vector<UiCommand> MenuQueue::take(Instant now) {
    if (held_ && !next_repeat_) {
        next_repeat_ = now + menu_repeat_delay;
    } else if (held_ && now >= *next_repeat_) {
        commands_.push_back(*held_);
        // Keeps a steady repeat rate at any frame rate, but does not catch up after a stall.
        next_repeat_ = std::max(*next_repeat_, now - menu_repeat_interval / 2) + menu_repeat_interval;
    }
    return std::exchange(commands_, {});
}

} // namespace buckshot::input
