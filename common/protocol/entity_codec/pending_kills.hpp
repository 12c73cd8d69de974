#pragma once

#include "common/protocol/entity_codec/quantized_entity.hpp"

#include <span>
#include <vector>

namespace buckshot::entity_codec {

/// The kills that one client is told of in every snapshot, until it acknowledges them.
///
/// A horde has hundreds of kills per snapshot, so each step is a merge of two lists in order of id, and
/// nothing is looked up per kill. Every span passed in must be in order of id.
class PendingKills {
public:
    struct Kill {
        EntityId id = 0;
        Tick tick = 0;
    };

    /// Notes a kill anywhere in the world. It becomes pending only if `admit` finds that the client saw it.
    void record(Kill kill) { recorded_.push_back(kill); }
    /// Makes the recorded kills of `visible` entities pending, and forgets the other recorded kills.
    void admit(std::span<const QuantizedEntity> visible);
    /// Drops kills that are too old to matter, and those of `alive` entities, which a rewind brought back.
    void drop_stale(std::span<const QuantizedEntity> alive, Tick now);
    void acknowledge(std::span<const EntityId> ids);

    /// The pending kills with an id of at least `first`, in order of id.
    [[nodiscard]] std::span<const Kill> from(EntityId first) const;

private:
    std::vector<Kill> recorded_;
    std::vector<Kill> pending_; ///< In order of id, one for each id.
};

} // namespace buckshot::entity_codec
