#include "server/sim/systems/forces.hpp"

namespace buckshot::sim {
namespace {

/// The share of what is left of a knock that a monster travels in each tick.
constexpr float knock_share = 0.22F;
constexpr float longest_knock = 110;

Field field_at(FieldKind kind, Vec2 centre) {
    centre = rules::world.clamp(centre);
    return {kind, static_cast<std::int32_t>(std::lround(centre.x)),
            static_cast<std::int32_t>(std::lround(centre.y))};
}

void shift(Monsters& monsters, std::size_t index, Vec2 by) {
    monsters.position[index] = rules::world.clamp(monsters.position[index] + by);
}

void pull_monsters(Scene& scene) {
    Monsters& monsters = scene.monsters;
    const Surroundings surroundings{scene.fields};
    for (std::size_t i = 0; !scene.fields.empty() && i < monsters.size(); ++i) {
        const float pulled = traits(monsters.kind[i]).pulled;
        shift(monsters, i, surroundings.pull_at(monsters.position[i]) * (pulled * tick_seconds));
    }
}

void carry_knocks(Scene& scene) {
    for (auto& [id, ailment] : scene.ailments) {
        if (const auto index = scene.monsters.find_living(id)) {
            shift(scene.monsters, *index, ailment.knock * knock_share);
            ailment.knock = length(ailment.knock) > 1 ? ailment.knock * (1 - knock_share) : Vec2{};
        }
    }
}

void tighten_chains(Scene& scene) {
    Monsters& monsters = scene.monsters;
    for (const Chain& chain : scene.chains) {
        const auto from = monsters.find_living(chain.from);
        const auto to = monsters.find_living(chain.to);
        if (from && to) {
            const Vec2 span = monsters.position[*to] - monsters.position[*from];
            const Vec2 excess = span - limited(span, chain.length);
            shift(monsters, *from, excess / 2);
            shift(monsters, *to, -excess / 2);
        }
    }
}

} // namespace

void add_field(World& world, FieldKind kind, Vec2 centre, int reach, int strength, Ticks life) {
    Field& field = world.scene.fields.emplace_back(field_at(kind, centre));
    field.reach = std::clamp(reach, 1, Field::max_reach);
    field.strength = std::clamp(strength, 0, Field::max_strength);
    field.life = life;
}

void end_field(World& world, FieldKind kind, Vec2 centre) {
    for (Field& field : world.scene.fields) {
        if (field.kind == kind && field.centre() == field_at(kind, centre).centre()) {
            field.life = std::min(field.life, field.age);
        }
    }
}

void age_fields(World& world) {
    for (Field& field : world.scene.fields) {
        ++field.age;
    }
    // A player who lags feels a field for that much longer.
    std::erase_if(world.scene.fields,
                  [](const Field& field) { return field.age - rules::max_lag > field.life; });
}

void add_chain(Self from, Self to, float length, float damage_per_second) {
    from.world.scene.chains.push_back({from.id(), to.id(), length, damage_per_second});
    from.guise().link = Guise::link_to(to.id());
}

void cut_chains(Self self) {
    std::erase_if(self.world.scene.chains, [self](const Chain& chain) {
        const bool cut = chain.from == self.id() || chain.to == self.id();
        if (const auto from = cut ? self.other(chain.from) : std::nullopt) {
            from->guise().link = 0;
        }
        return cut;
    });
}

void knock(Self self, Vec2 distance) {
    if (const float pulled = self.traits().pulled; pulled != 0) {
        Vec2& left = self.world.scene.ailments[self.id()].knock;
        left = limited(left + distance * pulled, longest_knock);
    }
}

void apply_forces(World& world) {
    pull_monsters(world.scene);
    carry_knocks(world.scene);
    tighten_chains(world.scene);
}

} // namespace buckshot::sim
