#pragma once

#include "common/base/time.hpp"
#include "common/math/angle.hpp"

#include <cstdint>

namespace buckshot {

inline constexpr int default_choke = 6;
inline constexpr int max_choke = 15;
/// `UserCmd::reach` counts in steps of this many world units.
inline constexpr float reach_step = 10;
inline constexpr int max_reach_steps = 63;

/// A player's current input, from their devices or from a bot, before quantisation.
struct Intent {
    Vec2 move; ///< Length 1 is full speed; longer is no faster.
    Angle aim;
    bool fire = false;
    bool reload = false;
    /// `dodge`, `ghost`, `swap` and `skill` act on every tick for which they are set, so set them for a
    /// frame.
    bool dodge = false;
    bool ghost = false;
    bool swap = false;
    int choke = 0; ///< With multi-shot: from 1 for the tightest spread to `max_choke`; 0 for the default.
    bool skill = false;
    float reach = 0; ///< How far along `aim` the player points, for whatever is lobbed. 0 for the default.

    bool operator==(const Intent&) const = default;
};

/// An input command: one tick of input, quantised as it is sent over the network.
struct UserCmd {
    static constexpr int max_axis = 31;

    std::int8_t move_x = 0;
    std::int8_t move_y = 0;
    Angle aim;
    bool fire = false;
    bool reload = false;
    /// The tick at which the player saw the entities. Lag compensation rewinds to it.
    Tick view_tick = 0;
    bool dodge = false;
    bool ghost = false;
    bool swap = false;
    std::uint8_t choke = 0;
    /// The client made it in a cocoon, and so has not predicted it. Its movement and fire struggle and mark
    /// threats. If the player is free by the time that it is played, it only aims.
    bool from_cocoon = false;
    bool skill = false;
    std::uint8_t reach = 0;

    static UserCmd from(const Intent& intent, Tick view_tick) {
        // Rounding away from zero keeps a fully pushed stick at full speed in every direction.
        const auto quantize_axis = [](float axis) {
            const float steps = std::ceil(std::abs(axis) * max_axis - 0.01F);
            return static_cast<std::int8_t>(std::copysign(steps, axis));
        };
        const Vec2 move = clamp_length(intent.move, 1);
        return {quantize_axis(move.x),
                quantize_axis(move.y),
                intent.aim,
                intent.fire,
                intent.reload,
                view_tick,
                intent.dodge,
                intent.ghost,
                intent.swap,
                static_cast<std::uint8_t>(std::clamp(intent.choke, 0, max_choke)),
                false,
                intent.skill,
                static_cast<std::uint8_t>(
                    std::clamp<float>(std::ceil(intent.reach / reach_step), 0, max_reach_steps))};
    }

    /// The movement vector, of length at most 1.
    [[nodiscard]] Vec2 move() const {
        return clamp_length(Vec2{static_cast<float>(move_x), static_cast<float>(move_y)} / max_axis, 1);
    }
    bool operator==(const UserCmd&) const = default;
};

} // namespace buckshot
