#pragma once

#include "common/base/time.hpp"
#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

/// The behaviour common to all bosses. It has no data, because `StateHasher` cannot see a base's fields.
struct Boss {
    /// A boss and its parts burrow up for this long. Meanwhile they are inactive, harmless and invulnerable.
    static constexpr Ticks entrance_time = to_ticks(2500ms);
    /// The fraction of its normal HP that a boss has when the Queen summons it.
    static constexpr float summoned_hp_scale = 0.3F;

    /// A boss clears the terrain this far around as it enters.
    static constexpr float arena_radius = 400;
    static constexpr float summoned_arena_radius = 200;

    /// Starts the entrance, clears the arena and removes the Gravitron's device. The boss's `think` must
    /// clear `invulnerable`.
    static void enter(EntityRef self);
    [[nodiscard]] static BossBar boss_bar(EntityRef self);
    bool operator==(const Boss&) const = default;
};

/// Whether the Queen summoned this boss.
bool is_summoned(EntityRef boss);
/// Spawns a boss part, with the same entrance time and HP scaling as its boss.
EntityRef add_boss_part(EntityRef boss, EntityType type, Vec2 position);

/// Removes every entity of a type, with no reward.
void despawn_all(EntityRef self, EntityType type);

/// Eases toward the velocity `desired`, but keeps away from the world's edges and other bosses, and speeds up
/// to stay on its target's screen.
void boss_move(EntityRef self, Vec2 desired);
/// The velocity that keeps a boss `range` from its target, circling at `circling` times its speed.
Vec2 orbit(EntityRef self, float range, float circling);
/// The entity's position after this tick's movement.
Vec2 next_position(EntityRef self);

/// The bar of a boss or an egg that has `fraction` of its health.
BossBar bar_at(EntityRef self, float fraction);
/// Converts a fraction to a bar's scale. Rounds up, so that the bar reads 0 only when nothing is left.
int bar_steps(float fraction);
/// Rebuilds `MatchState::bosses`.
void update_boss_bars(World& world, Events& events);

} // namespace buckshot::sim
