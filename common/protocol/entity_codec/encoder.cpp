#include "common/protocol/entity_codec/encoder.hpp"

#include "common/base/assert.hpp"
#include "common/protocol/entity_codec/delta_compression.hpp"

namespace buckshot::entity_codec {
namespace {

// Tolerances, in eighths of a world unit. An error is harder to see in a crowd, so the tolerance grows with
// the number of entities.
constexpr int fine_tolerance = 5;
constexpr int coarse_tolerance = 19;
constexpr int entities_per_tolerance_step = 40;
/// Beyond this, corrections grow as fast as they become rarer, so sending id ranges in turn saves more.
constexpr float max_coarseness = 4;
/// Players this close together share one focus, which saves its bytes.
constexpr float shared_focus_radius = 100;

/// A teleported entity is removed and added again, since a correction would treat the jump as velocity.
bool has_teleported(const QuantizedEntity& before, const QuantizedEntity& after) {
    return before.appearance.has(EntityFlag::teleport_bit) != after.appearance.has(EntityFlag::teleport_bit);
}

/// Writes the records of one chunk, one baseline's id range at a time.
class ChunkWriter {
public:
    ChunkWriter(QuantizedChunk& chunk, std::span<const PendingDepartures::Entry> departures,
                const Viewpoint& viewpoint, std::size_t capacity)
        : chunk_(chunk),
          codec_(writer_, chunk.precision),
          departures_(departures),
          viewpoint_(viewpoint),
          capacity_(capacity) {}

    /// Writes and consumes the front of `actual` until `ids` ends or the chunk is full. Returns the end of
    /// the id range that was written.
    EntityId write_range(const QuantizedChunk* baseline, IdRange ids,
                         std::span<const QuantizedEntity>& actual) {
        baseline_ =
            baseline != nullptr ? baseline->entities_from(ids.first) : std::span<const QuantizedEntity>{};
        age_ = baseline != nullptr ? chunk_.tick - baseline->tick : 0;
        min_next_id_ = first_unwritten_id_ = ids.first;
        EntityId next_departure = next_departure_id();
        const auto next_id = [&] {
            return actual.empty() ? next_departure : std::min(actual.front().id, next_departure);
        };
        for (EntityId id = next_id(); id < ids.end; id = next_id()) {
            if (is_full()) {
                ids.end = first_unwritten_id_;
            } else if (!baseline_.empty() && baseline_.front().id < id) {
                write_removal();
            } else if (id == next_departure) {
                write_departure(departures_.front());
                departures_ = departures_.subspan(1);
                next_departure = next_departure_id();
            } else {
                write_entity(actual.front());
                min_next_id_ = first_unwritten_id_ = actual.front().id + 1;
                actual = actual.subspan(1);
            }
        }
        write_op(DeltaOp::end); // Implicitly removes the remaining baseline entities in the range.
        return ids.end;
    }

    [[nodiscard]] bool is_full() const { return writer_.size() + max_record_size > capacity_; }
    Bytes finish() { return writer_.finish(); }

private:
    void write_op(DeltaOp op) {
        const QuantizedEntity next =
            baseline_.empty() ? QuantizedEntity{} : extrapolate(baseline_.front(), age_);
        codec_.code_op(baseline_.empty() ? nullptr : &next, op);
    }
    void write_removal() {
        write_op(DeltaOp::remove);
        min_next_id_ = baseline_.front().id;
        first_unwritten_id_ = min_next_id_ + 1;
        baseline_ = baseline_.subspan(1);
    }
    [[nodiscard]] bool is_next(EntityId id) const { return !baseline_.empty() && baseline_.front().id == id; }

    [[nodiscard]] EntityId next_departure_id() const {
        return departures_.empty() ? IdRange::no_end : departures_.front().id;
    }

    /// An entity that is missing from the baseline may still have been drawn, from a newer chunk.
    void write_departure(const PendingDepartures::Entry& departure) {
        const EntityId id = departure.id;
        if (is_next(id)) {
            write_op(DeltaOp::depart);
            baseline_ = baseline_.subspan(1);
        } else {
            write_op(DeltaOp::depart_by_id);
            codec_.code_id(id, min_next_id_);
        }
        chunk_.departures.push_back(
            codec_.code_departure({id, departure.cause, chunk_.tick - departure.tick}));
        min_next_id_ = first_unwritten_id_ = id + 1;
    }

