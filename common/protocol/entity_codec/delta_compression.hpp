#pragma once

#include "common/protocol/entity_codec/quantized_entity.hpp"
#include "common/protocol/entity_codec/range_coder.hpp"

namespace buckshot::entity_codec {

// The entity codec: snapshot delta compression against acknowledged baselines, as in Quake 3, combined with
// dead reckoning and entropy coding. This file defines the format. Encoder chooses what to send, and Decoder
// reads it.
//
// - Quantisation. Both ends hold each entity as a QuantizedEntity, which is all integers.
// - Baselines. Entities are coded as differences from a chunk that the client has acknowledged, so a lost
//   packet is never resent: the next snapshot covers it. With no usable baseline, entities are sent in full.
// - Dead reckoning. Both ends extrapolate each baseline entity along its velocity. If the result is within a
//   tolerance of the actual position, the server sends only `keep`. Otherwise it sends a quantised residual,
//   from which both ends correct the position and re-estimate the velocity.
// - Explicit departures. An entity that is merely absent has moved out of the view. One that was killed,
//   despawned or teleported away has a record that says so, which is repeated until it is acknowledged or
//   expires, so the client never has to guess why an entity has gone.
// - Chunks. A snapshot is split by id range into chunks of one datagram each. A chunk is decoded and
//   acknowledged independently of the rest of its snapshot, so losing it delays only its own ids.
//
// For each of its baselines, a chunk holds a list of DeltaOp records in id order, ended by `end`. The records
// are compressed by an adaptive range coder (range_coder.hpp).
//
// Invariant: the encoder stores what the decoder will reconstruct, not the actual state. Both run the same
// integer code in DeltaCodec, so their baselines are identical and quantisation errors do not accumulate.
//
// Cost: time is linear in the number of entities in the chunk and its baselines. An entity typically takes
// under a bit if it is kept, about 6 bits if it is corrected, and 30 to 40 bits if it is new.

/// The type of a record. The first five apply to the next entity in the baseline, and consume it.
enum class DeltaOp : std::uint8_t {
    keep,         ///< The extrapolated position is within tolerance.
    correct,      ///< The position needs a correction. A residual follows.
    remove,       ///< The entity moved out of the view, or teleported within it and is added again.
    change,       ///< The HP or appearance changed. The changes and a residual follow.
    depart,       ///< The entity has gone. The cause and the time follow.
    depart_by_id, ///< An entity that is not in the baseline has gone. The same follow, after its id.
    add,          ///< An entity that is not in the baseline. Its full state follows.
    end,          ///< Ends the id range. Any baseline entities left in it are removed.
};

/// A position correction, in quantisation steps along each axis.
struct Residual {
    int x = 0;
    int y = 0;
};

/// Integer division, rounded to the nearest result. `by` must be positive.
constexpr int divide_rounded(int value, int by) {
    return (value + (value < 0 ? -by : by) / 2) / by;
}

/// The format of one chunk, defined once for both RangeEncoder and RangeDecoder. When decoding, the arguments
/// that hold the values to send are ignored. The probability models start fresh in each chunk, so that losing
/// one chunk does not affect the others.
template <typename Coder>
class DeltaCodec {
public:
    DeltaCodec(Coder& coder, const Precision& precision) : coder_(coder), precision_(precision) {}

    /// Codes a record's type. `next` is the next baseline entity, extrapolated to this tick, or null if none
    /// is left.
    DeltaOp code_op(const QuantizedEntity* next, DeltaOp op) {
        if (next != nullptr) {
            // An entity that was corrected recently is more likely to need another correction.
            const std::size_t age_context =
                std::min<std::size_t>(next->ticks_extrapolated / 12U, age_contexts - 1);
            if (!coder_.bit(changed_model_[zone(*next)][age_context], op != DeltaOp::keep)) {
                return DeltaOp::keep;
            }
            for (const DeltaOp candidate :
                 {DeltaOp::correct, DeltaOp::remove, DeltaOp::change, DeltaOp::depart}) {
                if (coder_.bit(op_models_[static_cast<std::size_t>(candidate)], op == candidate)) {
                    return candidate;
                }
            }
        }
        if (coder_.bit(end_model_, op == DeltaOp::end)) {
            return DeltaOp::end;
        }
        return coder_.bit(op_models_[static_cast<std::size_t>(DeltaOp::depart_by_id)],
                          op == DeltaOp::depart_by_id)
                   ? DeltaOp::depart_by_id
                   : DeltaOp::add;
    }

    /// Codes an id that is at least `min_id`, as the difference between them.
    EntityId code_id(EntityId id, EntityId min_id) { return min_id + id_gap_.code(coder_, id - min_id); }

    /// Codes the cause and the age.
    Departure code_departure(Departure departure) {
        using enum Departure::Cause;
        if (coder_.bit(survived_model_, departure.cause != killed)) {
            departure.cause =
                coder_.bit(teleported_model_, departure.cause == teleported) ? teleported : despawned;
        }
        Ticks age = Departure::max_age;
        while (age > 0 &&
               coder_.bit(younger_models_[static_cast<std::size_t>(age - 1)], departure.age < age)) {
            --age;
        }
        departure.age = age;
        return departure;
    }

    [[nodiscard]] int tolerance(const QuantizedEntity& entity) const {
        return zone(entity) == 0 ? precision_.near : precision_.far;
    }
    /// The size of one step of a Residual, in eighths of a world unit.
    [[nodiscard]] int quantization_step(const QuantizedEntity& entity) const {
        return step_for_tolerance(tolerance(entity));
    }

