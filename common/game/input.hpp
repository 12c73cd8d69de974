#pragma once

#include "common/base/time.hpp"
#include "common/math/angle.hpp"

#include <cstdint>

namespace buckshot {

/// What a player wants right now, from their devices or from the bot.
struct Intent {
    Vec2 move; ///< Length 1 is full speed; longer is no faster.
    Angle aim;
    bool fire = false;
    bool reload = false;

    bool operator==(const Intent&) const = default;
};

/// One tick of intent, at the precision that the wire carries.
struct Input {
    static constexpr int full_tilt = 31;

    std::int8_t move_x = 0;
    std::int8_t move_y = 0;
    Angle aim;
    bool fire = false;
    bool reload = false;
    /// The tick whose monsters were on the player's screen.
    Tick seen_tick = 0;

    static Input from(const Intent& intent, Tick seen_tick) {
        // Rounding away from zero keeps a full tilt at full speed in every direction.
        const auto tilt = [](float axis) {
            const float steps = std::ceil(std::abs(axis) * full_tilt - 0.01F);
            return static_cast<std::int8_t>(std::copysign(steps, axis));
        };
        const Vec2 move = limited(intent.move, 1);
        return {tilt(move.x), tilt(move.y), intent.aim, intent.fire, intent.reload, seen_tick};
    }

    /// At most length 1.
    [[nodiscard]] Vec2 move() const {
        return limited(Vec2{static_cast<float>(move_x), static_cast<float>(move_y)} / full_tilt, 1);
    }
    bool operator==(const Input&) const = default;
};

} // namespace buckshot
