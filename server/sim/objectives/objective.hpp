#pragma once

#include "common/game/modes/objectives.hpp"
#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

/// What an objective's hooks are given.
struct ObjectiveContext {
    World& world;
    Events& events;
    /// What clients are shown. The objective is done once its `progress` reaches its `goal`.
    ObjectiveState& shown;

    [[nodiscard]] std::optional<EntityRef> find(EntityId id) const;
    /// Adds a marker for this tick.
    ObjectiveMarker& mark(Vec2 position) const;
    void emit(EventKind kind, Vec2 position) const;
    /// The number of living players within `radius`.
    [[nodiscard]] int players_near(Vec2 position, float radius) const;
};

/// The hooks that define an objective. Each is given the objective's private state.
struct ObjectiveRules {
    /// Places the objective's entities, and sets the goal.
    void (*begin)(AnyState&, const ObjectiveContext&) = nullptr;
    /// Called every tick until the objective is done or has failed. Sets the progress and the markers.
    void (*update)(AnyState&, const ObjectiveContext&) = nullptr;
    /// Undoes what the lull does not clear away by itself. It may be null.
    void (*end)(AnyState&, const ObjectiveContext&) = nullptr;
};

/// Builds the rules from a state struct whose members are named after the hooks.
template <typename State>
constexpr ObjectiveRules make_objective() {
    ObjectiveRules rules;
    rules.begin = [](AnyState& state, const ObjectiveContext& context) { state.as<State>().begin(context); };
    rules.update = [](AnyState& state, const ObjectiveContext& context) {
        state.as<State>().update(context);
    };
    if constexpr (requires { &State::end; }) {
        rules.end = [](AnyState& state, const ObjectiveContext& context) { state.as<State>().end(context); };
    }
    return rules;
}

extern const ObjectiveRules nests_objective;
extern const ObjectiveRules rescue_objective;
extern const ObjectiveRules escort_objective;
extern const ObjectiveRules beacon_objective;
extern const ObjectiveRules hunt_objective;
extern const ObjectiveRules keg_objective;

/// The obstacles that an objective has put on the level, and the ground that they cover.
struct BuiltTiles {
    Tile tile = Tile::crate;
    std::vector<CellChange> covered;

    /// Does nothing unless the ground is open, and no player could be caught.
    void build(World& world, TilePos pos);
    /// Puts the ground back in place of each obstacle, or of its rubble or ash.
    void remove(World& world);

    bool operator==(const BuiltTiles&) const = default;
};

/// How much faster `helpers` players get a job done than one does. It is 0 for none.
float teamwork_scale(int helpers);

/// Spawns `count` monsters, evenly round `centre`.
void spawn_ring(World& world, EntityType type, Vec2 centre, float radius, int count, Events& events);

} // namespace buckshot::sim
