#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

/// What a monster of the crowd knows when it decides where to go.
struct SteeringInput {
    EntityId id = 0;
    Tick tick = 0;
    Vec2 position;
    float radius = 0;
    std::optional<Vec2> target; ///< The nearest standing player, or the mode's lure.
};

/// Harm done to a monster.
struct DamageInfo {
    int damage = 1;
    PlayerId attacker = PlayerId::none;
    const Pellet* pellet = nullptr; ///< Unless it was fire, a blast or a boot.
    std::uint32_t shot = 0;         ///< Of a blast: the one that set it off.
};

/// What a kind of monster does. Any of these may be left out.
struct Behaviour {
    /// For one that remembers nothing, and so can come in thousands: the way that it wants to go, as
    /// a share of its speed.
    Vec2 (*steer)(const SteeringInput&) = nullptr;
    bool has_speed_tier = false; ///< Its SpeedTier scales its speed.

    bool survives_lull = false; ///< It stays when the forest is cleared for a lull.

    void (*on_spawn)(EntityRef) = nullptr;
    /// Every tick once it has burrowed up; less often while it is slowed.
    void (*think)(EntityRef) = nullptr;
    /// Every tick on which a standing player sees it touch them, after its traits' damage.
    void (*on_touch)(EntityRef, Player&) = nullptr;
    /// After it has lost HP, even its last.
    void (*on_damage)(EntityRef, const DamageInfo&) = nullptr;
    void (*on_death)(EntityRef) = nullptr;
    /// For a boss or an egg: what every screen shows of it.
    BossBar (*boss_bar)(EntityRef) = nullptr;
    /// Copies what a rewind must not undo from the entity's present state into its restored state.
    void (*after_rewind)(AnyState& restored, const AnyState& present) = nullptr;
    /// Derives `Appearance::variant` from the entity's own state.
    std::uint8_t (*variant)(const AnyState&) = nullptr;

    bool operator==(const Behaviour&) const = default;
};

/// The behaviour of a struct that holds one monster's state, and has members named as Behaviour's.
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
        behaviour.on_touch = [](EntityRef self, Player& player) {
            self.state<State>().on_touch(self, player);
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
#pragma GCC diagnostic ignored "-Wnon-template-friend" // One plain function for each kind is the point.
#endif
/// Declares `behaviour(Of<kind>)` for every kind, so that a monster's file need only define it, and the
/// linker names any that is missing.
template <EntityType kind>
struct EntityTag {
    friend Behaviour behaviour(EntityTag);
};
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif

using Behaviours = EnumArray<EntityType, Behaviour>;

const Behaviours& behaviours();

} // namespace buckshot::sim
