#include "client/render/painter.hpp"

namespace buckshot::render {

Painters make_painters() {
    Painters painters;
    // The scenery.

    // Monsters.

    // Bosses.

    // The other modes.

    // Players.

    return painters;
}

} // namespace buckshot::render
