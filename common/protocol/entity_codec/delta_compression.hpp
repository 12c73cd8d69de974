#pragma once

#include "common/protocol/entity_codec/dead_reckoning.hpp"
#include "common/protocol/entity_codec/priors.hpp"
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
//   tolerance of the actual position, the server says only that. Otherwise it sends a quantised residual,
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
// code, here and in dead_reckoning.hpp, so their baselines are identical and quantisation errors do not
// accumulate.
//
// Cost: time is linear in the number of entities in the chunk and its baselines. An entity typically takes
// about a bit if its extrapolation stands, 5 bits if it is corrected, and 35 bits if it is new.

/// The type of a record. All but `add`, `depart_by_id` and `end` consume the next entity in the baseline.
enum class DeltaOp : std::uint8_t {
    remove,       ///< The entity moved out of the view, or teleported within it and is added again.
    move,         ///< Only the position may need a correction. Nearly every record is one of these.
    change,       ///< The HP or appearance changed. The changes and a residual follow.
    add,          ///< An entity that is not in the baseline. Its full state follows.
    depart,       ///< The entity has gone. The cause and the time follow.
    depart_by_id, ///< An entity that is not in the baseline has gone. The same follow, after its id.
    end,          ///< Ends the id range. Any baseline entities left in it are removed.
};

/// The first symbol of a record. It holds the record's type and, for most moves, the size of the residual
/// along both axes. Only their signs then follow.
struct RecordHead {
    /// The first symbols are the moves whose residual is under this size along both axes.
    static constexpr int small_sizes = 3;
    static constexpr int first_op = small_sizes * small_sizes;

    Symbol symbol = 0;

    /// For a `move`, this is the head of one whose residual is not small, and follows in full.
    static constexpr RecordHead of(DeltaOp op) { return {first_op + static_cast<Symbol>(op)}; }
    static constexpr RecordHead of(Residual residual) {
        const int size_x = std::max(residual.x, -residual.x);
        const int size_y = std::max(residual.y, -residual.y);
        return {static_cast<Symbol>(std::max(size_x, size_y) < small_sizes
                                        ? size_x * small_sizes + size_y
                                        : first_op + static_cast<int>(DeltaOp::move))};
    }
    [[nodiscard]] constexpr bool is_small_move() const { return symbol < first_op; }
    /// Whether more than signs follow.
    [[nodiscard]] constexpr bool has_body() const { return symbol > of(DeltaOp::remove).symbol; }
    /// Of a small move.
    [[nodiscard]] constexpr Residual sizes() const {
        return {static_cast<int>(symbol / small_sizes), static_cast<int>(symbol % small_sizes)};
    }
    [[nodiscard]] constexpr DeltaOp op() const {
        return is_small_move() ? DeltaOp::move : static_cast<DeltaOp>(symbol - first_op);
    }
};
static_assert(RecordHead::of(DeltaOp::end).symbol == SymbolModel::size - 1);

/// The signs of a residual: a bit for each axis on which it is not 0, with x's lowest. 1 is negative.
struct Signs {
    std::uint32_t bits = 0;
    unsigned count = 0;

    static constexpr Signs of(Residual residual) {
        const unsigned has_x = residual.x != 0 ? 1 : 0;
        return {(residual.x < 0 ? 1U : 0U) + (residual.y < 0 ? 1 + has_x : 0U),
                has_x + (residual.y != 0 ? 1U : 0U)};
    }
    [[nodiscard]] constexpr Residual applied_to(Residual sizes) const {
        return {sizes.x * (1 - 2 * static_cast<int>(bits & 1U)),
                sizes.y * (1 - 2 * static_cast<int>(bits >> (sizes.x != 0 ? 1U : 0U)))};
    }
};

/// Picks the probability model for the head of a record, from the next baseline entity as it has been
/// extrapolated. One that was corrected recently is more likely to need another correction.
struct HeadContext {
    static constexpr int ages = 4;
    static constexpr int count = 2 * ages + 1;

    int index = count - 1; ///< The default is for when no baseline entity is left.

