#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

/// What a monster of the crowd knows when it decides where to go.
struct Senses {
    MonsterId id = 0;
    Tick tick = 0;
    Vec2 position;
    float radius = 0;
    std::optional<Vec2> prey; ///< The nearest standing player, or the mode's lure.
};

/// Harm done to a monster.
struct Blow {
    int damage = 1;
    PlayerId by = PlayerId::none;
    const Pellet* pellet = nullptr; ///< Unless it was fire, a blast or a boot.
    std::uint32_t shot = 0;         ///< Of a blast: the one that set it off.
};

/// What a kind of monster does. Any of these may be left out.
struct Behaviour {
    /// For one that remembers nothing, and so can come in thousands: the way that it wants to go, as
    /// a share of its speed.
    Vec2 (*steer)(const Senses&) = nullptr;
    bool marked = false; ///< Its variant is a Marking.

    bool lingers = false; ///< It stays when the forest is cleared for a lull.

    void (*born)(Self) = nullptr;
    /// Every tick once it has burrowed up; less often while it is slowed.
    void (*act)(Self) = nullptr;
    /// Every tick on which a standing player sees it touch them, after its traits' damage.
    void (*touch)(Self, Player&) = nullptr;
    /// After it has lost HP, even its last.
    void (*struck)(Self, const Blow&) = nullptr;
    void (*died)(Self) = nullptr;
    /// For a boss or an egg: what every screen shows of it.
    BossBar (*bar)(Self) = nullptr;

    bool operator==(const Behaviour&) const = default;
};

/// The behaviour of a struct that holds one monster's state, and has members named as Behaviour's.
template <typename State>
constexpr Behaviour minded() {
    Behaviour behaviour;
    behaviour.marked = requires { requires State::marked; };
    behaviour.born = [](Self self) {
        if constexpr ([[maybe_unused]] auto& state = self.state<State>(); requires { &State::born; }) {
            state.born(self);
        }
    };
    if constexpr (requires { &State::act; }) {
        behaviour.act = [](Self self) { self.state<State>().act(self); };
    }
    if constexpr (requires { &State::touch; }) {
        behaviour.touch = [](Self self, Player& player) { self.state<State>().touch(self, player); };
    }
    if constexpr (requires { &State::struck; }) {
        behaviour.struck = [](Self self, const Blow& blow) { self.state<State>().struck(self, blow); };
    }
    if constexpr (requires { &State::died; }) {
        behaviour.died = [](Self self) { self.state<State>().died(self); };
    }
    if constexpr (requires { &State::bar; }) {
        behaviour.bar = [](Self self) { return self.state<State>().bar(self); };
    }
    return behaviour;
}

#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wnon-template-friend" // One plain function for each kind is the point.
#endif
/// Declares `behaviour(Of<kind>)` for every kind, so that a monster's file need only define it, and the
/// linker names any that is missing.
template <MonsterKind kind>
struct Of {
    friend Behaviour behaviour(Of);
};
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif

using Behaviours = ByEnum<MonsterKind, Behaviour>;

const Behaviours& behaviours();

} // namespace buckshot::sim
