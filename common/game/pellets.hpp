#pragma once

#include "common/game/events.hpp"
#include "common/game/grid.hpp"
#include "common/game/player.hpp"
#include "common/math/random.hpp"

#include <optional>

namespace buckshot {

inline constexpr float pellet_step = rules::pellet_speed * tick_seconds;
inline constexpr Seconds shortest_pellet_life = 180ms;
inline constexpr Seconds longest_pellet_life = 340ms;

struct Pellet {
    Vec2 position;
    Vec2 swept_to; ///< Where its next sweep begins: at first the shooter's centre, behind the muzzle.
    Vec2 direction;
    float range = 0;
    float flown = 0;
    int pierce = 0;
    PlayerId owner = PlayerId::none;
    std::uint32_t shot = 0;
    Angle aim;
    Ticks lag = 0; ///< How far in the past its shooter saw the monsters.

    [[nodiscard]] bool spent() const { return flown >= range; }
    bool operator==(const Pellet&) const = default;
};

/// Tells what a gun did. A shot comes last, and its event is all that `scatter` needs to know of it.
void tell_gun_actions(GunActions actions, const Body& body, PlayerId player, Tick tick, Events& events);

/// Appends the pellets of a `shot` event. Both ends get the same ones from the run's seed.
void scatter(const Event& shot, const Loadout& loadout, Seed seed, Ticks lag, std::vector<Pellet>& pellets);

/// How far a typical pellet gets from the shooter's centre.
float effective_range(const Loadout& loadout);

/// The share of the way from `from` to `to` at which a circle is first touched, if it is.
inline std::optional<float> sweep(Vec2 from, Vec2 to, Vec2 centre, float radius) {
    const Vec2 path = to - from;
    const Vec2 offset = centre - from;
    const float clearance = length_squared(offset) - radius * radius;
    if (clearance <= 0) {
        return 0.0F;
    }
    const float along = dot(offset, path);
    const float discriminant = along * along - length_squared(path) * clearance;
    if (along <= 0 || discriminant < 0) {
        return std::nullopt;
    }
    const float share = (along - std::sqrt(discriminant)) / length_squared(path);
    return share <= 1 ? std::optional(share) : std::nullopt;
}

/// Moves a pellet for one tick through `grid`. It strikes the first monster on its path for which
/// `is_alive(id)` holds; `strike(entry)` returns whether that killed it.
template <typename IsAlive, typename Strike>
void fly(Pellet& pellet, const Grid& grid, IsAlive is_alive, Strike strike) {
    const float step = std::min(pellet_step, pellet.range - pellet.flown);
    const Vec2 from = pellet.swept_to;
    const Vec2 to = pellet.position + pellet.direction * step;
    pellet.position = pellet.swept_to = to;
    pellet.flown = step < pellet_step ? pellet.range : pellet.flown + step;

    const Box bounds{{std::min(from.x, to.x), std::min(from.y, to.y)},
                     {std::max(from.x, to.x), std::max(from.y, to.y)}};
    while (true) {
        std::optional<Grid::Entry> first;
        float earliest = 2;
        grid.for_each_near(bounds, [&](const Grid::Entry& entry) {
            const auto share = sweep(from, to, entry.position, entry.radius);
            if (share && *share < earliest && is_alive(entry.id)) {
                earliest = *share;
                first = entry;
            }
        });
        if (!first) {
            return;
        }
        if (!strike(*first) || pellet.pierce-- == 0) {
            pellet.flown = pellet.range;
            return;
        }
    }
}

/// The event of a pellet's `hit` or `kill`.
Event strike_event(EventKind kind, const Pellet& pellet, const Grid::Entry& target, MonsterKind species,
                   Tick tick);

} // namespace buckshot
