#include "common/protocol/entity_codec/chunk_writer.hpp"

#include "common/base/simd.hpp"

namespace buckshot::entity_codec {
namespace {

QuantizedEntity quantize(const Entities& entities, std::size_t i, Tick tick) {
    const Ticks burrow = std::clamp(entities.active_tick[i] - tick, 0, UINT8_MAX);
    const Vec2 velocity = burrow > 0 ? Vec2{} : entities.velocity[i] * QuantizedEntity::velocity_scale;
    return {.id = entities.id[i],
            .x = static_cast<std::int16_t>(to_steps(entities.position[i].x)),
            .y = static_cast<std::int16_t>(to_steps(entities.position[i].y)),
            .vx = static_cast<std::int16_t>(clamp_velocity(static_cast<int>(velocity.x))),
            .vy = static_cast<std::int16_t>(clamp_velocity(static_cast<int>(velocity.y))),
            .hp = entities.hp[i],
            .appearance = entities.appearance[i],
            .type = entities.type[i],
            .burrow = static_cast<std::uint8_t>(burrow)};
}

template <typename Item>
EntityId first_id(std::span<const Item> items) {
    return items.empty() ? IdRange::no_end : items.front().id;
}

/// A client's chunks leave the cache between its snapshots, and the processor's own prefetching stops at each
/// page.
void prefetch_ahead(const QuantizedEntity& entity) {
    constexpr std::uintptr_t distance = 1024;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the address may be past the end, which a pointer may not.
    __builtin_prefetch(reinterpret_cast<const void*>(reinterpret_cast<std::uintptr_t>(&entity) + distance));
}

/// Stands in for the next baseline entity when none is left.
constexpr QuantizedEntity nothing_known;
/// Leaves room in a batch for the two records of a teleport.
constexpr std::size_t max_planned = RecordBatch::capacity - 2;
/// In bytes: the least likely head, and two signs.
constexpr std::size_t max_plain_record_size = 3;

} // namespace

ChunkWriter::ChunkWriter(QuantizedChunk& chunk, const ChunkSource& source, std::size_t capacity)
    : chunk_(chunk),
      source_(source),
      departures_(source.departures),
      capacity_(capacity),
      coder_(capacity),
      codec_(coder_, chunk.precision) {}

/// Most records are one of these two. Which cannot be predicted, so it is not decided by a branch.
[[gnu::noinline]] std::size_t ChunkWriter::plan_moves_and_removals(std::size_t count, EntityId end) {
    const std::span<const std::uint16_t> hps = source_.entities.hp;
    const std::span<const Appearance> appearances = source_.entities.appearance;
    const std::span<const Vec2> positions = source_.entities.position;
    const std::size_t last =
        count + std::min({max_planned - count, source_.visible.size(), baseline_.size()});
    end = std::min(end, first_id(source_.departures));
    auto seen = source_.visible.begin();
    auto known = baseline_.begin();
    for (; count < last && known->id < end; ++count, ++known) {
        prefetch_ahead(*known);
        const std::size_t index = seen->index;
        const auto stays = static_cast<std::uint64_t>(known->id >= seen->id);
        const std::uint64_t differences = (known->id ^ seen->id) |
                                          static_cast<std::uint64_t>(known->hp ^ hps[index]) |
                                          known->appearance.differences_from(appearances[index]);
        if ((differences & (0 - stays)) != 0) {
            break;
        }
        batch_.set_move(count, *known, positions[index]);
        static_assert(static_cast<int>(DeltaOp::remove) == 0 && static_cast<int>(DeltaOp::move) == 1);
        batch_.set_op(count, static_cast<DeltaOp>(stays));
        seen += static_cast<std::ptrdiff_t>(stays);
    }
    source_.visible = {seen, source_.visible.end()};
    baseline_ = {known, baseline_.end()};
    return count;
}

std::size_t ChunkWriter::plan_one(std::size_t count, EntityId end) {
    auto& [entities, visible, departures, viewpoint] = source_;
    const auto add_record = [&](DeltaOp op, Subject subject, Vec2 position = {}) {
        batch_.set_move(count, baseline_.empty() ? nothing_known : baseline_.front(), position);
        batch_.set_op(count, op);
        subjects_[count] = subject;
        const bool consumes = op != DeltaOp::add && op != DeltaOp::depart_by_id && op != DeltaOp::end;
        baseline_ = baseline_.subspan(consumes ? 1 : 0);
        return ++count;
    };
    const EntityId id = std::min(first_id(visible), first_id(departures));
    if (id >= end) {
        return add_record(DeltaOp::end,
                          {end}); // Implicitly removes the remaining baseline entities in the range.
    }
    if (first_id(baseline_) < id) {
        return add_record(DeltaOp::remove, {});
    }
    if (id == first_id(departures)) {
        departures = departures.subspan(1);
        // An entity that is missing from the baseline may still have been drawn, from a newer chunk.
        return add_record(first_id(baseline_) == id ? DeltaOp::depart : DeltaOp::depart_by_id, {id});
    }

    const std::uint32_t index = visible.front().index;
    visible = visible.subspan(1);
    if (first_id(baseline_) == id) {
        const QuantizedEntity& known = baseline_.front();
        const Appearance& appearance = entities.appearance[index];
        if (known.appearance.has(EntityFlag::teleport_bit) == appearance.has(EntityFlag::teleport_bit)) {
            const bool changed = known.hp != entities.hp[index] || known.appearance != appearance;
            return add_record(changed ? DeltaOp::change : DeltaOp::move, {id, index},
                              entities.position[index]);
        }
        // A teleported entity is removed and added again, since a correction would treat the jump as
        // velocity.
        add_record(DeltaOp::remove, {});
    }
    // These are seldom in the cache, and will be read when the record is written.
    __builtin_prefetch(&entities.velocity[index]);
    __builtin_prefetch(&entities.active_tick[index]);
    return add_record(DeltaOp::add, {id, index});
}

std::size_t ChunkWriter::plan(EntityId end) {
    std::size_t count = 0;
    do {
        count = plan_one(plan_moves_and_removals(count, end), end);
    } while (count < max_planned && batch_.head(count - 1).op() != DeltaOp::end);
    return count;
}

EntityId ChunkWriter::id_of(std::size_t i) const {
    return batch_.head(i).op() <= DeltaOp::move ? batch_.known(i).id : subjects_[i].id;
}

HeadContext ChunkWriter::context_of(std::size_t i) const {
    return &batch_.known(i) != &nothing_known ? batch_.context(i) : HeadContext{};
}

BUCKSHOT_SIMD std::size_t ChunkWriter::write_plain_records(std::size_t i, std::size_t end) {
    // A removal writes its entity too, and the next record overwrites it.
    auto next = chunk_.entities.begin() + static_cast<std::ptrdiff_t>(listed_);
    for (; i < end && !batch_.head(i).has_body(); ++i) {
        prefetch_ahead(*next);
        *next = batch_.known(i);
        batch_.store_motion(i, *next);
        next += static_cast<std::ptrdiff_t>(batch_.head(i).is_small_move());
        codec_.code_head(batch_.context(i), batch_.head(i));
        codec_.code_signs(batch_.signs(i));
    }
    listed_ = static_cast<std::size_t>(next - chunk_.entities.begin());
    return i;
}

BUCKSHOT_SIMD void ChunkWriter::write_record(std::size_t i) {
    const HeadContext context = context_of(i);
    const DeltaOp op = codec_.code_head(context, batch_.head(i)).op();
    if (op == DeltaOp::depart || op == DeltaOp::depart_by_id) {
        const PendingDepartures::Entry& departure = departures_.front();
        if (op == DeltaOp::depart_by_id) {
            codec_.code_id(departure.id, min_next_id_);
        }
        chunk_.departures.push_back(
            codec_.code_departure({departure.id, departure.cause, chunk_.tick - departure.tick}));
        departures_ = departures_.subspan(1);
        return;
    }
    QuantizedEntity& entity = chunk_.entities[listed_++];
    if (op == DeltaOp::add) {
        codec_.code_new_entity(entity, quantize(source_.entities, subjects_[i].index, chunk_.tick),
                               min_next_id_);
        return;
    }
    entity = batch_.known(i);
    batch_.store_motion(i, entity);
    if (op == DeltaOp::move) {
        codec_.code_residual(context, batch_.residual(i));
        return;
    }
    const QuantizedEntity actual = quantize(source_.entities, subjects_[i].index, chunk_.tick);
    codec_.code_change(entity, actual);
    const int tolerance = chunk_.precision.tolerance(context.near());
    const int step = quantization_step(tolerance);
    const Residual residual{divide_rounded(actual.x - entity.x, step),
                            divide_rounded(actual.y - entity.y, step)};
    codec_.code_residual(context, residual);
    Motion::of(entity).corrected(residual, tolerance, step, age_).store(entity);
}

std::optional<EntityId> ChunkWriter::write_batch(std::size_t count) {
    chunk_.entities.resize(std::max(chunk_.entities.size(), listed_ + count));
    for (std::size_t i = 0; i < count;) {
        const bool ends_teleport = i > 0 && id_of(i - 1) == id_of(i);
        if (batch_.head(i).op() == DeltaOp::end || (is_full() && !ends_teleport)) {
            codec_.code_head(context_of(i), RecordHead::of(DeltaOp::end));
            return id_of(i);
        }
        if (batch_.head(i).has_body()) {
            write_record(i++);
        } else {
            const std::size_t room = capacity_ - max_record_size - coder_.size();
            i = write_plain_records(i, std::min(count, i + 1 + room / max_plain_record_size));
        }
        min_next_id_ = id_of(i - 1) + (batch_.head(i - 1).op() == DeltaOp::remove ? 0 : 1);
    }
    return std::nullopt;
}

Bytes ChunkWriter::finish() {
    chunk_.entities.resize(listed_);
    return coder_.finish();
}

EntityId ChunkWriter::write_range(const QuantizedChunk* baseline, IdRange ids) {
    baseline_ = baseline != nullptr ? baseline->entities_from(ids.first) : std::span<const QuantizedEntity>{};
    age_ = baseline != nullptr ? chunk_.tick - baseline->tick : 0;
    min_next_id_ = ids.first;
    while (true) {
        const std::size_t count = plan(ids.end);
        batch_.solve(count, age_, chunk_.precision, source_.viewpoint);
        if (const std::optional<EntityId> end = write_batch(count)) {
            return *end;
        }
    }
}

} // namespace buckshot::entity_codec
