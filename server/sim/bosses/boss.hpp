#pragma once

#include "server/sim/core/behaviour.hpp"

namespace buckshot::sim {

/// What every boss's state begins with.
struct Boss {
    /// It and its parts burrow up for this long, so they neither act nor bite, and they are guarded.
    static constexpr Ticks entrance_time = to_ticks(2500ms);
    /// The share of its HP that a boss has when the Queen summons it.
    static constexpr float summoned_hp_share = 0.35F;

    int full_hp = 1;

    /// Begins its entrance, which ends the Gravitron's device. Its `act` must lower its guard.
    void enter(Self self);
    [[nodiscard]] BossBar bar(Self self) const;
    bool operator==(const Boss&) const = default;
};

/// Whether this boss serves the Queen.
bool is_summoned(Self boss);
/// Adds a part that shares its boss's entrance and strength.
Self add_part(Self boss, MonsterKind kind, Vec2 position);

/// The oldest living monster of a kind.
std::optional<Self> first_of_kind(World& world, MonsterKind kind, Events& events);
/// Removes every monster of a kind, with no reward.
void dismiss(Self self, MonsterKind kind);

/// Eases toward the velocity `wish`, but keeps off the borders and other bosses, and hurries after
/// players who would leave it out of sight.
void cruise(Self self, Vec2 wish);
/// The velocity that holds it `range` from its prey, and takes it round them at `circling` of its speed.
Vec2 orbit(Self self, float range, float circling);
/// Where it will be after this tick's move.
Vec2 next_place(Self self);

/// The bar of a boss or an egg that has `share` of its health.
BossBar bar_at(Self self, float share);
/// A share on a bar's scale, which reads 0 only when nothing is left.
int bar_steps(float share);
/// Brings the situation's bars up to date.
void show_bosses(World& world, Events& events);

} // namespace buckshot::sim
