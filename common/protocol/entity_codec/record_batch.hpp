#pragma once

#include "common/protocol/entity_codec/delta_compression.hpp"
#include "common/protocol/entity_codec/viewpoint.hpp"

namespace buckshot::entity_codec {

/// The next records of a chunk, as a structure of arrays. A range coder takes one symbol at a time, but the
/// arithmetic that chooses the symbols is independent for each record. So it is done ahead, in loops that the
/// compiler vectorises.
class RecordBatch {
public:
    /// Small enough that little work is wasted when a chunk fills up part of the way through.
    static constexpr std::size_t capacity = 128;

    /// Makes record `i` a `move` of `known`, which is the next entity in the baseline. `position` is where
    /// that really is now.
    void set_move(std::size_t i, const QuantizedEntity& known, Vec2 position) {
        known_[i] = &known;
        heads_[i] = RecordHead::of(DeltaOp::move).symbol;
        positions_[i] = std::bit_cast<Pair>(std::array{known.x, known.y});
        velocities_[i] = std::bit_cast<Pair>(std::array{known.vx, known.vy});
        timers_[i] = std::bit_cast<std::uint16_t>(std::array{known.burrow, known.ticks_extrapolated});
        actual_[i] = position;
    }
    /// Changes the type of a record that `set_move` has begun.
    void set_op(std::size_t i, DeltaOp op) { heads_[i] = RecordHead::of(op).symbol; }
    /// Extrapolates the first `count` known entities by `baseline_age`, and corrects those of each `move`
    /// that are then too far out.
    void solve(std::size_t count, Ticks baseline_age, const Precision& precision, const Viewpoint& viewpoint);

    [[nodiscard]] const QuantizedEntity& known(std::size_t i) const { return *known_[i]; }
    // The results of `solve`.
    [[nodiscard]] HeadContext context(std::size_t i) const { return {contexts_[i]}; }
    [[nodiscard]] RecordHead head(std::size_t i) const { return {heads_[i]}; }
    [[nodiscard]] Residual residual(std::size_t i) const { return {residual_x_[i], residual_y_[i]}; }
    [[nodiscard]] Signs signs(std::size_t i) const { return {sign_bits_[i], sign_counts_[i]}; }
    [[nodiscard]] Motion motion(std::size_t i) const {
        return {low(positions_[i]),   high(positions_[i]), low(velocities_[i]),
                high(velocities_[i]), timers_[i] & 0xFF,   timers_[i] >> 8};
    }
    void store_motion(std::size_t i, QuantizedEntity& entity) const {
        const auto position = std::bit_cast<std::array<std::int16_t, 2>>(positions_[i]);
        const auto velocity = std::bit_cast<std::array<std::int16_t, 2>>(velocities_[i]);
        entity.x = position[0];
        entity.y = position[1];
        entity.vx = velocity[0];
        entity.vy = velocity[1];
        entity.burrow = static_cast<std::uint8_t>(timers_[i]);
        entity.ticks_extrapolated = static_cast<std::uint8_t>(timers_[i] >> 8);
    }

private:
    template <typename Value>
    using Column = std::array<Value, capacity>;
    /// Two 16-bit fields in one lane. That halves the copying, and a vector instruction takes them apart.
    using Pair = int;
    static_assert(std::endian::native == std::endian::little);

    static Pair pair(int low, int high) { return (low & 0xFFFF) | high * 0x10000; }
    static int low(Pair both) { return both << 16 >> 16; }
    static int high(Pair both) { return both >> 16; }
    void set_motion(std::size_t i, Motion motion) {
        positions_[i] = pair(motion.x, motion.y);
        velocities_[i] = pair(motion.vx, motion.vy);
        timers_[i] = motion.burrow | motion.ticks_extrapolated << 8;
    }

    void solve_columns(std::size_t count, Ticks baseline_age, const Precision& precision,
                       const Viewpoint& viewpoint);

    Column<const QuantizedEntity*> known_{};
    Column<Symbol> heads_{};
    Column<Pair> positions_{};
    Column<Pair> velocities_{};
    Column<Pair> timers_{};
    Column<Vec2> actual_{};
    Column<int> residual_x_{};
    Column<int> residual_y_{};
    Column<int> contexts_{};
    Column<std::uint32_t> sign_bits_{};
    Column<unsigned> sign_counts_{};
};

} // namespace buckshot::entity_codec
