#include "client/render/monsters/auras.hpp"
#include "client/render/monsters/chains.hpp"
#include "client/render/monsters/marks.hpp"
#include "client/render/painter.hpp"
#include "client/render/scenery/arrival.hpp"

namespace buckshot::render {

Painters make_painters() {
    Painters painters;
    // The scenery.
    painters.push_back(make_carriage_painter());

    // Monsters.
    painters.push_back(std::make_unique<Auras>());
    painters.push_back(std::make_unique<Chains>());
    painters.push_back(std::make_unique<MonsterMarks>());

    // Bosses.

    // The other modes.

    // Players.

    return painters;
}

} // namespace buckshot::render
