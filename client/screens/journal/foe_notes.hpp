#pragma once

#include "common/game/defs/entity_defs.hpp"

#include <span>

namespace buckshot::app {

/// What the journal says about a monster or a boss.
struct FoeNote {
    EntityType type = EntityType::spider;
    std::string_view name;
    std::string_view trick;
};

/// In the journal's order: the campaign's monsters as they appear, those of other modes, and the bosses.
std::span<const FoeNote> foe_notes();
/// Also finds the dangers of the acts, which can kill a player but have no page in the journal. Null for any
/// other type.
const FoeNote* find_foe_note(EntityType type);

} // namespace buckshot::app
