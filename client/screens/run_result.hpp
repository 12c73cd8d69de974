#pragma once

#include "client/screens/screen_manager.hpp"

namespace buckshot::app {

/// The latest run of a stay, as the high scores have it.
struct Record {
    profile::Board board;
    profile::Score score;
    std::optional<std::size_t> place; ///< If it made the table.
};

/// Stores the score of the run that has just ended or is being left, once, if it counts.
Record record_run(Shell& shell);

} // namespace buckshot::app
