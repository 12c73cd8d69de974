#include "server/sim/systems/forces.hpp"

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

void shift(Entities& entities, std::size_t index, Vec2 offset) {
    entities.position[index] = tuning::world.clamp(entities.position[index] + offset);
}

void apply_force_fields(RewindableState& state) {
    Entities& entities = state.entities;
    const MoveEnvironment environment{state.force_fields};
    for (std::size_t i = 0; !state.force_fields.empty() && i < entities.size(); ++i) {
        const float force_scale = def(entities.type[i]).force_scale;
        shift(entities, i, environment.force_at(entities.position[i]) * (force_scale * tick_seconds));
    }
}

void move_knocked_back(RewindableState& state) {
    for (auto& [id, effects] : state.status_effects) {
        if (const auto index = state.entities.find_living(id)) {
            shift(state.entities, *index, effects.knockback * knockback_decay);
            effects.knockback =
                length(effects.knockback) > 1 ? effects.knockback * (1 - knockback_decay) : Vec2{};
        }
    }
}

void tighten_chains(RewindableState& state) {
    Entities& entities = state.entities;
    for (const Chain& chain : state.chains) {
        const auto from = entities.find_living(chain.from);
        const auto to = entities.find_living(chain.to);
        if (from && to) {
            const Vec2 span = entities.position[*to] - entities.position[*from];
            const Vec2 excess = span - clamp_length(span, chain.length);
            shift(entities, *from, excess / 2);
            shift(entities, *to, -excess / 2);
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

void apply_knockback(EntityRef self, Vec2 displacement) {
    if (const float force_scale = self.def().force_scale; force_scale != 0) {
        Vec2& left = self.world.state.status_effects[self.id()].knockback;
        left = clamp_length(left + displacement * force_scale, max_knockback);
    }
}

void apply_forces(World& world) {
    apply_force_fields(world.state);
    move_knocked_back(world.state);
    tighten_chains(world.state);
}

} // namespace buckshot::sim
