#include "client/input/player_input.hpp"

#include <utility>

namespace buckshot::input {
namespace {

/// How long the aim is kept after a stick or finger is released, so that a shot just after a flick uses it.
constexpr Duration aim_hold_time = 300ms;

} // namespace

InputFrame PlayerInput::take_frame(Instant now, Vec2 position, const AnalogInput& analog) {
    InputFrame frame{.interrupted = std::exchange(interrupted, false),
                     .joined = std::exchange(joined, false)};
    actions.set_choice_waiting(abilities.pick);
    actions.fill(frame, now, analog.shot_held);
    use_abilities(frame, now, analog.button_held);
    if (actions.context() == Context::play) {
        frame.intent.move = clamp_length(frame.intent.move + analog.move, 1);
        update_aim(now, analog.aim_offset, frame.intent.move);
    }
    frame.intent.aim = Angle::toward(aim_offset_);
    frame.target = position + aim_offset_;
    return frame;
}

void PlayerInput::use_abilities(InputFrame& frame, Instant now, std::optional<Action> button_held) {
    const auto take = [&](Action action) { return static_cast<int>(std::erase(frame.actions, action)); };
    const auto held = [&](Action action) {
        return static_cast<int>(actions.holds(action) || button_held == action);
    };
    frame.intent.dodge = take(Action::dodge) > 0;
    frame.intent.ghost = take(Action::ghost) > 0;
    frame.intent.skill = take(Action::skill) > 0;
    frame.intent.swap = take(Action::swap) > 0;
    spread_.update(now, take(Action::widen) - take(Action::narrow),
                   held(Action::widen) - held(Action::narrow));
    if (!abilities.choke) {
        spread_ = {};
    }
    frame.intent.choke = spread_.choke();
}

void PlayerInput::update_aim(Instant now, std::optional<Vec2> offset, Vec2 move) {
    if (offset && *offset != Vec2{}) {
        aim_offset_ = *offset;
        aimed_at_ = now;
    } else if (!offset && move != Vec2{} && (!aimed_at_ || now - *aimed_at_ >= aim_hold_time)) {
        aim_offset_ = normalized(move) * stick_aim_distance;
    }
}

} // namespace buckshot::input
