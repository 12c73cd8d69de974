#include "client/input/rebind_capture.hpp"

#include <utility>

namespace buckshot::input {

void RebindCapture::begin(Action action, BindingSlot slot) {
    pending_ = {action, slot};
    deadline_.reset();
    touched_ = false;
}

void RebindCapture::cancel() {
    finish(std::nullopt);
    consumed_.reset();
}

bool RebindCapture::consume(ButtonEvent change) {
    if (change.control == consumed_) {
        if (!change.down) {
            consumed_.reset();
        }
        return true;
    }
    if (!waiting() || !change.down) {
        return false;
    }
    consumed_ = change.control;
    const Control chosen = change.control == key(SDL_SCANCODE_DELETE) ? Control{} : change.control;
    finish(fits(chosen, pending_->slot) ? std::optional(chosen) : std::nullopt);
    return true;
}

bool RebindCapture::consume_touch(bool down) {
    const bool was_waiting = waiting();
    if (touched_ && !down) {
        finish(std::nullopt);
    }
    touched_ = down;
    return was_waiting;
}

std::optional<Capture> RebindCapture::take_result(Instant now) {
    deadline_ = deadline_.value_or(now + Controls::capture_time);
    if (now >= *deadline_) {
        finish(std::nullopt);
    }
    return std::exchange(result_, std::nullopt);
}

void RebindCapture::finish(std::optional<Control> control) {
    if (pending_) {
        result_ = std::exchange(pending_, std::nullopt);
        result_->control = control;
    }
}

} // namespace buckshot::input
