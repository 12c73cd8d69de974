#include "server/sim/systems/status_effects.hpp"

#include "common/game/defs/pellet_effects.hpp"
#include "server/sim/core/game_mode.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "server/sim/systems/forces.hpp"

namespace buckshot::sim {

void apply_status(EntityRef target, const Pellet& pellet) {
    const PelletEffects& effects = pellet.effects;
    if (effects.fire > 0) {
        StatusEffects& status = target.world.state.status_effects[target.id()];
        // If the entity is already burning, keep the timing of its next burn damage.
        status.burn_left = pellet_effects::burn_time + status.burn_left % pellet_effects::burn_interval;
        status.burn_damage = pellet_effects::burn_damage(effects.fire);
        status.burn_source = pellet.owner;
    }
    if (effects.frost > 0 && target.def().entity_class == EntityClass::monster) {
        target.world.state.status_effects[target.id()].chill_left = pellet_effects::chill_time(effects.frost);
    }
    const float kick = pellet_effects::kick_distance(effects.kick) + game_mode_of(target.world).knockback;
    if (kick > 0) {
        apply_knockback(target, pellet.direction * kick * static_cast<float>(effects.damage()), pellet.owner);
    }
}

void tick_status_effects(World& world, Events& events) {
    for (auto& [id, effects] : world.state.status_effects) {
        const auto index = world.state.entities.find_living(id);
        if (!index) {
            continue;
        }
        const EntityRef self{world, events, *index};
        effects.chill_left = std::max(effects.chill_left - 1, 0);
        effects.daze_left = std::max(effects.daze_left - 1, 0);
        if (self.def().gait != Gait::flies &&
            def(TerrainView(world.terrain).tile_under(self.position())).ground == Ground::slow) {
            effects.burn_left = 0;
        }
        const bool burns = effects.burn_left > 0;
        effects.burn_left = std::max(effects.burn_left - 1, 0);
        if (burns && effects.burn_left % pellet_effects::burn_interval == 0) {
            damage_entity(self, {effects.burn_damage, effects.burn_source});
        }
        self.status().set(EntityFlag::burning, effects.burn_left > 0);
        self.status().set(EntityFlag::chilled, effects.chill_left > 0);
        self.status().set(EntityFlag::dazed, effects.daze_left > 0);
        if (effects.daze_left > 0) {
            self.velocity() = {};
        }
    }
}

} // namespace buckshot::sim
