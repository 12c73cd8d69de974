#pragma once

#include "common/protocol/entity_codec/quantized_entity.hpp"
#include "common/protocol/entity_codec/viewpoint.hpp"

#include <span>
#include <vector>

namespace buckshot::entity_codec {

/// The departures that one client is told of in every snapshot, until it acknowledges them.
///
/// A horde has hundreds of kills per snapshot, so each step is a merge of two lists in order of id, and
/// nothing is looked up per departure. Every span passed in must be in order of id.
class PendingDepartures {
public:
    struct Entry : Departure {
        Tick tick = 0;
    };

    /// Notes a departure anywhere in the world. It becomes pending only if `admit` finds that the client saw
    /// the entity.
    void record(Departure departure, Tick tick) { recorded_.push_back({departure, tick}); }
    /// Makes the recorded departures of `visible` entities pending, and forgets the other recorded ones.
    void admit(std::span<const VisibleEntity> visible);
    /// Drops departures that are too old to matter, and those of entities that are `present`: a rewind has
    /// brought them back, or they teleported within the view.
    void drop_stale(std::span<const VisibleEntity> present, Tick now);
    void acknowledge(std::span<const Departure> departures);

    /// The pending departures with an id of at least `first`, in order of id.
    [[nodiscard]] std::span<const Entry> from(EntityId first) const;

private:
    std::vector<Entry> recorded_;
    std::vector<Entry> pending_; ///< In order of id, one for each id.
};

} // namespace buckshot::entity_codec
