#pragma once

#include "client/view/view.hpp"

#include <utility>

namespace buckshot::audio {

/// Detects that an objective has appeared, which has no event of its own.
class ObjectiveStart {
public:
    /// Whether an objective is under way in this frame, and was not in the last.
    bool detect(const View& view) {
        const bool active =
            view.outcome == Outcome::running && view.match_state.active_objective() != nullptr;
        return !std::exchange(was_active_, active) && active;
    }

private:
    bool was_active_ = false;
};

} // namespace buckshot::audio
