#pragma once

#include "client/screens/journal/portraits.hpp"
#include "common/protocol/lobby.hpp"

namespace buckshot::app {

/// The width for a panel that holds `SofaResults`.
int sofa_results_width(const View& view);

/// How a run went for each of several local players, on cards side by side.
class SofaResults {
public:
    /// Adds panel rows. Returns the player whose card was pressed, if any.
    std::optional<PlayerId> show(ui::Gui& gui, const View& view, const Lobby& lobby);

private:
    /// One each, since a `Portraits` holds only one picture of a subject at a time.
    PerLocalPlayer<Portraits> portraits_;
};

} // namespace buckshot::app
