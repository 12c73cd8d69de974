#include "client/input/rebind_capture.hpp"

#include <utility>

namespace buckshot::input {

void Capturer::begin(Action action, Slot slot) {
    wanted_ = {action, slot};
    deadline_.reset();
    touched_ = false;
}

void Capturer::cancel() {
    finish(std::nullopt);
    taken_.reset();
}

bool Capturer::take(Edge edge) {
    if (edge.control == taken_) {
        if (!edge.down) {
            taken_.reset();
        }
        return true;
    }
    if (!waiting() || !edge.down) {
        return false;
    }
    taken_ = edge.control;
    const Control chosen = edge.control == key(SDL_SCANCODE_DELETE) ? Control{} : edge.control;
    finish(fits(chosen, wanted_->slot) ? std::optional(chosen) : std::nullopt);
    return true;
}

bool Capturer::take_touch(bool down) {
    const bool taken = waiting();
    if (touched_ && !down) {
        finish(std::nullopt);
    }
    touched_ = down;
    return taken;
}

std::optional<Capture> Capturer::take_result(Instant now) {
    deadline_ = deadline_.value_or(now + Controls::capture_time);
    if (now >= *deadline_) {
        finish(std::nullopt);
    }
    return std::exchange(result_, std::nullopt);
}

void Capturer::finish(std::optional<Control> control) {
    if (wanted_) {
        result_ = std::exchange(wanted_, std::nullopt);
        result_->control = control;
    }
}

} // namespace buckshot::input
