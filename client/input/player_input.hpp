#pragma once

#include "client/input/action_mapper.hpp"
#include "client/input/handling/spread_control.hpp"
#include "client/input/handling/trigger_assist.hpp"

namespace buckshot::input {

/// What one player's sticks, pointer and fingers are doing this frame.
struct AnalogInput {
    Vec2 move; ///< Added to what the movement keys give.
    /// From the player to where the device points. Empty if it is not aiming.
    std::optional<Vec2> aim_offset;
    bool shot_held = false;            ///< A finger is on the SHOT button.
    std::optional<Action> button_held; ///< The other touch button that a finger is on.
};

/// Turns one local player's presses and analog input into that player's InputFrame.
class PlayerInput {
public:
    /// Distance from the player to the target when aiming with a stick, in world units: about a pellet's
    /// range.
    static constexpr float stick_aim_distance = 180;

    InputFrame take_frame(Instant now, Vec2 position, const AnalogInput& analog);

    /// How far from the player the latest aim was, in world units.
    [[nodiscard]] float aim_distance() const { return length(aim_offset_); }

    ActionMapper actions;
    Abilities abilities;
    TriggerAssist trigger;
    /// These two are reported by the next frame, and then cleared.
    bool interrupted = false;
    bool joined = false;

private:
    /// Moves ability presses, which the simulation handles, from `frame.actions` into `frame.intent`.
    void use_abilities(InputFrame& frame, Instant now, std::optional<Action> button_held);
    void update_aim(Instant now, std::optional<Vec2> offset, Vec2 move);

    SpreadControl spread_;
    Vec2 aim_offset_{stick_aim_distance, 0}; ///< From the player to the target.
    std::optional<Instant> aimed_at_;
};

} // namespace buckshot::input
