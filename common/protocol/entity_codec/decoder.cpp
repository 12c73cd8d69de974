#include "common/protocol/entity_codec/decoder.hpp"

#include "common/protocol/entity_codec/delta_compression.hpp"

namespace buckshot::entity_codec {
namespace {

/// Reads the residual that `head` announces, if any, and applies it to `predicted`.
Motion read_correction(DeltaCodec<RangeDecoder>& codec, RecordHead head, HeadContext context,
                       const Precision& precision, Motion predicted, Ticks baseline_age) {
    if (head.symbol == RecordHead::of(Residual{}).symbol) {
        return predicted;
    }
    const int tolerance = precision.tolerance(context.near());
    const Residual residual = head.is_small_move()
                                  ? codec.code_signs(Signs::of(head.sizes())).applied_to(head.sizes())
                                  : codec.code_residual(context, {});
    return predicted.corrected(residual, tolerance, quantization_step(tolerance), baseline_age);
}

/// Decodes the entities in one baseline's id range into `chunk`. Returns false if the data is malformed.
bool read_range(DeltaCodec<RangeDecoder>& codec, const QuantizedChunk* baseline, IdRange ids,
                QuantizedChunk& chunk) {
    std::span<const QuantizedEntity> baseline_entities;
    Ticks age = 0;
    if (baseline != nullptr) {
        baseline_entities = baseline->entities_from(ids.first);
        age = chunk.tick - baseline->tick;
    }
    for (EntityId min_id = ids.first;
         std::max(chunk.entities.size(), chunk.departures.size()) <= tuning::max_entities;) {
        const bool has_next = !baseline_entities.empty();
        QuantizedEntity entity = has_next ? baseline_entities.front() : QuantizedEntity{};
        const Motion motion = Motion::of(entity).extrapolated(age);
        const HeadContext context = has_next ? codec.context_of(motion) : HeadContext{};
        const RecordHead head = codec.code_head(context, {});
        const DeltaOp op = head.op();
        if (op == DeltaOp::end) {
            return true;
        }
        if (op == DeltaOp::add) {
            codec.code_new_entity(entity, {}, min_id);
        } else if (op == DeltaOp::depart_by_id) {
            entity.id = codec.code_id({}, min_id);
        } else if (has_next) {
            baseline_entities = baseline_entities.subspan(1);
        } else {
            return false;
        }
        if (op == DeltaOp::change) {
            codec.code_change(entity, {});
        }
        if (op == DeltaOp::move || op == DeltaOp::change) {
            read_correction(codec, head, context, chunk.precision, motion, age).store(entity);
        }
        if (entity.id < min_id || entity.id >= ids.end) {
            return false;
        }
        // After a teleport, a removed id is added again by the next record.
        min_id = entity.id;
        if (op == DeltaOp::depart || op == DeltaOp::depart_by_id) {
            ++min_id;
            chunk.departures.push_back(codec.code_departure({entity.id}));
        } else if (op != DeltaOp::remove) {
            ++min_id;
            chunk.entities.push_back(entity);
        }
    }
    return false;
}

} // namespace

SharedChunk Decoder::decode(const EntityChunk& wire, Tick tick) {
    if (wire.baselines.empty() || acks_.has(wire.number) || acks_.is_too_old(wire.number)) {
        return nullptr;
    }
    QuantizedChunk chunk{wire.number, tick, {wire.first, wire.first}, wire.precision};
    RangeDecoder reader(wire.code);
    DeltaCodec codec(reader, wire.precision);
    for (const auto& [end, chunks_ago] : wire.baselines) {
        const QuantizedChunk* const baseline =
            chunks_ago == 0 ? nullptr : find(wire.number - static_cast<ChunkNumber>(chunks_ago));
        const bool usable = chunks_ago == 0 || (baseline != nullptr && baseline->tick <= tick &&
                                                tick - baseline->tick <= QuantizedChunk::max_baseline_age);
        if (!usable || end <= chunk.ids.end || !read_range(codec, baseline, {chunk.ids.end, end}, chunk)) {
            return nullptr;
        }
        chunk.ids.end = end;
    }
    if (!reader.at_end()) {
        return nullptr;
    }
    for (SharedChunk& old : recent_) {
        if (old && tick - old->tick > 2 * QuantizedChunk::max_baseline_age) {
            old.reset();
        }
    }
    acks_.add(wire.number);
    chunk.entities.shrink_to_fit();
    return recent_[wire.number % recent_.size()] = std::make_shared<const QuantizedChunk>(std::move(chunk));
}

const QuantizedChunk* Decoder::find(ChunkNumber number) const {
    const SharedChunk& chunk = recent_[number % recent_.size()];
    return chunk && chunk->number == number ? chunk.get() : nullptr;
}

} // namespace buckshot::entity_codec
