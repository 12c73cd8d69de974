#include "server/sim/systems/forces.hpp"

#include "server/sim/core/spawning.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "server/sim/terrain/entity_collision.hpp"

namespace buckshot::sim {
namespace {

/// The fraction of its remaining knockback that an entity travels in each tick.
constexpr float knockback_decay = 0.22F;
constexpr float max_knockback = 110;

ForceField field_at(ForceFieldKind kind, Vec2 centre) {
    centre = tuning::world.clamp(centre);
    return {kind, static_cast<std::int32_t>(std::lround(centre.x)),
            static_cast<std::int32_t>(std::lround(centre.y))};
}

void apply_force_fields(World& world) {
    Entities& entities = world.state.entities;
    // Whatever makes a burst knocks entities back itself, which lets them fall into gaps.
    const auto moves_entities = [](const ForceField& force_field) {
        return force_field.kind != ForceFieldKind::burst && force_field.kind != ForceFieldKind::rally;
    };
    if (std::ranges::none_of(world.state.force_fields, moves_entities)) {
        return;
    }
    std::vector<ForceField> force_fields;
    std::ranges::copy_if(world.state.force_fields, std::back_inserter(force_fields), moves_entities);
    const MoveEnvironment environment{force_fields};
    for (std::size_t i = 0; i < entities.size(); ++i) {
        const float force_scale = def(entities.type[i]).force_scale;
        push_entity(world, i, environment.force_at(entities.position[i]) * (force_scale * tick_seconds));
    }
}

/// The edge of a gap does not stop a monster that is knocked hard enough to get its centre over it. A hunt's
/// quarry never falls, or one pellet could end the hunt.
void knock_back(EntityRef self, const StatusEffects& effects) {
    const TerrainView terrain = self.world.terrain;
    const auto is_over_gap = [terrain](Vec2 position) {
        return def(terrain.tile_under(position)).ground == Ground::gap;
    };
    const Vec2 halfway = self.position() + effects.knockback / 2;
    const Vec2 landing = is_over_gap(halfway) ? halfway : self.position() + effects.knockback;
    const bool can_fall = self.def().entity_class == EntityClass::monster && self.def().damageable &&
                          !self.status().has(EntityFlag::invulnerable) && is_blocked_by_terrain(self.def()) &&
                          self.type() != EntityType::quarry && self.world.outcome == Outcome::running;
    if (!can_fall || !is_over_gap(landing) || cast_ray(terrain, self.position(), landing)) {
        push_entity(self.world, self.index, effects.knockback * knockback_decay);
        return;
    }
    self.position() = tuning::world.clamp(landing);
    self.emit(EventKind::fell);
    kill_entity(self, {.attacker = effects.knockback_source});
}

void move_knocked_back(World& world, Events& events) {
    for (auto& [id, effects] : world.state.status_effects) {
        if (const auto index = world.state.entities.find_living(id); index && effects.knockback != Vec2{}) {
            knock_back({world, events, *index}, effects);
            effects.knockback =
                length(effects.knockback) > 1 ? effects.knockback * (1 - knockback_decay) : Vec2{};
        }
    }
}

void tighten_chains(World& world) {
    Entities& entities = world.state.entities;
    for (const Chain& chain : world.state.chains) {
        const auto from = entities.find_living(chain.from);
        const auto to = entities.find_living(chain.to);
        if (from && to) {
            const Vec2 span = entities.position[*to] - entities.position[*from];
            const Vec2 excess = span - clamp_length(span, chain.length);
            push_entity(world, *from, excess / 2);
            push_entity(world, *to, -excess / 2);
        }
    }
}

} // namespace

void add_force_field(World& world, ForceFieldKind kind, Vec2 centre, int radius, int strength,
                     Ticks lifetime_ticks) {
    ForceField& force_field = world.state.force_fields.emplace_back(field_at(kind, centre));
    force_field.radius = std::clamp(radius, 1, ForceField::max_radius);
    force_field.strength = std::clamp(strength, 0, ForceField::max_strength);
    force_field.lifetime = lifetime_ticks;
}

void end_force_field(World& world, ForceFieldKind kind, Vec2 centre) {
    for (ForceField& force_field : world.state.force_fields) {
        if (force_field.kind == kind && force_field.centre() == field_at(kind, centre).centre()) {
            force_field.lifetime = std::min(force_field.lifetime, force_field.age);
        }
    }
}

void age_force_fields(World& world) {
    for (ForceField& force_field : world.state.force_fields) {
        ++force_field.age;
    }
    // Keep expired fields for the lag compensation window, since a lagging player is still affected by them.
    std::erase_if(world.state.force_fields, [](const ForceField& force_field) {
        return force_field.age - tuning::max_lag_compensation > force_field.lifetime;
    });
}

void add_chain(EntityRef from, EntityRef to, float length, float damage_per_second) {
    from.world.state.chains.push_back({from.id(), to.id(), length, damage_per_second});
    from.status().tether_id = EntityStatus::tether_id_of(to.id());
}

void cut_chains(EntityRef self) {
    std::erase_if(self.world.state.chains, [self](const Chain& chain) {
        const bool cut = chain.from == self.id() || chain.to == self.id();
        if (const auto from = cut ? self.other(chain.from) : std::nullopt) {
            from->status().tether_id = 0;
        }
        return cut;
    });
}

void apply_knockback(EntityRef self, Vec2 displacement, PlayerId source) {
    if (const float force_scale = self.def().force_scale;
        force_scale != 0 && !self.status().has(EntityFlag::armoured)) {
        StatusEffects& effects = self.world.state.status_effects[self.id()];
        effects.knockback = clamp_length(effects.knockback + displacement * force_scale, max_knockback);
        effects.knockback_source = source;
    }
}

void apply_forces(World& world, Events& events) {
    apply_force_fields(world);
    move_knocked_back(world, events);
    tighten_chains(world);
}

} // namespace buckshot::sim
