#pragma once

#include "client/input/control_names.hpp"
#include "client/input/controls.hpp"

namespace buckshot::input {

/// Captures the next key or button press, to rebind an action.
class RebindCapture {
public:
    void begin(Action action, BindingSlot slot);
    void cancel();
    [[nodiscard]] bool waiting() const { return pending_.has_value(); }

    /// Returns whether the event was consumed. A captured press is consumed together with its repeats and
    /// its release, so that none of them reaches a menu.
    bool consume(ButtonEvent change);
    /// Returns whether the touch was consumed. A complete tap (down, then up) cancels the capture.
    bool consume_touch(bool down);

    /// Returns the result of a finished capture, only once. Also checks for the timeout.
    std::optional<Capture> take_result(Instant now);

private:
    void finish(std::optional<Control> control);

    std::optional<Capture> pending_;
    std::optional<Capture> result_;
    std::optional<Instant> deadline_;
    std::optional<Control> consumed_;
    bool touched_ = false;
};

} // namespace buckshot::input