    void write_entity(const QuantizedEntity& actual) {
        if (is_next(actual.id) && has_teleported(baseline_.front(), actual)) {
            write_removal();
        }
        if (is_next(actual.id)) {
            write_update(actual);
            baseline_ = baseline_.subspan(1);
        } else {
            write_op(DeltaOp::add);
            chunk_.entities.push_back(codec_.code_new_entity(actual, min_next_id_));
        }
    }

    /// Updates the entity in place in `chunk_`. Copying a struct just after writing its fields causes a
    /// store-forwarding stall, and this runs for every entity of every client.
    void write_update(const QuantizedEntity& actual) {
        QuantizedEntity& entity = chunk_.entities.emplace_back(baseline_.front());
        extrapolate_in_place(entity, age_);
        const int error_x = actual.x - entity.x;
        const int error_y = actual.y - entity.y;
        const int error = std::max(std::abs(error_x), std::abs(error_y));
        const int tolerance = codec_.tolerance(entity);
        // Well outside the view, a larger error is acceptable.
        const bool close_enough =
            error <= tolerance ||
            (error <= 3 * tolerance && !viewpoint_.shows(actual.position(), viewpoint_.margin / 2));
        const bool changed = actual.hp != entity.hp || actual.appearance != entity.appearance;
        if (changed) {
            codec_.code_op(&entity, DeltaOp::change);
            codec_.code_change(entity, actual);
        } else {
            codec_.code_op(&entity, close_enough ? DeltaOp::keep : DeltaOp::correct);
        }
        if (changed || !close_enough) {
            const int step = codec_.quantization_step(entity);
            codec_.code_residual(entity, {divide_rounded(error_x, step), divide_rounded(error_y, step)},
                                 age_);
        }
    }

    QuantizedChunk& chunk_;
    RangeEncoder writer_;
    DeltaCodec<RangeEncoder> codec_;
    std::span<const PendingDepartures::Entry> departures_; ///< Those not yet written.
    const Viewpoint& viewpoint_;
    std::size_t capacity_;
    std::span<const QuantizedEntity> baseline_;
    Ticks age_ = 0;
    /// Lowest id that the next `add` or `depart_by_id` may use. Equals the last removed id after a teleport.
    EntityId min_next_id_ = 0;
    EntityId first_unwritten_id_ = 0; ///< One past the last id written.
};

} // namespace

void Encoder::restart() {
    unacknowledged_.clear();
    acknowledged_.clear();
    actual_.clear();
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
    departures_.admit(actual_); // Still the entities of the last snapshot.
    gather_visible(entities, viewpoint);
    if (budget.congested) {
        thinner_.thin(entities, viewpoint.foci, visible_);
    }
    quantize_visible(entities, tick);
    departures_.drop_stale(actual_, tick);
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
        const IdRange ids{resume_at_, resume_at_ < start ? start : IdRange::no_end};
        chunks.push_back(encode_chunk({++last_number_, tick, ids, precision}, viewpoint,
                                      std::max(capacity, min_chunk_capacity)));
        spent += chunks.back().code.size();
        updated += unacknowledged_.back()->entities.size();
        const EntityId end = chunks.back().baselines.back().end;
        resume_at_ = end == IdRange::no_end ? 0 : end;
        complete = resume_at_ == start;
    }
    resume_at_ = complete ? 0 : resume_at_;
    adapt(spent, complete, budget);
    thinner_.on_snapshot(tick, updated);
    return chunks;
}