    /// Codes a residual, corrects the extrapolated position with it, and re-estimates the velocity.
    void code_residual(QuantizedEntity& entity, Residual residual, Ticks baseline_age) {
        auto& model = residual_models_[zone(entity)];
        residual.x = model[0].code_signed(coder_, residual.x);
        residual.y = model[residual.x == 0 ? 1 : 2].code_signed(coder_, residual.y);
        // The velocity changes by the error divided by the time over which it built up. An error far beyond
        // the tolerance must have grown since the baseline; a small one may date from the last correction.
        const int step = quantization_step(entity);
        const int excess =
            std::max(std::abs(residual.x), std::abs(residual.y)) * step * 2 / (3 * tolerance(entity));
        const int drift_time =
            baseline_age + 2 + (entity.ticks_extrapolated - baseline_age) / std::max(excess, 1);
        entity.x = to_coordinate(entity.x + residual.x * step);
        entity.y = to_coordinate(entity.y + residual.y * step);
        entity.vx = to_velocity(entity.vx + residual.x * step * velocity_gain / drift_time);
        entity.vy = to_velocity(entity.vy + residual.y * step * velocity_gain / drift_time);
        entity.ticks_extrapolated = 0;
    }

    /// Codes the HP and appearance of `actual` as changes from `entity`, and applies them to `entity`.
    void code_change(QuantizedEntity& entity, const QuantizedEntity& actual) {
        entity.hp =
            static_cast<std::uint16_t>(entity.hp - hp_lost_.code_signed(coder_, entity.hp - actual.hp));
        if (coder_.bit(appearance_changed_, actual.appearance != entity.appearance)) {
            Appearance& appearance = entity.appearance;
            code_field(appearance.tether_id, actual.appearance.tether_id, 0, 16);
            code_field(appearance.facing, actual.appearance.facing, 1,
                       std::bit_width(Appearance::facing_count - 1U));
            code_field(appearance.variant, actual.appearance.variant, 2, 8);
            code_field(appearance.pose, actual.appearance.pose, 3, std::bit_width(enum_count<Pose> - 1));
            appearance.pose = appearance.pose < Pose::count ? appearance.pose : Pose::idle;
            code_field(appearance.flags, actual.appearance.flags, 4, Appearance::flag_count);
            code_field(appearance.max_hp, actual.appearance.max_hp, 5, 16);
        }
    }

    /// Codes an entity in full, and returns it as the decoder reconstructs it. Its id is at least `min_id`.
    QuantizedEntity code_new_entity(const QuantizedEntity& actual, EntityId min_id) {
        QuantizedEntity entity;
        entity.id = code_id(actual.id, min_id);
        const std::uint32_t type = type_.code(coder_, static_cast<std::uint32_t>(actual.type));
        entity.type = static_cast<EntityType>(type % entity_defs.size());
        entity.hp = def(entity.type).hp;
        if (coder_.bit(non_default_, actual.hp != entity.hp || actual.appearance != entity.appearance)) {
            code_change(entity, actual);
        }
        entity.burrow = static_cast<std::uint8_t>(burrow_.code(coder_, actual.burrow));

        const bool near = coder_.bit(enters_near_, is_near(actual, precision_));
        const int step = step_for_tolerance(near ? precision_.near : precision_.far);
        entity.x = code_coordinate(actual.x, step);
        entity.y = code_coordinate(actual.y, step);
        if (entity.burrow == 0) {
            entity.vx = to_velocity(speed_.code_signed(coder_, divide_rounded(actual.vx, step)) * step);
            entity.vy = to_velocity(speed_.code_signed(coder_, divide_rounded(actual.vy, step)) * step);
        }
        return entity;
    }

private:
    static constexpr std::size_t age_contexts = 4;
    static constexpr int max_step = 50;
    static constexpr int velocity_gain = 1 << QuantizedEntity::velocity_shift;

    /// The step is capped because a coarser residual gives no usable velocity estimate, and the position
    /// would oscillate for ever.
    static int step_for_tolerance(int tolerance) { return std::min(tolerance * 8 / 5, max_step); }
    /// 0 near the player and 1 far away. Each zone has its own tolerance and probability models.
    [[nodiscard]] std::size_t zone(const QuantizedEntity& entity) const {
        return is_near(entity, precision_) ? 0 : 1;
    }

    template <typename Value>
    void code_field(Value& value, Value actual, std::size_t context, unsigned bits) {
        if (coder_.bit(field_changed_[context], value != actual)) {
            value = static_cast<Value>(code_bits(coder_, static_cast<std::uint32_t>(actual), bits));
        }
    }

    std::int16_t code_coordinate(int value, int step) {
        const auto max = static_cast<std::uint32_t>(divide_rounded(QuantizedEntity::max_coordinate, step));
        const auto steps = code_bits(coder_, static_cast<std::uint32_t>(divide_rounded(value, step)),
                                     static_cast<unsigned>(std::bit_width(max)));
        return to_coordinate(static_cast<int>(steps) * step);
    }

    Coder& coder_;
    Precision precision_;
    std::array<std::array<BitModel, age_contexts>, 2> changed_model_;
    std::array<BitModel, 6> op_models_;
    BitModel end_model_;
    BitModel survived_model_;
    BitModel teleported_model_;
    std::array<BitModel, Departure::max_age> younger_models_;
    std::array<std::array<IntModel, 3>, 2> residual_models_;
    IntModel hp_lost_;
    BitModel appearance_changed_;
    std::array<BitModel, 6> field_changed_;
    IntModel id_gap_;
    IntModel type_;
    IntModel burrow_;
    IntModel speed_;
    BitModel non_default_;
    BitModel enters_near_;
};

} // namespace buckshot::entity_codec
