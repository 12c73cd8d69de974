#pragma once

#include "common/game/state/entities.hpp"
#include "common/protocol/entity_codec/pending_departures.hpp"
#include "common/protocol/entity_codec/record_batch.hpp"

namespace buckshot::entity_codec {

/// What a chunk has to say. Each list is in order of id, and starts at the chunk's first id.
struct ChunkSource {
    const Entities& entities;
    std::span<const VisibleEntity> visible;
    std::span<const PendingDepartures::Entry> departures;
    const Viewpoint& viewpoint;
};

/// Writes the records of one chunk, one baseline's id range at a time, by merging the baseline with the
/// source. It also fills in the QuantizedChunk that the decoder will reconstruct.
class ChunkWriter {
public:
    /// `capacity` is in bytes of code.
    ChunkWriter(QuantizedChunk& chunk, const ChunkSource& source, std::size_t capacity);

    /// Writes until `ids` ends or the chunk is full. Returns the end of the id range that was written.
    EntityId write_range(const QuantizedChunk* baseline, IdRange ids);
    [[nodiscard]] bool is_full() const { return coder_.size() + max_record_size > capacity_; }
    Bytes finish();

private:
    /// What a record is about, if that is not simply the next entity in the baseline.
    struct Subject {
        EntityId id = 0;
        std::uint32_t index = 0; ///< In `Entities`, for a `change` or an `add`.
    };

    /// Chooses the next records by merging the baseline with the source, and returns how many are in
    /// `batch_`.
    std::size_t plan(EntityId end);
    /// These two add to the `count` records in `batch_`, and return the new count.
    std::size_t plan_moves_and_removals(std::size_t count, EntityId end);
    std::size_t plan_one(std::size_t count, EntityId end);

    /// Returns the end of the id range, if it has ended.
    std::optional<EntityId> write_batch(std::size_t count);
    /// Writes the records from `i` that are small moves or removals, as far as `end`. Returns where it
    /// stopped.
    std::size_t write_plain_records(std::size_t i, std::size_t end);
    void write_record(std::size_t i);
    [[nodiscard]] EntityId id_of(std::size_t i) const;
    [[nodiscard]] HeadContext context_of(std::size_t i) const;

    QuantizedChunk& chunk_;
    ChunkSource source_;                                   ///< What is not yet planned.
    std::span<const QuantizedEntity> baseline_;            ///< The same.
    std::span<const PendingDepartures::Entry> departures_; ///< What is not yet written.
    std::size_t capacity_;
    RangeEncoder coder_;
    DeltaCodec<RangeEncoder> codec_;
    Ticks age_ = 0;
    /// Lowest id that the next `add` or `depart_by_id` may use. Equals the last removed id after a teleport.
    EntityId min_next_id_ = 0;
    RecordBatch batch_;
    std::array<Subject, RecordBatch::capacity>
        subjects_{};         ///< Set for each record that is not a move or a removal.
    std::size_t listed_ = 0; ///< How many of `chunk_.entities` are written. The rest are room to write in.
};

} // namespace buckshot::entity_codec
