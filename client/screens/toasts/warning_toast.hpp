#pragma once

#include "client/ui/gui.hpp"
#include "client/ui/toast_queue.hpp"

namespace buckshot::app {

/// Warnings about the player's files, shown one at a time over whatever else is on the screen.
class WarningToast {
public:
    static constexpr Duration shown_for = 7s;

    void add(std::string text) { queue_.add(std::move(text)); }
    void show(ui::Gui& gui);

private:
    ui::ToastQueue<std::string> queue_{shown_for};
};

} // namespace buckshot::app
