#pragma once

#include "common/game/physics/spatial_grid.hpp"
#include "common/game/player/movement.hpp"
#include "common/game/state/events.hpp"
#include "common/math/random.hpp"

#include <optional>

namespace buckshot {

inline constexpr float pellet_step = tuning::pellet_speed * tick_seconds;

struct Pellet {
    static constexpr std::size_t max_through = 8;

    Vec2 position;
    Vec2 swept_to; ///< Start of the next collision sweep. Initially the shooter's centre, behind the muzzle.
    Vec2 direction;
    float range = 0;
    float flown = 0;
    int pierce = 0;
    PlayerId owner = PlayerId::none;
    std::uint32_t shot = 0; ///< The owner's shot number; 0 for the companion's pellets.
    Angle aim;
    Ticks lag = 0; ///< Lag compensation: how far in the past the shooter saw the entities.
    PelletEffects effects;
    EntityId last_hit = 0;    ///< The entity last passed through, which cannot be hit again.
    Seed seed = 0;            ///< Seeds the random angle of a deflection.
    float step = pellet_step; ///< How far it flies in a tick.
    Ticks fuse = 0; ///< It is unseen and does nothing for this long, as an echo or a mortar's burst is.
    bool returned = false;                      ///< It has turned round, or begun to whirl.
    std::array<EntityId, max_through> passed{}; ///< Those that it has gone straight through.

