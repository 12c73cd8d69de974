#pragma once

#include "common/base/time.hpp"
#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

/// The behaviour that all bosses share. It has no data, because `StateHasher` cannot see the fields of a
/// base.
struct Boss {
    /// It and its parts burrow up for this long, so they neither act nor bite, and they are guarded.
    static constexpr Ticks entrance_time = to_ticks(2500ms);
    /// The share of its HP that a boss has when the Queen summons it.
    static constexpr float summoned_hp_scale = 0.35F;

    /// Begins its entrance, which ends the Gravitron's device. Its `act` must lower its guard.
    static void enter(EntityRef self);
    [[nodiscard]] static BossBar boss_bar(EntityRef self);
    bool operator==(const Boss&) const = default;
};

/// Whether this boss serves the Queen.
bool is_summoned(EntityRef boss);
/// Adds a part that shares its boss's entrance and strength.
EntityRef add_boss_part(EntityRef boss, EntityType type, Vec2 position);

/// Removes every monster of a kind, with no reward.
void despawn_all(EntityRef self, EntityType type);

/// Eases toward the velocity `desired`, but keeps off the borders and other bosses, and hurries after
/// players who would leave it out of sight.
void boss_move(EntityRef self, Vec2 desired);
/// The velocity that holds it `range` from its prey, and takes it round them at `circling` of its speed.
Vec2 orbit(EntityRef self, float range, float circling);
/// Where it will be after this tick's move.
Vec2 next_position(EntityRef self);

/// The bar of a boss or an egg that has `fraction` of its health.
BossBar bar_at(EntityRef self, float fraction);
/// A share on a bar's scale, which reads 0 only when nothing is left.
int bar_steps(float fraction);
/// Brings the situation's bars up to date.
void update_boss_bars(World& world, Events& events);

} // namespace buckshot::sim
