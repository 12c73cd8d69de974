#pragma once

#include "common/game/defs/items.hpp"
#include "common/game/defs/tuning.hpp"
#include "common/game/defs/upgrades.hpp"
#include "common/game/physics/force_fields.hpp"
#include "common/game/player/user_cmd.hpp"

namespace buckshot {

struct Gun {
    int shells = Loadout{}.capacity;
    Ticks cooldown_left = 0;
    Ticks reload_left = 0;
    std::uint32_t shots = 0; ///< Fired in this run. Chooses the next pellet pattern.

    [[nodiscard]] bool reloading() const { return reload_left > 0; }
    bool operator==(const Gun&) const = default;
};

struct Ghost {
    Vec2 position;
    Ticks left = rules::ghost_time;
    bool swapped = false;

    bool operator==(const Ghost&) const = default;
};

/// What Classic does without.
struct Gear {
    static constexpr int max_ghosts = 7;
    static constexpr int max_tail = 255;
    static constexpr Ticks max_dodge_wait = 127;

    Build build;
    Powers powers;
    Ticks stun_left = 0; ///< The build is off meanwhile.
    Ticks roll_left = 0;
    Ticks dodge_wait = 0;
    Angle heading; ///< Of a roll, or of a snake.
    bool slithering = false;
    Ticks shove_left = 0; ///< Being thrown along `shove`.
    Angle shove;
    int tail = 0;
    int ghosts = 0; ///< Charges.
    std::optional<Ghost> ghost;

    bool operator==(const Gear&) const = default;
};

/// The part of a player that their own input decides, and so the part that a client predicts.
struct Body {
    Vec2 position = rules::world.centre();
    Angle aim;
    Gun gun;
    Gear gear;

    [[nodiscard]] bool has(Power power) const { return gear.powers[power] > 0; }
    [[nodiscard]] bool rolling() const { return gear.roll_left > 0; }
    [[nodiscard]] float radius() const {
        return has(Power::mushroom) ? rules::giant_radius : rules::player_radius;
    }
    /// The upgrades that are working now.
    [[nodiscard]] Build build() const { return gear.stun_left > 0 ? Build{} : gear.build; }
    bool operator==(const Body&) const = default;
};

/// What a player did in one tick.
struct Actions {
    bool finished_reload = false;
    int fired = 0; ///< Shells.
    int choke = 0; ///< As in the input.
    bool began_reload = false;
    bool dodged = false;
    bool raised_ghost = false;
    bool swapped = false;
};

inline constexpr Box player_bounds = rules::world.grown(-rules::player_radius);
inline constexpr float player_step = rules::player_speed * tick_seconds;

/// Plays one tick of a standing player's input, with the mode's `base` loadout. The server and the
/// predictor both call this.
Actions advance(Body& body, const Input& input, const Loadout& base, const Surroundings& surroundings = {});

/// What their move is multiplied by; 0 while they are carried along by a roll, or as a snake.
float walking_pace(const Body& body, const Loadout& loadout, const Surroundings& surroundings);

/// Wears out powers, a stun and the dodge's cooldown by one tick. `advance` includes it.
void wear_off(Gear& gear);

} // namespace buckshot
