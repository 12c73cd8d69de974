#pragma once

#include "client/ui/gui.hpp"
#include "client/ui/toast_queue.hpp"

namespace buckshot::app {

/// Announces achievements one at a time, on a plaque that drops from the top of the screen.
class AchievementToast {
public:
    static constexpr Duration shown_for = 4s;

    void add(Achievement achievement) { queue_.add(achievement); }
    void show(ui::Gui& gui);

private:
    ui::ToastQueue<Achievement> queue_{shown_for};
};

} // namespace buckshot::app