    static constexpr HeadContext of(bool near, int ticks_extrapolated) {
        return {(near ? ages : 0) + std::min(ticks_extrapolated / 12, ages - 1)};
    }
    [[nodiscard]] constexpr bool near() const { return index / ages == 1; }
};

/// The format of one chunk, defined once for both RangeEncoder and RangeDecoder. When decoding, the arguments
/// that hold the values to send are ignored. The probability models start fresh in each chunk, so that losing
/// one chunk does not affect the others.
template <typename Coder>
class DeltaCodec {
public:
    DeltaCodec(Coder& coder, const Precision& precision) : coder_(coder), precision_(precision) {}

    [[nodiscard]] HeadContext context_of(Motion next) const {
        return HeadContext::of(is_near(next.x, next.y, precision_), next.ticks_extrapolated);
    }

    RecordHead code_head(HeadContext context, RecordHead head) {
        return {coder_.symbol(heads_[static_cast<std::size_t>(context.index)], head.symbol)};
    }

    /// Follows the head of a small move.
    Signs code_signs(Signs signs) { return {coder_.raw_bits(signs.bits, signs.count), signs.count}; }

    /// Follows the head of any other move, and the changes of a `change`.
    Residual code_residual(HeadContext context, Residual residual) {
        SymbolModel& model = residuals_[context.near() ? 1 : 0];
        return {code_signed(coder_, model, residual.x), code_signed(coder_, model, residual.y)};
    }

    /// Codes an id that is at least `min_id`, as the difference between them.
    EntityId code_id(EntityId id, EntityId min_id) {
        return min_id + code_unsigned(coder_, id_gaps_, id - min_id);
    }

    /// Codes the cause and the age.
    Departure code_departure(Departure departure) {
        const Symbol cause = coder_.symbol(causes_, static_cast<Symbol>(departure.cause));
        const Symbol age =
            coder_.symbol(ages_, static_cast<Symbol>(std::min(departure.age, Departure::max_age)));
        return {departure.id, std::min(static_cast<Departure::Cause>(cause), Departure::Cause::teleported),
                std::min(static_cast<Ticks>(age), Departure::max_age)};
    }

    /// Codes the HP and appearance of `actual` as changes from `entity`, and applies them to `entity`.
    void code_change(QuantizedEntity& entity, const QuantizedEntity& actual) {
        Appearance& appearance = entity.appearance;
        const Appearance& wanted = actual.appearance;
        entity.hp =
            static_cast<std::uint16_t>(entity.hp - code_signed(coder_, hp_lost_, entity.hp - actual.hp));
        if (code_flag(appearance_changed_, wanted != appearance)) {
            code_field(appearance.tether_id, wanted.tether_id, 0, 16);
            code_field(appearance.facing, wanted.facing, 1, std::bit_width(Appearance::facing_count - 1U));
            code_field(appearance.pose, wanted.pose, 2, std::bit_width(enum_count<Pose> - 1));
            appearance.pose = appearance.pose < Pose::count ? appearance.pose : Pose::idle;
            code_field(appearance.max_hp, wanted.max_hp, 3, 16);
            appearance.flags ^= code_flags(appearance.flags ^ wanted.flags);
            appearance.variant ^= static_cast<std::uint8_t>(
                code_unsigned(coder_, variants_, static_cast<unsigned>(appearance.variant ^ wanted.variant)));
        }
    }

