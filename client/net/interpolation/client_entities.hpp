#pragma once

#include "client/net/interpolation/entity_interpolator.hpp"
#include "client/view/view.hpp"

namespace buckshot {

/// The monsters on screen. They move and turn smoothly, show the player's hits before the server
/// has judged them, and tell of the hits, kills and spawns that their state gives away.
class ClientEntities {
public:
    /// Emits a kill or a despawn for each entity that disappears inside `watched`. One that disappears
    /// elsewhere has only left the view.
    void update(const EntityFrame& frame, Tick tick, Seconds elapsed, Aabb watched, Events& events);

    /// Null if it is gone, or is thought to be dead.
    [[nodiscard]] const EntityView* find_living(EntityId id) const;
    /// Takes HP from a living monster until the server has had its say. Returns whether that kills it.
    bool predict_hit(EntityId id, int damage);
    void copy_living(std::vector<EntityView>& entities) const;

private:
    struct ClientEntity {
        EntityView view; ///< Its HP is less the hits that are still in doubt.
        Seconds hit_prediction_left{};
    };

    static void update_entity(ClientEntity& entity, const EntitySample& sample, Tick tick, Seconds elapsed,
                              Events& events);
    [[nodiscard]] std::size_t index_of(EntityId id) const;

    std::vector<ClientEntity> entities_;
    std::vector<ClientEntity> next_;
};

} // namespace buckshot
