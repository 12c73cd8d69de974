#pragma once

#include "common/base/time.hpp"

namespace buckshot::render {

/// Decides when a shared view is at its wide scale, and eases between that and the normal one.
///
/// It has hysteresis in space and in time: it steps out when the group no longer fits, and back in only once
/// the group has fitted with room to spare for a while.
class Zoom {
public:
    /// How well the group fits the normal view.
    enum class Fit : std::uint8_t { too_large, tight, roomy };

    /// Goes at once to the scale that suits `fit`.
    void jump_to(Fit fit);
    void update(Fit fit, Seconds elapsed);

    /// The scale just now. At rest it is exactly one of the two.
    [[nodiscard]] float scale(float normal, float wide) const;
    /// Whether the view is wider than normal, or is about to be.
    [[nodiscard]] bool needs_wide_view() const { return wants_wide_ || progress_ > 0; }

private:
    bool wants_wide_ = false;
    Seconds wanted_for_{}; ///< Time since `wants_wide_` was set.
    Seconds roomy_for_{};
    float progress_ = 0; ///< From 0 at the normal scale to 1 at the wide one.
};

} // namespace buckshot::render
