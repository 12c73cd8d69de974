#include "client/input/rebind_capture.hpp"

#include <utility>

namespace buckshot::input {

void RebindCapture::begin(Action action, BindingSlot slot) {
    wanted_ = {action, slot};
    deadline_.reset();
    touched_ = false;
}

void RebindCapture::cancel() {
    finish(std::nullopt);
    taken_.reset();
}

bool RebindCapture::take(ButtonEvent change) {
    if (change.control == taken_) {
        if (!change.down) {
            taken_.reset();
        }
        return true;
    }
    if (!waiting() || !change.down) {
        return false;
    }
    taken_ = change.control;
    const Control chosen = change.control == key(SDL_SCANCODE_DELETE) ? Control{} : change.control;
    finish(fits(chosen, wanted_->slot) ? std::optional(chosen) : std::nullopt);
    return true;
}

bool RebindCapture::take_touch(bool down) {
    const bool taken = waiting();
    if (touched_ && !down) {
        finish(std::nullopt);
    }
    touched_ = down;
    return taken;
}

std::optional<Capture> RebindCapture::take_result(Instant now) {
    deadline_ = deadline_.value_or(now + Controls::capture_time);
    if (now >= *deadline_) {
        finish(std::nullopt);
    }
    return std::exchange(result_, std::nullopt);
}

void RebindCapture::finish(std::optional<Control> control) {
    if (wanted_) {
        result_ = std::exchange(wanted_, std::nullopt);
        result_->control = control;
    }
}

} // namespace buckshot::input
