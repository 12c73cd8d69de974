#pragma once

#include "client/screens/journal/figures.hpp"
#include "client/screens/journal/portraits.hpp"
#include "client/screens/summary/build.hpp"

namespace buckshot::app {

/// Why a run ended for one player. The parts read as a sentence: "KILLED BY", "THE HYDRA", "with venom".
struct Ending {
    std::string_view caption;
    std::string name;
    std::string detail;
    PortraitSubject picture;
    std::string_view advice; ///< The killer's trick, or the rule that was broken.
};

/// One local player's run, in words.
struct RunSummary {
    Ending ending;
    std::vector<Figure> figures; ///< The time, kills, accuracy, damage dealt and damage taken.
    std::vector<BuildItem> build;
};

/// Nothing until the server's last record of the run has arrived.
std::optional<RunSummary> summarize_run(const View& view, PlayerId player);

} // namespace buckshot::app
