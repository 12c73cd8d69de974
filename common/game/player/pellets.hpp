#pragma once

#include "common/game/physics/spatial_grid.hpp"
#include "common/game/player/movement.hpp"
#include "common/game/state/events.hpp"
#include "common/math/random.hpp"

#include <optional>

namespace buckshot {

inline constexpr float pellet_step = tuning::pellet_speed * tick_seconds;
inline constexpr Seconds shortest_pellet_life = 180ms;
inline constexpr Seconds longest_pellet_life = 340ms;

inline constexpr int slug_damage = 5;

/// What a pellet does besides plain damage: the levels of its shooter's upgrades.
struct PelletEffects {
    bool slug = false;
    std::uint8_t deflections = 0; ///< That it has left.
    std::uint8_t ricochets = 0;
    std::uint8_t fire = 0;
    std::uint8_t frost = 0;
    std::uint8_t blast = 0;
    std::uint8_t kick = 0;
    std::uint8_t leech = 0;

    [[nodiscard]] int damage() const { return slug ? slug_damage : 1; }
    bool operator==(const PelletEffects&) const = default;
};

struct Pellet {
    Vec2 position;
    Vec2 swept_to; ///< Where its next sweep begins: at first the shooter's centre, behind the muzzle.
    Vec2 direction;
    float range = 0;
    float flown = 0;
    int pierce = 0;
    PlayerId owner = PlayerId::none;
    std::uint32_t shot = 0; ///< 0 for the companion's.
    Angle aim;
    Ticks lag = 0; ///< How far in the past its shooter saw the monsters.
    PelletEffects effects;
    EntityId last_hit = 0; ///< The last that it came out of, which it cannot hit again.
    Seed seed = 0;         ///< Decides how it veers.

    [[nodiscard]] bool spent() const { return flown >= range; }
    bool operator==(const Pellet&) const = default;
};

/// Tells what a player did. A shot comes last, and its event is all that `spawn_pellets` needs to know of it.
void emit_action_events(const MoveEvents& actions, const PredictedPlayer& predicted, PlayerId player,
                        Tick tick, Events& events);

/// Appends the pellets of a `shot` or `ally_shot` event. Both ends get the same ones from the run's seed.
void spawn_pellets(const Event& shot, const PlayerStats& stats, Seed seed, Ticks lag,
                   std::vector<Pellet>& pellets);

/// In radians to either side of the aim.
float spread_of(const PlayerStats& stats, int choke);

/// How far a typical pellet gets from the shooter's centre.
float effective_range(const PlayerStats& stats);

/// The share of the way from `from` to `to` at which a circle is first touched, if it is.
inline std::optional<float> sweep_circle(Vec2 from, Vec2 to, Vec2 centre, float radius) {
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
    const float fraction = (along - std::sqrt(discriminant)) / length_squared(path);
    return fraction <= 1 ? std::optional(fraction) : std::nullopt;
}

/// What a pellet did to a monster.
enum class HitResult : std::uint8_t { deflected, damaged, killed };

/// Pulls bend a pellet's flight.
void apply_pellet_forces(Pellet& pellet, const MoveEnvironment& environment);

/// Sends a pellet on from a body that it has struck, toward `next` if it can ricochet. Otherwise it
/// veers at random if it can, or is spent.
void deflect_pellet(Pellet& pellet, const SpatialGrid::Entry& target, std::optional<Vec2> next);

/// The nearest other monster to which a pellet could leap from `body`.
template <typename IsAlive>
std::optional<Vec2> ricochet_target(const SpatialGrid& grid, const SpatialGrid::Entry& target,
                                    IsAlive is_alive) {
    constexpr float longest_leap = 170;
    std::optional<Vec2> nearest;
    float min = longest_leap;
    grid.for_each_near(Aabb{target.position, target.position}.expanded(longest_leap),
                       [&](const SpatialGrid::Entry& entry) {
                           const float dist = distance(entry.position, target.position);
                           if (dist < min && entry.id != target.id && is_alive(entry.id)) {
                               min = dist;
                               nearest = entry.position;
                           }
                       });
    return nearest;
}

/// Moves a pellet for one tick through `grid`. It strikes the first monster on its path for which
/// `is_alive(id)` holds; `on_hit(entry)` returns the Strike.
template <typename IsAlive, typename OnHit>
void step_pellet(Pellet& pellet, const SpatialGrid& grid, IsAlive is_alive, OnHit on_hit) {
    const float step = std::min(pellet_step, pellet.range - pellet.flown);
    const Vec2 from = pellet.swept_to;
    const Vec2 to = pellet.position + pellet.direction * step;
    pellet.position = pellet.swept_to = to;
    pellet.flown = step < pellet_step ? pellet.range : pellet.flown + step;

    const Aabb bounds{{std::min(from.x, to.x), std::min(from.y, to.y)},
                      {std::max(from.x, to.x), std::max(from.y, to.y)}};
    while (true) {
        std::optional<SpatialGrid::Entry> first;
        float earliest = 2;
        grid.for_each_near(bounds, [&](const SpatialGrid::Entry& entry) {
            const auto fraction = sweep_circle(from, to, entry.position, entry.radius);
            if (fraction && *fraction < earliest && entry.id != pellet.last_hit && is_alive(entry.id)) {
                earliest = *fraction;
                first = entry;
            }
        });
        if (!first) {
            return;
        }
        const HitResult result = on_hit(*first);
        if (result == HitResult::deflected) {
            pellet.flown = pellet.range;
            return;
        }
        if (result != HitResult::killed || pellet.pierce-- <= 0) {
            const bool leaps = pellet.effects.ricochets > 0;
            deflect_pellet(pellet, *first, leaps ? ricochet_target(grid, *first, is_alive) : std::nullopt);
            return;
        }
    }
}

/// The event of a pellet's `hit` or `kill`.
Event hit_event(EventKind kind, const Pellet& pellet, const SpatialGrid::Entry& target,
                EntityType entity_type, Tick tick);

} // namespace buckshot
