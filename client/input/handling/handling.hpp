#pragma once

#include <cstdint>

namespace buckshot::input {

enum class FireMode : std::uint8_t {
    hold,   ///< The gun fires while the control is down.
    toggle, ///< One press starts the firing, and the next stops it.
    count,
};

/// How the player wants the controls to respond.
struct Handling {
    /// The tilts, from 0 to 1, up to which a pad's sticks do nothing.
    float move_dead_zone = 0.2F;
    /// Wider, so that a stick springing back past its centre does not turn the player round.
    float aim_dead_zone = 0.35F;
    FireMode fire_mode = FireMode::hold;
    float aim_assist = 0; ///< From 0, which is off, to 1.
    bool auto_fire = false;
};

} // namespace buckshot::input
