#include "common/protocol/entity_codec/encoder.hpp"

#include "common/base/assert.hpp"
#include "common/protocol/entity_codec/chunk_writer.hpp"

namespace buckshot::entity_codec {
namespace {

// Tolerances, in eighths of a world unit. An error is harder to see in a crowd, so the tolerance grows with
// the number of entities.
constexpr int fine_tolerance = 5;
constexpr int coarse_tolerance = 19;
constexpr int entities_per_tolerance_step = 40;
/// Beyond this, corrections grow as fast as they become rarer, so sending id ranges in turn saves more.
constexpr float max_coarseness = 2;
/// Players this close together share one focus, which saves its bytes.
constexpr float shared_focus_radius = 100;
/// Enough for the chunks that are in flight or are baselines, at an ordinary round trip.
constexpr std::size_t max_pooled_chunks = 24;

} // namespace

void Encoder::restart() {
    unacknowledged_.clear();
    acknowledged_.clear();
    visible_.clear();
    departures_ = {};
    resume_at_ = 0;
    coarseness_ = 1;
    thinner_ = {};
}

void Encoder::acknowledge(const Acks& acks) {
    std::erase_if(unacknowledged_, [&](const SharedChunk& chunk) {
        if (acks.has(chunk->number)) {
            acknowledged_.add(chunk);
            departures_.acknowledge(chunk->departures);
        }
        // A chunk this far behind the newest acknowledged one is lost, or too old to be a useful baseline.
        return acks.has(chunk->number) || chunk->number + Acks::window / 2 < acks.newest;
    });
}

std::vector<EntityChunk> Encoder::encode(const Entities& entities, Tick tick, const Viewpoint& viewpoint,
                                         const Budget& budget) {
    std::erase_if(unacknowledged_, [tick](const SharedChunk& chunk) {
        return tick - chunk->tick > QuantizedChunk::max_baseline_age;
    });
    departures_.admit(visible_); // Still the entities of the last snapshot.
    find_visible(entities, viewpoint, visible_);
    if (budget.congested) {
        thinner_.thin(entities, viewpoint.foci, visible_);
    }
    departures_.drop_stale(visible_, tick);
    const Precision precision = choose_precision(viewpoint.foci);

    std::vector<EntityChunk> chunks;
    const EntityId start = resume_at_;
    std::size_t spent = 0;
    std::size_t updated = 0;
    bool complete = false;
    while (!complete && (chunks.empty() || spent + budget.per_chunk + min_chunk_capacity <= budget.total)) {
        spent += chunks.empty() ? 0 : budget.per_chunk;
        const std::size_t capacity =
            std::min(chunks.empty() ? budget.first_chunk : budget.other_chunk, budget.total - spent);
        const std::shared_ptr<QuantizedChunk> chunk = new_chunk();
        chunk->number = ++last_number_;
        chunk->tick = tick;
        chunk->ids = {resume_at_, resume_at_ < start ? start : IdRange::no_end};
        chunk->precision = precision;
        const std::span<const VisibleEntity> visible(
            std::ranges::lower_bound(visible_, resume_at_, {}, &VisibleEntity::id), visible_.end());
        chunks.push_back(encode_chunk({entities, visible, departures_.from(resume_at_), viewpoint}, *chunk,
                                      std::max(capacity, min_chunk_capacity)));
        unacknowledged_.push_back(chunk);
        spent += chunks.back().code.size();
        updated += chunk->entities.size();
        const EntityId end = chunks.back().baselines.back().end;
        resume_at_ = end == IdRange::no_end ? 0 : end;
        complete = resume_at_ == start;
    }
    resume_at_ = complete ? 0 : resume_at_;
    adapt(spent, complete, budget);
    thinner_.on_snapshot(tick, updated);
    return chunks;
}

Precision Encoder::choose_precision(std::span<const Vec2> foci) const {
    const int near = std::min(
        fine_tolerance + static_cast<int>(visible_.size()) / entities_per_tolerance_step, coarse_tolerance);
    const int far =
        std::min(static_cast<int>(static_cast<float>(near) * coarseness_), Precision::max_tolerance);
    Precision precision{.near = near, .far = far};
    if (far == near) {
        return precision; // Foci would change nothing.
    }
    for (const Vec2 focus : foci) {
        const auto covers = [focus](ViewFocus other) {
            return distance(focus, {static_cast<float>(other.x), static_cast<float>(other.y)}) <=
                   shared_focus_radius;
        };
        if (std::ranges::none_of(precision.foci, covers)) {
            precision.foci.push_back(
                {static_cast<std::int32_t>(focus.x), static_cast<std::int32_t>(focus.y)});
        }
    }
    return precision;
}

void Encoder::adapt(std::size_t spent, bool complete, const Budget& budget) {
    const float load =
        static_cast<float>(spent) / static_cast<float>(std::max<std::size_t>(budget.sustained, 1));
    constexpr float wanted_load = 0.9F;
    const float change = complete ? std::clamp(1 + 0.3F * (load - wanted_load), 0.95F, 1.1F) : 1.1F;
    coarseness_ = std::clamp(coarseness_ * change, 1.0F, max_coarseness);
}

std::shared_ptr<QuantizedChunk> Encoder::new_chunk() {
    const auto is_spare = [](const std::shared_ptr<QuantizedChunk>& chunk) { return chunk.use_count() == 1; };
    const auto spare = std::ranges::find_if(pool_, is_spare);
    if (spare != pool_.end()) {
        (*spare)->departures.clear();
        return *spare;
    }
    const auto chunk = std::make_shared<QuantizedChunk>();
    return pool_.size() < max_pooled_chunks ? pool_.emplace_back(chunk) : chunk;
}

EntityChunk Encoder::encode_chunk(const ChunkSource& source, QuantizedChunk& chunk,
                                  std::size_t capacity) const {
    EntityChunk wire{.number = chunk.number, .first = chunk.ids.first, .precision = chunk.precision};
    ChunkWriter writer(chunk, source, capacity);
    EntityId at = chunk.ids.first;
    while (at < chunk.ids.end && wire.baselines.size() < EntityChunk::max_baselines && !writer.is_full()) {
        const auto& [ids, baseline] = acknowledged_.span_at(at);
        const bool usable = baseline && chunk.number - baseline->number <= Baseline::max_chunks_ago &&
                            chunk.tick - baseline->tick <= QuantizedChunk::max_baseline_age;
        at = writer.write_range(usable ? baseline.get() : nullptr, {at, std::min(ids.end, chunk.ids.end)});
        wire.baselines.push_back({at, usable ? static_cast<int>(chunk.number - baseline->number) : 0});
    }
    wire.code = writer.finish();
    BUCKSHOT_ASSERT(wire.code.size() <= capacity);
    BUCKSHOT_ASSERT(at > chunk.ids.first); // Every chunk makes progress, whatever its budget.
    chunk.ids.end = at;
    return wire;
}

} // namespace buckshot::entity_codec
