#include "client/render/bosses/boss_parts.hpp"
#include "client/render/bosses/boss_renderer.hpp"
#include "client/render/bosses/death_effects.hpp"
#include "client/render/bosses/egg.hpp"
#include "client/render/bosses/gravity.hpp"
#include "client/render/bosses/guards.hpp"
#include "client/render/bosses/rewind.hpp"
#include "client/render/core/render_layer.hpp"
#include "client/render/effects/fireworks.hpp"
#include "client/render/entities/chains.hpp"
#include "client/render/entities/glows.hpp"
#include "client/render/entities/status_icons.hpp"
#include "client/render/modes/mode_layers.hpp"
#include "client/render/players/afterimages.hpp"
#include "client/render/scenery/intro_carriage.hpp"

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
    painters.push_back(std::make_unique<bosses::Rewind>());
    painters.push_back(std::make_unique<bosses::Gravity>());
    painters.push_back(std::make_unique<bosses::Egg>());
    painters.push_back(std::make_unique<bosses::Bodies>());
    painters.push_back(std::make_unique<bosses::Parts>());
    painters.push_back(std::make_unique<bosses::Guards>());
    painters.push_back(std::make_unique<bosses::Wreckage>());

    // The other modes.
    painters.push_back(make_horde_painter());
    painters.push_back(make_defend_painter());
    painters.push_back(make_monkeys_painter());
    painters.push_back(make_snake_painter());

    // Players.
    painters.push_back(std::make_unique<Phantoms>());
    painters.push_back(std::make_unique<Fireworks>());

    return painters;
}

} // namespace buckshot::render
