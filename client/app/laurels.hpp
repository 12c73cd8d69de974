#pragma once

#include "client/ui/gui.hpp"

namespace buckshot::app {

/// Announces achievements one at a time, on a plaque that drops from the top of the screen.
class Laurels {
public:
    static constexpr Duration shown_for = 4s;

    void add(Achievement achievement) { waiting_.push_back(achievement); }
    void show(ui::Gui& gui);

private:
    std::deque<Achievement> waiting_;
    std::optional<Instant> since_;
};

} // namespace buckshot::app
