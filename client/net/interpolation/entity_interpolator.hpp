#pragma once

#include "common/protocol/entity_codec/baseline_map.hpp"

namespace buckshot {

/// A monster at one moment, as the snapshots have it.
struct EntitySample {
    EntityId id = 0;
    Vec2 position;
    Vec2 velocity;
    float burrow = 0;    ///< Ticks until it has burrowed up.
    float tolerance = 0; ///< How far off `position` may be.
    EntityType type = EntityType::spider;
    std::uint16_t hp = 0;
    Appearance appearance;
};

/// The entities at the moment that one frame draws. Both lists are in order of id.
struct EntityFrame {
    std::span<const EntitySample> samples;
    std::span<const EntityId> killed; ///< Since the last frame. A kill may be reported again in a later one.
};

/// Interpolates between snapshot parts, each range of ids between the parts that it happens to have.
class EntityInterpolator {
public:
    void add(entity_codec::SharedChunk chunk);
    /// `tick` must not go backwards. The result is valid until the next call.
    EntityFrame sample(double tick);

private:
    void sample_range(IdRange ids, const entity_codec::QuantizedChunk* before,
                      const entity_codec::QuantizedChunk* after, double tick);

    entity_codec::BaselineMap past_;
    std::vector<entity_codec::SharedChunk> future_;
    entity_codec::BaselineMap next_{entity_codec::BaselineMap::Prefer::oldest};
    std::vector<EntitySample> samples_;
    std::vector<EntityId> killed_;
    double last_tick_ = 0;
};

} // namespace buckshot
