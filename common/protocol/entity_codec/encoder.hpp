#pragma once

#include "common/game/state/entities.hpp"
#include "common/math/aabb.hpp"
#include "common/protocol/acks.hpp"
#include "common/protocol/entity_codec/baseline_map.hpp"

#include <deque>
#include <map>

namespace buckshot::entity_codec {

/// In bytes: the most that one monster and the end of a part can add to the code.
inline constexpr std::size_t max_record_size = 72;
/// A part takes this much room whatever its budget.
inline constexpr std::size_t min_chunk_capacity = 2 * max_record_size;

struct Viewpoint {
    Vec2 focus;
    Aabb view;
    float margin = 0; ///< Monsters this far outside the view are sent too, less exactly.
};

/// The bytes that one snapshot's parts may take.
struct Budget {
    std::size_t first_chunk = 0; ///< Of code, in the datagram that it shares with the header.
    std::size_t other_chunk = 0;
    std::size_t total = 0;     ///< What may be spent now.
    std::size_t sustained = 0; ///< What may be spent on every snapshot.
    std::size_t per_chunk = 0; ///< What each further datagram costs, apart from its code.
};

/// Tells one client where the monsters in and near its view are, against what it has acknowledged.
/// Stragglers are told from any distance, so that an arrow can point to them.
class Encoder {
public:
    /// For a new run. Part numbers go on, so that a late acknowledgement names nothing new.
    void restart();
    void acknowledge(const Acks& acks);
    /// Makes the next snapshots say that an entity was killed, if the last one included it.
    void record_kill(EntityId id, Tick tick);

    /// At least one part. If the budget runs out, the next snapshot starts where this one stopped.
    std::vector<EntityChunk> encode(const Entities& entities, Tick tick, const Viewpoint& viewpoint,
                                    const Budget& budget);

private:
    void gather_visible(const Entities& entities, Tick tick, Aabb sent);
    [[nodiscard]] Precision choose_precision(Vec2 focus) const;
    void adapt(std::size_t spent, bool complete, const Budget& budget);
    EntityChunk encode_chunk(QuantizedChunk chunk, Aabb view, std::size_t capacity);

    ChunkNumber last_number_ = 0;
    std::deque<SharedChunk> unacknowledged_;
    BaselineMap acknowledged_;
    EntityId resume_at_ = 0;
    float coarseness_ = 1; ///< Multiplies the far tolerance while the budget binds.
    std::vector<std::uint32_t> visible_;
    std::vector<QuantizedEntity> actual_;
    std::map<EntityId, Tick> unacknowledged_kills_; ///< With the tick of each.
};

} // namespace buckshot::entity_codec
