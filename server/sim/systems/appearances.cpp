#include "server/sim/systems/appearances.hpp"

#include "server/sim/core/behaviour.hpp"

namespace buckshot::sim {
namespace {

Appearance derive_appearance(const RewindableState& state, const Behaviours& table, std::size_t index) {
    const Entities& entities = state.entities;
    const auto variant = table[entities.type[index]].variant;
    return {entities.status[index], variant != nullptr
                                        ? variant(state.ai_state.at(entities.id[index]))
                                        : static_cast<std::uint8_t>(entities.speed_tier[index])};
}

} // namespace

Appearance appearance_of(EntityRef self) {
    return derive_appearance(self.world.state, behaviours(), self.index);
}

void update_appearances(World& world) {
    const Behaviours& table = behaviours();
    Entities& entities = world.state.entities;
    for (std::size_t i = 0; i < entities.size(); ++i) {
        entities.appearance[i] = derive_appearance(world.state, table, i);
    }
}

} // namespace buckshot::sim
