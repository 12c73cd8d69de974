#pragma once

#include "common/game/state/entities.hpp"
#include "common/protocol/acks.hpp"
#include "common/protocol/entity_codec/baseline_map.hpp"
#include "common/protocol/entity_codec/crowd_thinner.hpp"
#include "common/protocol/entity_codec/pending_departures.hpp"

#include <deque>

namespace buckshot::entity_codec {

struct ChunkSource;

/// A chunk may use this many bytes whatever the budget, so that it always makes progress.
inline constexpr std::size_t min_chunk_capacity = 2 * max_record_size;

/// The byte budget for one snapshot's chunks.
struct Budget {
    std::size_t first_chunk = 0; ///< Code bytes in the first datagram, which also holds the SnapshotState.
    std::size_t other_chunk = 0; ///< Code bytes in each further datagram.
    std::size_t total = 0;       ///< Bytes available for this snapshot.
    std::size_t sustained = 0;   ///< Bytes available per snapshot in the long run.
    std::size_t per_chunk = 0;   ///< The overhead of each further datagram, excluding its code.
    bool congested = false;      ///< Whether distant monsters may be left out.
};

/// Encodes entities for one client, in the format described in delta_compression.hpp.
///
/// Interest management: only entities in one of the client's views, or within a margin of it, are sent.
/// Stragglers are sent from any distance, so that an arrow can point to them.
///
/// Byte budget: the position tolerance grows with the number of entities sent. When snapshots approach the
/// sustained budget, a feedback loop raises the tolerance of distant entities to as much as double. If a
/// snapshot still does not fit, it stops at some id and the next one resumes there (round robin), so no
/// entity is starved. Only the first chunk can exceed the total budget, and only up to `min_chunk_capacity`.
/// On a congested link, CrowdThinner first leaves out some distant monsters.
///
/// Cost per snapshot: one scan of all entities for each view, then coding time linear in the number of
/// visible ones.
class Encoder {
public:
    /// Resets for a new run. Chunk numbers keep counting, so that a late acknowledgement matches no new
    /// chunk.
    void restart();
    void acknowledge(const Acks& acks);
    /// Reports a departure in the following snapshots, if the entity was visible in the last one.
    void record_departure(Departure departure, Tick tick) { departures_.record(departure, tick); }
    /// Whether the entity was visible in the last snapshot.
    [[nodiscard]] bool was_visible(EntityId id) const {
        return std::ranges::binary_search(visible_, id, {}, &VisibleEntity::id);
    }

    /// Returns at least one chunk. If the budget runs out, the next snapshot starts where this one stopped.
    std::vector<EntityChunk> encode(const Entities& entities, Tick tick, const Viewpoint& viewpoint,
                                    const Budget& budget);

private:
    [[nodiscard]] Precision choose_precision(std::span<const Vec2> foci) const;
    void adapt(std::size_t spent, bool complete, const Budget& budget);
    /// A chunk to overwrite. It is one that is no longer needed, if there is one, which saves allocating.
    std::shared_ptr<QuantizedChunk> new_chunk();
    /// `chunk` has its header, and is given its contents.
    EntityChunk encode_chunk(const ChunkSource& source, QuantizedChunk& chunk, std::size_t capacity) const;

    ChunkNumber last_number_ = 0;
    std::deque<SharedChunk> unacknowledged_;
    BaselineMap acknowledged_;
    CrowdThinner thinner_;
    EntityId resume_at_ = 0;
    float coarseness_ = 1;               ///< The far tolerance over the near one. Rises when bytes are short.
    std::vector<VisibleEntity> visible_; ///< In the last snapshot.
    std::vector<std::shared_ptr<QuantizedChunk>> pool_;
    PendingDepartures departures_;
};

} // namespace buckshot::entity_codec
