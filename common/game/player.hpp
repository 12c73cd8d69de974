#pragma once

#include "common/game/input.hpp"
#include "common/game/rules.hpp"

namespace buckshot {

/// What a shotgun can do. The defaults are Classic's.
struct Loadout {
    static constexpr int max_capacity = 31;
    static constexpr int max_pellets = 127;
    static constexpr Ticks max_wait = 127;

    int capacity = 2;
    Ticks cooldown = to_ticks(330ms);
    Ticks reload_time = to_ticks(1050ms);
    int pellets = 9;
    int spread_milliradians = 340; ///< To either side of the aim.
    int range_percent = 100;
    int pierce = 0; ///< How many monsters a pellet may kill and still fly on.

    bool operator==(const Loadout&) const = default;
};

struct Gun {
    int shells = Loadout{}.capacity;
    Ticks cooldown_left = 0;
    Ticks reload_left = 0;
    std::uint32_t shots = 0; ///< Fired in this run. Chooses the next pellet pattern.

    [[nodiscard]] bool reloading() const { return reload_left > 0; }
    bool operator==(const Gun&) const = default;
};

/// The part of a player that their own input decides, and so the part that a client predicts.
struct Body {
    Vec2 position = rules::world.centre();
    Angle aim;
    Gun gun;

    bool operator==(const Body&) const = default;
};

/// What the gun did in one tick.
struct GunActions {
    bool finished_reload = false;
    bool fired = false;
    bool began_reload = false;
};

inline constexpr Box player_bounds = rules::world.grown(-rules::player_radius);
inline constexpr float player_step = rules::player_speed * tick_seconds;

/// Plays one tick of a standing player's input. The server and the predictor both call this.
GunActions advance(Body& body, const Input& input, const Loadout& loadout);

} // namespace buckshot
