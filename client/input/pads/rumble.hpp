#pragma once

#include "client/view/view.hpp"

namespace buckshot::input {

struct Rumble {
    float heavy = 0; ///< The low-frequency motor, 0 to 1.
    float light = 0;
    std::chrono::milliseconds length{};
};

/// The strongest rumble among `player`'s events in this frame and the tremors near them, if any.
std::optional<Rumble> rumble_for(const View& view, PlayerId player);

} // namespace buckshot::input
