#include "common/protocol/entity_codec/record_batch.hpp"

#include "common/base/simd.hpp"

namespace buckshot::entity_codec {

BUCKSHOT_SIMD void RecordBatch::solve_columns(std::size_t count, Ticks baseline_age,
                                              const Precision& precision, const Viewpoint& viewpoint) {
    for (std::size_t i = 0; i < count; ++i) {
        set_motion(i, motion(i).extrapolated(baseline_age));
    }

    Column<int> near{};
    for (const ViewFocus focus : precision.foci) {
        for (std::size_t i = 0; i < count; ++i) {
            near[i] |= static_cast<int>(is_near(motion(i).x, motion(i).y, focus));
        }
    }
    Column<int> shown{};
    for (const Aabb view : viewpoint.views) {
        const Aabb area = view.expanded(viewpoint.margin / 2);
        for (std::size_t i = 0; i < count; ++i) {
            shown[i] |= static_cast<int>(area.inset_of({actual_[i].x, actual_[i].y}) >= 0);
        }
    }

    const int near_tolerance = precision.near;
    const int far_tolerance = precision.far;
    const int near_step = quantization_step(near_tolerance);
    const int far_step = quantization_step(far_tolerance);
    for (std::size_t i = 0; i < count; ++i) {
        const Motion predicted = motion(i);
        const bool moves = heads_[i] == RecordHead::of(DeltaOp::move).symbol;
        const int tolerance = near[i] != 0 ? near_tolerance : far_tolerance;
        const int step = near[i] != 0 ? near_step : far_step;
        const int error_x = to_steps(actual_[i].x) - predicted.x;
        const int error_y = to_steps(actual_[i].y) - predicted.y;
        // Well outside the view, a larger error is acceptable.
        const int acceptable = shown[i] != 0 ? tolerance : 3 * tolerance;
        const int mask =
            (std::max(std::abs(error_x), std::abs(error_y)) > acceptable ? -1 : 0) & (moves ? -1 : 0);
        const Residual residual{divide_rounded(error_x, step) & mask, divide_rounded(error_y, step) & mask};
        const HeadContext context = HeadContext::of(near[i] != 0, predicted.ticks_extrapolated);
        residual_x_[i] = residual.x;
        residual_y_[i] = residual.y;
        contexts_[i] = context.index;
        heads_[i] = moves ? RecordHead::of(residual).symbol : heads_[i];
        sign_bits_[i] = Signs::of(residual).bits;
        sign_counts_[i] = Signs::of(residual).count;
        set_motion(i, predicted.corrected(residual, tolerance, step, baseline_age));
    }
}

void RecordBatch::solve(std::size_t count, Ticks baseline_age, const Precision& precision,
                        const Viewpoint& viewpoint) {
    // Rounding up leaves no scalar loop for the last few. The extra results are never read.
    solve_columns((count + 7) / 8 * 8, baseline_age, precision, viewpoint);
}

} // namespace buckshot::entity_codec
