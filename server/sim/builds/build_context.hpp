#pragma once

#include "server/sim/systems/area_effects.hpp"

namespace buckshot::sim {

/// One living player, as the rules of their build see them.
struct BuildContext {
    World& world;
    Events& events;
    Player& player;
    PlayerStats stats;

    [[nodiscard]] PredictedPlayer& predicted() const { return world.predicted(player); }
    [[nodiscard]] Vec2 position() const { return predicted().position; }
    /// True once in each `interval`, on different ticks for different players.
    [[nodiscard]] bool every(Ticks interval) const {
        return (world.tick + static_cast<Tick>(player.slot)) % interval == 0;
    }
    /// Applies `effect` at `offset` from the player, to the monsters as their screen shows them.
    void affect_around(AreaEffect effect, Vec2 offset = {}) const {
        effect.view_tick = player.view_tick;
        apply_area_effect(world, position() + offset, effect, player.id, events);
    }
    void emit(EventKind kind, float radius) const {
        emit_for_player(world, kind, position(), player.id, static_cast<std::uint32_t>(radius), events);
    }
};

} // namespace buckshot::sim
