#pragma once

#include "common/game/defs/tuning.hpp"
#include "common/math/angle.hpp"

namespace buckshot {

enum class Pose : std::uint8_t {
    idle,
    warning,   ///< Winding up an attack.
    attacking, ///< During one, or just after.
    fading,    ///< About to go.
    count,
};

enum class Mark : std::uint8_t {
    guarded,      ///< Pellets glance off.
    front_shield, ///< Those from ahead do.
    burning,
    chilled,
    straggler, ///< An egg waits for its death.
    aims,      ///< It faces the guise's `facing`, and not the way that it goes.
    jumped,    ///< Flips with each teleport, so that nothing slides across one.
};

/// The `variant` of a spider.
enum class Marking : std::uint8_t { none, green, blue, red };
/// The `variant` of a neck's section.
enum class Section : std::uint8_t { plain, shooting, head };

/// Whatever shows of a monster besides its kind, place and HP.
struct Guise {
    static constexpr int facings = 128;
    static constexpr unsigned mark_count = 7;

    std::uint16_t link = 0; ///< The `link_to` of the monster that it is chained to; 0 for none.
    std::uint8_t facing = 0;
    std::uint8_t variant = 0; ///< Means what its kind wants it to.
    Pose pose = Pose::idle;
    std::uint8_t marks = 0;

    /// Enough of an id to tell it from any other on a screen.
    static constexpr std::uint16_t link_to(MonsterId id) {
        return static_cast<std::uint16_t>(id % UINT16_MAX + 1);
    }

    [[nodiscard]] constexpr bool has(Mark mark) const { return (marks & bit(mark)) != 0; }
    constexpr void set(Mark mark, bool on = true) {
        marks = static_cast<std::uint8_t>(on ? marks | bit(mark) : marks & ~bit(mark));
    }
    [[nodiscard]] constexpr Vec2 ahead() const {
        return direction(tau * static_cast<float>(facing) / facings);
    }
    void face(Vec2 way) {
        constexpr int steps_per_facing = Angle::steps_per_turn / facings;
        facing = static_cast<std::uint8_t>((Angle::toward(way).steps + steps_per_facing / 2) /
                                           steps_per_facing % facings);
        set(Mark::aims);
    }
    /// Whether a pellet that flies this way glances off.
    [[nodiscard]] constexpr bool stops(Vec2 flight) const {
        return has(Mark::guarded) || (has(Mark::front_shield) && dot(flight, ahead()) < -0.35F);
    }
    constexpr bool operator==(const Guise&) const = default;

private:
    static constexpr unsigned bit(Mark mark) { return 1U << static_cast<unsigned>(mark); }
};

} // namespace buckshot