void Encoder::gather_visible(const Entities& entities, const Viewpoint& viewpoint) {
    // Both loops are branchless, since the processor could not predict their conditions.
    in_view_.assign(entities.size(), 0);
    for (const Aabb view : viewpoint.views) {
        const Aabb area = view.expanded(viewpoint.margin);
        std::ranges::transform(
            entities.position, in_view_, in_view_.begin(), [area](Vec2 at, std::uint8_t seen) {
                const float inset = std::min(std::min(at.x - area.min.x, area.max.x - at.x),
                                             std::min(at.y - area.min.y, area.max.y - at.y));
                return static_cast<std::uint8_t>(seen | static_cast<unsigned>(inset >= 0));
            });
    }
    visible_.resize(entities.size());
    std::size_t count = 0;
    for (std::uint32_t i = 0; i < entities.size(); ++i) {
        visible_[count] = i;
        count += in_view_[i] | static_cast<unsigned>(entities.appearance[i].has(EntityFlag::straggler));
    }
    visible_.resize(count);
}

void Encoder::quantize_visible(const Entities& entities, Tick tick) {
    actual_.resize(visible_.size());
    for (std::size_t at = 0; at < visible_.size(); ++at) {
        const std::size_t i = visible_[at];
        const Vec2 position = entities.position[i] * QuantizedEntity::steps_per_unit + Vec2{0.5F, 0.5F};
        const Vec2 velocity = entities.velocity[i] * QuantizedEntity::velocity_scale;
        QuantizedEntity& entity = actual_[at];
        entity.id = entities.id[i];
        entity.x = to_coordinate(static_cast<int>(position.x));
        entity.y = to_coordinate(static_cast<int>(position.y));
        entity.vx = to_velocity(static_cast<int>(velocity.x));
        entity.vy = to_velocity(static_cast<int>(velocity.y));
        entity.hp = entities.hp[i];
        entity.appearance = entities.appearance[i];
        entity.type = entities.type[i];
        entity.burrow = static_cast<std::uint8_t>(std::clamp(entities.active_tick[i] - tick, 0, UINT8_MAX));
    }
}

Precision Encoder::choose_precision(std::span<const Vec2> foci) const {
    const int near = std::min(fine_tolerance + static_cast<int>(actual_.size()) / entities_per_tolerance_step,
                              coarse_tolerance);
    const int far =
        std::min(static_cast<int>(static_cast<float>(near) * coarseness_), Precision::max_tolerance);
    Precision precision{.near = near, .far = far};
    if (far == near) {
        return precision; // Foci would change nothing.
    }
    for (const Vec2 focus : foci) {
        const auto covers = [focus](Focus other) {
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

// Flattened, so that the coder's state stays in registers from one entity to the next.
[[gnu::flatten]] EntityChunk Encoder::encode_chunk(QuantizedChunk chunk, const Viewpoint& viewpoint,
                                                   std::size_t capacity) {
    EntityChunk wire{.number = chunk.number, .first = chunk.ids.first, .precision = chunk.precision};
    std::span<const QuantizedEntity> actual(
        std::ranges::lower_bound(actual_, chunk.ids.first, {}, &QuantizedEntity::id), actual_.end());
    chunk.entities.reserve(actual.size());
    const std::span<const PendingDepartures::Entry> departures = departures_.from(chunk.ids.first);
    chunk.departures.reserve(departures.size());
    ChunkWriter writer(chunk, departures, viewpoint, capacity);
    EntityId at = chunk.ids.first;
    while (at < chunk.ids.end && wire.baselines.size() < EntityChunk::max_baselines && !writer.is_full()) {
        const auto& [ids, baseline] = acknowledged_.span_at(at);
        const bool usable = baseline && chunk.number - baseline->number <= Baseline::max_chunks_ago &&
                            chunk.tick - baseline->tick <= QuantizedChunk::max_baseline_age;
        at = writer.write_range(usable ? baseline.get() : nullptr, {at, std::min(ids.end, chunk.ids.end)},
                                actual);
        wire.baselines.push_back({at, usable ? static_cast<int>(chunk.number - baseline->number) : 0});
    }
    wire.code = writer.finish();
    BUCKSHOT_ASSERT(wire.code.size() <= capacity);
    BUCKSHOT_ASSERT(at > chunk.ids.first); // Every chunk makes progress, whatever its budget.
    chunk.ids.end = at;
    unacknowledged_.push_back(std::make_shared<const QuantizedChunk>(std::move(chunk)));
    return wire;
}

} // namespace buckshot::entity_codec
