#pragma once

#include "client/ui/gui.hpp"
#include "client/ui/toast_queue.hpp"

namespace buckshot::app {

/// Warnings, such as about the player's files, shown one at a time over whatever else is on the screen.
class WarningToast {
public:
    static constexpr Duration shown_for = 7s;

    /// Ignores a warning that is showing or waiting already.
    void add(std::string text);
    void show(ui::Gui& gui);

private:
    ui::ToastQueue<std::string> queue_{shown_for};
};

} // namespace buckshot::app