    /// Codes `actual` in full, and sets `entity` to what the decoder reconstructs. Its id is at least
    /// `min_id`. Entities with neighbouring ids are often alike, so it is coded against the last new one.
    void code_new_entity(QuantizedEntity& entity, const QuantizedEntity& actual, EntityId min_id) {
        entity.id = code_id(actual.id, min_id);
        QuantizedEntity& last = last_new_;
        if (code_flag(new_kind_, actual.type != last.type || actual.hp != last.hp ||
                                     actual.appearance != last.appearance)) {
            const std::uint32_t type = code_unsigned(coder_, types_, static_cast<std::uint32_t>(actual.type));
            last.type = static_cast<EntityType>(type % entity_defs.size());
            last.hp = def(last.type).hp;
            last.appearance = {};
            if (code_flag(non_default_, actual.hp != last.hp || actual.appearance != last.appearance)) {
                code_change(last, actual);
            }
        }
        entity.type = last.type;
        entity.hp = last.hp;
        entity.appearance = last.appearance;
        entity.burrow = last.burrow = static_cast<std::uint8_t>(
            last.burrow + code_signed(coder_, burrows_, actual.burrow - last.burrow));
        entity.ticks_extrapolated = 0;

        const int step = quantization_step(
            precision_.tolerance(code_flag(enters_near_, is_near(actual.x, actual.y, precision_))));
        entity.x = code_coordinate(columns_, actual.x, step);
        entity.y = code_coordinate(rows_, actual.y, step);
        entity.vx = entity.vy = 0;
        if (entity.burrow == 0) {
            entity.vx = code_speed(actual.vx, step);
            entity.vy = code_speed(actual.vy, step);
        }
    }

private:
    bool code_flag(SymbolModel& model, bool value) { return coder_.symbol(model, value ? 1 : 0) != 0; }

    /// Codes which flags have changed. Usually that is none, or one.
    std::uint16_t code_flags(unsigned flags) {
        static_assert(Appearance::flag_count == SymbolModel::size);
        const auto count = static_cast<Symbol>(std::min(std::popcount(flags), 2));
        switch (coder_.symbol(flag_counts_, count)) {
        case 0: return 0;
        case 1:
            return static_cast<std::uint16_t>(
                1U << coder_.symbol(flag_places_, static_cast<Symbol>(std::countr_zero(flags))));
        default: return static_cast<std::uint16_t>(coder_.raw_bits(flags, Appearance::flag_count));
        }
    }

    template <typename Value>
    void code_field(Value& value, Value actual, std::size_t context, unsigned bits) {
        if (code_flag(field_changed_[context], value != actual)) {
            value = static_cast<Value>(coder_.raw_bits(static_cast<std::uint32_t>(actual), bits));
        }
    }

    /// Entities enter along the edges of the view, so the model learns which strips of the world those are.
    std::int16_t code_coordinate(SymbolModel& model, int value, int step) {
        const auto max = static_cast<std::uint32_t>(divide_rounded(QuantizedEntity::max_coordinate, step));
        const auto low_bits = static_cast<unsigned>(std::bit_width(max / SymbolModel::size));
        const auto steps = static_cast<std::uint32_t>(divide_rounded(value, step));
        const std::uint32_t high = coder_.symbol(model, steps >> low_bits);
        const std::uint32_t coded = high << low_bits | coder_.raw_bits(steps, low_bits);
        return static_cast<std::int16_t>(clamp_coordinate(static_cast<int>(coded) * step));
    }

    std::int16_t code_speed(int value, int step) {
        return static_cast<std::int16_t>(
            clamp_velocity(code_signed(coder_, speeds_, divide_rounded(value, step)) * step));
    }

    Coder& coder_;
    const Precision& precision_;
    QuantizedEntity last_new_;
    std::array<SymbolModel, HeadContext::count> heads_ = priors::heads;
    std::array<SymbolModel, 2> residuals_{priors::residuals, priors::residuals}; ///< Far, then near.
    SymbolModel id_gaps_{priors::id_gaps};
    SymbolModel causes_{priors::causes};
    SymbolModel ages_{priors::ages};
    SymbolModel hp_lost_{priors::small};
    SymbolModel appearance_changed_{priors::flag};
    std::array<SymbolModel, 4> field_changed_{priors::rare_flag, priors::rare_flag, priors::rare_flag,
                                              priors::rare_flag};
    SymbolModel flag_counts_{priors::flag_counts};
    SymbolModel flag_places_{priors::uniform};
    SymbolModel variants_{priors::small};
    SymbolModel new_kind_{priors::flag};
    SymbolModel types_{priors::types};
    SymbolModel non_default_{priors::flag};
    SymbolModel burrows_{priors::small};
    SymbolModel enters_near_{priors::flag};
    SymbolModel columns_{priors::strips};
    SymbolModel rows_{priors::strips};
    SymbolModel speeds_{priors::speeds};
};

} // namespace buckshot::entity_codec
