#pragma once

#include "client/view/view.hpp"

namespace buckshot::input {

struct Rumble {
    float heavy = 0; ///< The slow motor, 0 to 1.
    float light = 0;
    std::chrono::milliseconds length{};
};

/// The strongest of what happened to this player in a frame.
std::optional<Rumble> rumble_for(const View& view);

} // namespace buckshot::input
