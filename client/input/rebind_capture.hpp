#pragma once

#include "client/input/control_names.hpp"
#include "client/input/controls.hpp"

namespace buckshot::input {

/// Waits for the press that is to become a binding.
class RebindCapture {
public:
    void begin(Action action, BindingSlot slot);
    void cancel();
    [[nodiscard]] bool waiting() const { return wanted_.has_value(); }

    /// Whether it took the edge. It takes a press together with its repeats and its release, so that
    /// no part of one reaches a menu.
    bool take(ButtonEvent change);
    /// Whether it took the touch. A whole tap backs out.
    bool take_touch(bool down);

    /// How the wait ended, once.
    std::optional<Capture> take_result(Instant now);

private:
    void finish(std::optional<Control> control);

    std::optional<Capture> wanted_;
    std::optional<Capture> result_;
    std::optional<Instant> deadline_;
    std::optional<Control> taken_;
    bool touched_ = false;
};

} // namespace buckshot::input
