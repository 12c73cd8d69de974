#pragma once

#include "client/net/interpolation/entity_interpolator.hpp"
#include "client/view/view.hpp"

namespace buckshot {

/// The entities on screen: the state that persists between frames, on top of `EntityInterpolator`'s samples.
///
/// Smoothing: the entity codec lets a position drift within a tolerance and then corrects it. A low-pass
/// filter hides those corrections, and another turns each entity's facing gradually.
///
/// Events: hits, spawns, teleports, telegraphs and attacks are derived from changes in the replicated state,
/// so they cost no extra bandwidth. Departures are not derived: the server states each kill, despawn and
/// teleport out of the view. An entity that disappears without one has moved out of the view.
///
/// Hit prediction: `predict_hit` lowers an entity's HP at once, and hides the entity at zero. For 800 ms
/// after the last predicted hit, the lower of the predicted and the server's HP is shown. Then the server's
/// HP applies again, which undoes a wrong prediction.
///
/// Invariants: entities are sorted by id. A drawn position is within the codec's tolerance of its sample.
/// Damage or a kill that was predicted emits no second event when the server confirms it in time.
///
/// Cost: each frame is one linear merge of the old entities with the new samples. Lookup by id is a binary
/// search.
class ClientEntities {
public:
    /// Applies one frame's samples and departures. A new entity that stands still faces `focus`.
    void update(const EntityFrame& frame, Tick tick, Seconds elapsed, Vec2 focus, Events& events);

    /// Null if the entity is gone or predicted to be dead.
    [[nodiscard]] const EntityView* find_living(EntityId id) const;
    /// Applies predicted damage to a living entity. Returns whether the hit is predicted to kill it.
    bool predict_hit(EntityId id, int damage);
    void copy_living(std::vector<EntityView>& entities) const;

private:
    struct ClientEntity {
        EntityView view; ///< `view.hp` includes predicted hits that the server has not confirmed.
        Seconds hit_prediction_left{};
    };

    static void update_entity(ClientEntity& entity, const EntitySample& sample, Tick tick, Seconds elapsed,
                              Events& events);
    [[nodiscard]] std::size_t index_of(EntityId id) const;

    std::vector<ClientEntity> entities_;
    std::vector<ClientEntity> next_;
};

} // namespace buckshot
