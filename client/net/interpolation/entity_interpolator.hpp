#pragma once

#include "common/protocol/entity_codec/baseline_map.hpp"

#include <map>

namespace buckshot {

using entity_codec::Departure;

/// An entity's state at the drawn tick, computed from the snapshots.
struct EntitySample {
    EntityId id = 0;
    Vec2 position;
    Vec2 velocity;
    float burrow = 0;    ///< Ticks until the entity is out of the ground.
    float tolerance = 0; ///< The error that the entity codec allows in `position`, in world units.
    EntityType type = EntityType::spider;
    std::uint16_t hp = 0;
    Appearance appearance;
};

/// The entities at the tick that one frame draws. Both lists are sorted by id.
struct EntityFrame {
    std::span<const EntitySample> samples;
    std::span<const Departure> departures; ///< Since the last frame. A later frame may repeat one.
};

/// Computes the entities' state at any tick from buffered chunks (snapshot interpolation).
///
/// A snapshot arrives as chunks that each cover a range of entity ids, and any of them may be lost or late.
/// So each id range is interpolated separately, between the newest chunk at or before the drawn tick and the
/// oldest chunk after it:
/// - An entity in both chunks is interpolated linearly, unless it teleported between them.
/// - An entity in only one, or one that teleported, is extrapolated along its velocity (dead reckoning) for
///   at most half a second. This covers lost chunks, and entities that are entering or leaving.
///
/// Chunks also say why and when entities have gone. An entity disappears on that tick, even between two
/// snapshots, so that the screen shows what the server judges the player's shots against.
///
/// Invariants: the sampled tick never decreases, because superseded chunks are dropped. Samples are sorted by
/// id. At most 512 future chunks are buffered; beyond that the oldest takes effect early, departures and
/// all.
///
/// Cost: each frame indexes the future chunks by id range, then merges sorted lists in time linear in the
/// number of entities.
class EntityInterpolator {
public:
    void add(entity_codec::SharedChunk chunk);
    /// `tick` must not go backwards. The result is valid until the next call.
    EntityFrame sample(double tick);

private:
    void sample_range(IdRange ids, const entity_codec::QuantizedChunk* before,
                      const entity_codec::QuantizedChunk* after, double tick);

    entity_codec::BaselineMap past_; ///< For each id range, the newest chunk at or before the drawn tick.
    std::vector<entity_codec::SharedChunk> future_;
    /// For each id range, the oldest chunk in `future_`.
    entity_codec::BaselineMap next_{entity_codec::BaselineMap::Prefer::oldest};
    std::vector<EntitySample> samples_;
    std::vector<Departure> departures_;
    std::map<EntityId, Departure::Cause> early_departures_; ///< From chunks that overflowed `future_`.
    double last_tick_ = 0;
};

} // namespace buckshot
