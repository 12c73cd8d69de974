#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

/// The input to a steering function.
struct SteeringInput {
    EntityId id = 0;
    Tick tick = 0;
    Vec2 position;
    float radius = 0;
    std::optional<Vec2> target; ///< The nearest living player, or the mode's `target_override`.
};

/// Damage done to an entity.
struct DamageInfo {
    int damage = 1;
    PlayerId attacker = PlayerId::none;
    const Pellet* pellet = nullptr; ///< Null for fire, a blast or a stomp.
    std::uint32_t shot = 0;         ///< For a blast, the number of the shot that set it off.
    std::optional<Vec2> seen_at;    ///< Where the attacker's screen showed the entity.
};

/// A contact between a player and an entity, as that player's screen showed it. The entity may have moved on,
/// changed its pose or been removed since, so a hook is given this instead of an EntityRef.
struct Touch {
    World& world;
    Events& events;
    Player& player;
    EntityType type = EntityType::spider;
    Vec2 position;
    Vec2 velocity;
    Pose pose = Pose::idle;
};

enum class TouchResult : std::uint8_t {
    remains,
    used_up, ///< The entity despawns, and touches nobody else who still sees it.
};

/// The hooks that define what an entity type does. All are optional.
struct Behaviour {
    /// Returns the desired velocity, as a fraction of walking speed. For monsters that flock: they have no
    /// state struct, so they are cheap enough to spawn in thousands.
    Vec2 (*steer)(const SteeringInput&) = nullptr;
    bool has_speed_tier = false; ///< Whether the entity's SpeedTier scales its speed.

    bool survives_lull = false; ///< Whether the entity stays when the world is cleared for a lull.

    void (*on_spawn)(EntityRef) = nullptr;
    /// Called every tick once the entity is active, or every other tick while it is slowed.
    void (*think)(EntityRef) = nullptr;
    /// Called every tick on which the entity touches a living player, as seen on that player's screen.
    /// `EntityDef::damage_per_second` is applied separately.
    TouchResult (*on_touch)(AnyState&, const Touch&) = nullptr;
    /// Called after the entity loses HP, even if the damage killed it.
    void (*on_damage)(EntityRef, const DamageInfo&) = nullptr;
    void (*on_death)(EntityRef) = nullptr;
    /// Returns the health bar of a boss or an egg.
    BossBar (*boss_bar)(EntityRef) = nullptr;
    /// Copies what a rewind must not undo from the entity's present state into its restored state.
    void (*after_rewind)(AnyState& restored, const AnyState& present) = nullptr;
    /// Derives `Appearance::variant` from the entity's own state.
    std::uint8_t (*variant)(const AnyState&) = nullptr;

    bool operator==(const Behaviour&) const = default;
};

/// Builds a Behaviour from a state struct whose members are named after Behaviour's hooks.
template <typename State>
constexpr Behaviour make_behaviour() {
    Behaviour behaviour;
    behaviour.has_speed_tier = requires { requires State::has_speed_tier; };
    behaviour.on_spawn = [](EntityRef self) {
        if constexpr ([[maybe_unused]] auto& state = self.state<State>(); requires { &State::on_spawn; }) {
            state.on_spawn(self);
        }
    };
    if constexpr (requires { &State::think; }) {
        behaviour.think = [](EntityRef self) { self.state<State>().think(self); };
    }
    if constexpr (requires { &State::on_touch; }) {
        behaviour.on_touch = [](AnyState& state, const Touch& touch) {
            return state.as<State>().on_touch(touch);
        };
    }
    if constexpr (requires { &State::on_damage; }) {
        behaviour.on_damage = [](EntityRef self, const DamageInfo& damage) {
            self.state<State>().on_damage(self, damage);
        };
    }
    if constexpr (requires { &State::on_death; }) {
        behaviour.on_death = [](EntityRef self) { self.state<State>().on_death(self); };
    }
    if constexpr (requires { &State::boss_bar; }) {
        behaviour.boss_bar = [](EntityRef self) { return self.state<State>().boss_bar(self); };
    }
    if constexpr (requires { &State::after_rewind; }) {
        behaviour.after_rewind = [](AnyState& restored, const AnyState& present) {
            restored.as<State>().after_rewind(present.get<State>());
        };
    }
    if constexpr (requires { &State::variant; }) {
        behaviour.variant = [](const AnyState& state) {
            return static_cast<std::uint8_t>(state.get<State>().variant());
        };
    }
    return behaviour;
}

#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wnon-template-friend" // We want one ordinary function per type.
#endif
/// Declares `behaviour(EntityTag<type>)` for every entity type, so that an entity's file only has to define
/// it, and the linker reports any that is missing.
template <EntityType type>
struct EntityTag {
    friend Behaviour behaviour(EntityTag);
};
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif

using Behaviours = EnumArray<EntityType, Behaviour>;

const Behaviours& behaviours();

} // namespace buckshot::sim
