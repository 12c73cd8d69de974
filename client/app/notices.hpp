#pragma once

#include "client/ui/gui.hpp"

namespace buckshot::app {

/// News about the player's files, shown one at a time over whatever else is on the screen.
class Notices {
public:
    static constexpr Duration shown_for = 7s;

    void add(std::string text) { waiting_.push_back(std::move(text)); }
    void show(ui::Gui& gui);

private:
    std::deque<std::string> waiting_;
    std::optional<Instant> since_;
};

} // namespace buckshot::app
