#pragma once

// The arithmetic of dead reckoning, which the server and the client must do alike. It is written without
// branches or integer division, so that MoveBatch can do it for several entities in each instruction.

#include "common/protocol/entity_codec/quantized_entity.hpp"

namespace buckshot::entity_codec {

/// A position correction, in quantisation steps along each axis. If it is zero, the extrapolation stands.
struct Residual {
    int x = 0;
    int y = 0;
};

/// Division that rounds toward zero. Floats give the exact result for any dividend below 2^24, and unlike
/// integers they have a vector instruction for it.
constexpr int divide(int value, int by) {
    return static_cast<int>(static_cast<float>(value) / static_cast<float>(by));
}

/// Division that rounds to the nearest result. `by` must be positive.
constexpr int divide_rounded(int value, int by) {
    return divide(2 * value + (value < 0 ? -by : by), 2 * by);
}

/// The size of one step of a Residual. Both it and `tolerance` are in eighths of a world unit. It is capped
/// because a coarser residual gives no usable velocity estimate, and the position would oscillate for ever.
constexpr int quantization_step(int tolerance) {
    return std::min(tolerance * 8 / 5, 50);
}

/// The fields of a QuantizedEntity that dead reckoning changes, widened for arithmetic.
struct Motion {
    int x = 0;
    int y = 0;
    int vx = 0;
    int vy = 0;
    int burrow = 0;
    int ticks_extrapolated = 0;

    static constexpr Motion of(const QuantizedEntity& entity) {
        return {entity.x, entity.y, entity.vx, entity.vy, entity.burrow, entity.ticks_extrapolated};
    }

    /// After `ticks` at constant velocity.
    [[nodiscard]] constexpr Motion extrapolated(Ticks ticks) const {
        constexpr int half = 1 << (QuantizedEntity::velocity_shift - 1);
        return {clamp_coordinate(x + ((vx * ticks + half) >> QuantizedEntity::velocity_shift)),
                clamp_coordinate(y + ((vy * ticks + half) >> QuantizedEntity::velocity_shift)),
                vx,
                vy,
                std::max(burrow - ticks, 0),
                std::min(ticks_extrapolated + ticks, UINT8_MAX)};
    }

    /// With the position corrected, and the velocity estimated anew.
    [[nodiscard]] constexpr Motion corrected(Residual residual, int tolerance, int step,
                                             Ticks baseline_age) const {
        // The velocity changes by the error divided by the time over which it built up. An error far beyond
        // the tolerance must have grown since the baseline; a small one may date from the last correction.
        const int error_x = residual.x * step;
        const int error_y = residual.y * step;
        const int error = std::max(std::max(error_x, -error_x), std::max(error_y, -error_y));
        const int excess = std::max(divide(2 * error, 3 * tolerance), 1);
        const int drift_time = baseline_age + 2 + divide(ticks_extrapolated - baseline_age, excess);
        constexpr int gain = 1 << QuantizedEntity::velocity_shift;
        return {clamp_coordinate(x + error_x),
                clamp_coordinate(y + error_y),
                clamp_velocity(vx + divide(error_x * gain, drift_time)),
                clamp_velocity(vy + divide(error_y * gain, drift_time)),
                burrow,
                error == 0 ? ticks_extrapolated : 0};
    }

    constexpr void store(QuantizedEntity& entity) const {
        entity.x = static_cast<std::int16_t>(x);
        entity.y = static_cast<std::int16_t>(y);
        entity.vx = static_cast<std::int16_t>(vx);
        entity.vy = static_cast<std::int16_t>(vy);
        entity.ticks_extrapolated = static_cast<std::uint8_t>(ticks_extrapolated);
        entity.burrow = static_cast<std::uint8_t>(burrow);
    }
};

} // namespace buckshot::entity_codec