    [[nodiscard]] bool spent() const { return flown >= range; }
    /// Whether it can touch anything in this tick.
    [[nodiscard]] bool is_live() const { return fuse == 0 && effects.kind != PelletKind::shell; }
    [[nodiscard]] int damage() const {
        const bool far = effects.long_shot && (returned || flown > pellet_effects::long_shot_distance);
        return effects.damage * effects.damage_scale * (far ? 2 : 1) * (effects.whirls && returned ? 2 : 1);
    }
    bool operator==(const Pellet&) const = default;
};

/// Appends an event for each action. A shot's event comes last, and is the input to `spawn_pellets`.
void emit_action_events(const MoveEvents& actions, const PredictedPlayer& predicted, PlayerId player,
                        Tick tick, Events& events);

/// The fraction along the segment from `from` to `to` at which it first touches a circle; nullopt on a miss.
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

/// What a pellet did to an entity.
enum class HitResult : std::uint8_t { deflected, damaged, killed };

/// The HP that a shooter's screen shows after their hit. Only ordinary monsters' deaths are predicted:
/// undoing a boss's death would be too jarring.
inline int hp_after_predicted_hit(EntityType type, int hp, int damage) {
    return std::max(hp - damage, def(type).entity_class == EntityClass::monster ? 0 : 1);
}

/// Whether a pellet that has hit `target` only grazes it. An entity is drawn slightly off its true position,
/// so a client leaves such a hit to the server: a kill that shows late is better than one that is undone.
bool is_graze(const Pellet& pellet, const SpatialGrid::Entry& target);

/// Turns a pellet according to the force fields at its position.
void apply_pellet_forces(Pellet& pellet, const MoveEnvironment& environment);

/// Sets fire to a pellet that a relic lets a friend of its shooter light, if it is passing `position`.
void kindle_pellet(Pellet& pellet, Vec2 position);

/// Moves a pellet that is not live by one tick.
void step_dormant_pellet(Pellet& pellet, TerrainView terrain);

/// Ends a pellet that has hit `wall`, unless it can bounce.
void stop_pellet_at_wall(Pellet& pellet, const RayHit& wall);

/// Turns a pellet that has hit nothing in this tick, if it whirls, or returns from the end of its range.
void curve_pellet(Pellet& pellet);

/// Redirects a pellet that has hit `target`. It ricochets toward `next` if that is given; otherwise it
/// veers at random if it has a deflection left, or is spent.
void deflect_pellet(Pellet& pellet, const SpatialGrid::Entry& target, std::optional<Vec2> next);

/// The position of the nearest other living entity within ricochet range of `target`.
template <typename IsAlive>
std::optional<Vec2> ricochet_target(const SpatialGrid& grid, const SpatialGrid::Entry& target,
                                    IsAlive is_alive) {
    constexpr float max_ricochet_distance = 170;
    std::optional<Vec2> nearest;
    float nearest_distance = max_ricochet_distance;
    grid.for_each_near(Aabb{target.position, target.position}.expanded(max_ricochet_distance),
                       [&](const SpatialGrid::Entry& entry) {
                           const float dist = distance(entry.position, target.position);
                           if (dist < nearest_distance && entry.id != target.id && is_alive(entry.id)) {
                               nearest_distance = dist;
                               nearest = entry.position;
                           }
                       });
    return nearest;
}

/// Applies a pellet's hits on the entities between `from` and `to`. Returns whether it flies straight on.
template <typename IsAlive, typename OnHit>
bool sweep_entities(Pellet& pellet, Vec2 from, Vec2 to, const SpatialGrid& grid, IsAlive is_alive,
                    OnHit on_hit) {
    const auto width = static_cast<float>(pellet.effects.radius);
    const Aabb bounds = Aabb{from, from}.including(to).expanded(width);
    while (true) {
        std::optional<SpatialGrid::Entry> first;
        float earliest = 2;
        grid.for_each_near(bounds, [&](const SpatialGrid::Entry& entry) {
            const auto fraction = sweep_circle(from, to, entry.position, entry.radius + width);
            if (fraction && *fraction < earliest && entry.id != pellet.last_hit &&
                std::ranges::count(pellet.passed, entry.id) == 0 && is_alive(entry.id)) {
                earliest = *fraction;
                first = entry;
            }
        });
        if (!first) {
            return true;
        }
        const HitResult result = on_hit(*first);
        if (result == HitResult::deflected) {
            pellet.flown = pellet.range;
            return false;
        }
        if (result == HitResult::killed && pellet.pierce-- > 0) {
            continue;
        }
        if (pellet.effects.through > 0) {
            pellet.passed.at(--pellet.effects.through) = first->id;
        } else {
            const bool can_ricochet = pellet.effects.ricochets > 0;
            deflect_pellet(pellet, *first,
                           can_ricochet ? ricochet_target(grid, *first, is_alive) : std::nullopt);
            return false;
        }
    }
}

/// Moves a pellet for one tick through `grid` and `terrain`. It hits the first entity on its path for which
/// `is_alive(id)` holds; `on_hit(entry)` applies the hit and returns the HitResult. Returns the wall that
/// stopped it, if one did.
template <typename IsAlive, typename OnHit>
std::optional<RayHit> step_pellet(Pellet& pellet, const SpatialGrid& grid, TerrainView terrain,
                                  IsAlive is_alive, OnHit on_hit) {
    // A pellet hits what is this far into a wall, so that a monster on top of one can be shot.
    constexpr float reach_into_wall = tile_size / 2;

    if (!pellet.is_live()) {
        step_dormant_pellet(pellet, terrain);
        return std::nullopt;
    }
    const float step = std::min(pellet.step, pellet.range - pellet.flown);
    const Vec2 from = pellet.swept_to;
    const Vec2 to = pellet.position + pellet.direction * step;
    const std::optional<RayHit> wall = cast_ray(terrain, from, to);
    pellet.position = pellet.swept_to = wall ? wall->point : to;
    pellet.flown = step < pellet.step ? pellet.range : pellet.flown + step;
    const Vec2 reach = wall ? wall->point + pellet.direction * reach_into_wall : to;
    if (!sweep_entities(pellet, from, reach, grid, is_alive, on_hit)) {
        return std::nullopt;
    }
    if (wall) {
        stop_pellet_at_wall(pellet, *wall);
    } else {
        curve_pellet(pellet);
    }
    return wall;
}

/// The event of a pellet's `hit` or `kill`.
Event hit_event(EventKind kind, const Pellet& pellet, const SpatialGrid::Entry& target,
                EntityType entity_type, Tick tick);

} // namespace buckshot
