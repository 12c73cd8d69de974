#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// A handle on one monster, good until the end of the tick. The references that it hands out last
/// only until another monster is added.
struct Self {
    World& world;
    Events& events;
    std::size_t index = 0;

    [[nodiscard]] MonsterId id() const { return world.scene.monsters.id[index]; }
    [[nodiscard]] MonsterKind kind() const { return world.scene.monsters.kind[index]; }
    [[nodiscard]] const MonsterTraits& traits() const { return buckshot::traits(kind()); }
    [[nodiscard]] Vec2& position() const { return world.scene.monsters.position[index]; }
    [[nodiscard]] Vec2& velocity() const { return world.scene.monsters.velocity[index]; }
    [[nodiscard]] std::uint16_t& hp() const { return world.scene.monsters.hp[index]; }
    [[nodiscard]] Guise& guise() const { return world.scene.monsters.guise[index]; }
    [[nodiscard]] bool alive() const { return hp() > 0; }
    /// Whether it has finished burrowing up.
    [[nodiscard]] bool emerged() const { return world.scene.monsters.emerges[index] < world.tick; }
    /// Its own struct, as its behaviour keeps it. This reference lasts until the end of the tick.
    template <typename State>
    [[nodiscard]] State& state() const {
        return world.scene.minds[id()].as<State>();
    }

    /// Another monster, unless it is dead or gone.
    [[nodiscard]] std::optional<Self> other(MonsterId wanted) const;
    /// The nearest standing player.
    [[nodiscard]] Player* quarry() const;
    /// Where that player will be when they see this tick.
    [[nodiscard]] std::optional<Vec2> prey() const;
    /// Its walking speed, with the mode's haste and its marking.
    [[nodiscard]] float speed() const;

    /// Goes where it wishes, as a share of its speed, as far as its neighbours let it. What flies or
    /// keeps its own line sets its `velocity` instead.
    void walk(Vec2 wish) const;
    /// Changes its place with no sliding on any screen.
    void teleport(Vec2 to) const;
    /// Removes it with no reward, and without calling its `died`.
    void vanish() const { hp() = 0; }
    /// An event at its place that names it.
    void tell(EventKind what, std::uint32_t number = 0) const;
};

/// Calls `visit(self)` for each living monster that is there as the call begins.
template <typename Visit>
void for_each_monster(World& world, Events& events, Visit visit) {
    for (std::size_t i = 0, count = world.scene.monsters.size(); i < count; ++i) {
        if (const Self self{world, events, i}; self.alive()) {
            visit(self);
        }
    }
}

/// How many living monsters have this role, or are of this kind.
int count_of_role(const World& world, Role role);
int count_of_kind(const World& world, MonsterKind kind);

/// Where a player will be when they see this tick. Harm is judged by what a player saw, so whatever
/// made for the present place would never catch one who lags and runs.
Vec2 expected_place(const World& world, const Player& player);

} // namespace buckshot::sim
