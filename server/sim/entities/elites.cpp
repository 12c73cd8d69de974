#include "server/sim/entities/elites.hpp"

#include "common/game/modes/objectives.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/entities/pickup.hpp"

namespace buckshot::sim {
namespace {

constexpr int elite_base_hp = 14;
constexpr int elite_hp_per_wave = 4;
constexpr int armour_hp_scale = 2;
constexpr int first_act_with_two_traits = 2;
constexpr Ticks web_trail_interval = to_ticks(1500ms);
/// Limits the webs that must be sent to clients.
constexpr int max_trailed_webs = 24;

EntityType pick_elite_type(World& world) {
    std::vector<EntityType> types;
    for (const EntityDef& entity_def : entity_defs) {
        if (entity_def.can_be_elite && entity_def.first_wave <= world.wave) {
            types.push_back(entity_def.type);
        }
    }
    return types[world.random.next_int(types.size())];
}

/// It shields the oldest few, so that the shields do not flicker from one monster to another.
void ward_neighbours(EntityRef self) {
    int warded = 0;
    for_each_entity(self.world, self.events, [&](EntityRef other) {
        const bool is_ordinary = other.def().first_wave > 0 && other.def().damageable &&
                                 !other.status().is_elite() && !other.status().has(EntityFlag::straggler);
        if (is_ordinary && warded < max_warded && distance(other.position(), self.position()) < ward_radius) {
            other.status().set(EntityFlag::warded);
            ++warded;
        }
    });
}

void trail_web(EntityRef self) {
    World& world = self.world;
    if (world.state.elapsed % web_trail_interval == 0 && !self.status().has(EntityFlag::climbing) &&
        count_of_type(world, EntityType::web) < max_trailed_webs) {
        spawn(world, EntityType::web, self.position(), Entrance::instant, self.events);
    }
}

} // namespace

void make_elite(EntityRef self, std::span<const EntityFlag> traits, int hp) {
    for (const EntityFlag trait : traits) {
        self.status().set(trait);
    }
    const int scale = self.status().has(EntityFlag::armoured) ? armour_hp_scale : 1;
    self.hp() = self.status().max_hp =
        static_cast<std::uint16_t>(std::min(hp * scale, tuning::max_entity_hp));
    self.emit(EventKind::elite);
}

std::vector<EntityFlag> roll_traits(World& world) {
    const std::size_t first = world.random.next_int(elite_traits.size());
    std::vector<EntityFlag> traits{elite_traits[first]};
    if (act_of(world.wave) >= first_act_with_two_traits) {
        traits.push_back(
            elite_traits[(first + 1 + world.random.next_int(elite_traits.size() - 1)) % elite_traits.size()]);
    }
    return traits;
}

EntityRef spawn_elite(World& world, Vec2 position, Events& events) {
    const EntityRef self = spawn(world, pick_elite_type(world), position, Entrance::burrow, events);
    const auto hp = static_cast<float>(self.hp() + elite_base_hp + elite_hp_per_wave * world.wave);
    make_elite(self, roll_traits(world), static_cast<int>(hp * world.player_count_scale()));
    return self;
}

void update_elites(World& world, Events& events) {
    for (EntityStatus& status : world.state.entities.status) {
        status.set(EntityFlag::warded, false);
    }
    for_each_entity(world, events, [](EntityRef self) {
        if (!self.status().is_elite() || !self.is_active() || self.status().has(EntityFlag::dazed)) {
            return;
        }
        if (self.status().has(EntityFlag::shielding)) {
            ward_neighbours(self);
        }
        if (self.status().has(EntityFlag::webbing)) {
            trail_web(self);
        }
    });
}

void on_elite_death(EntityRef corpse) {
    if (!corpse.status().is_elite()) {
        return;
    }
    World& world = corpse.world;
    const Vec2 position = corpse.position();
    drop_item(world, Item::chest, position, corpse.events);
    const EntityType child_type = corpse.def().can_be_elite ? corpse.type() : EntityType::spider;
    for (int i = 0; i < split_count && corpse.status().has(EntityFlag::splitting); ++i) {
        const Vec2 outward = direction(tau * static_cast<float>(i) / split_count);
        spawn(world, child_type, position + outward * (2 * corpse.def().radius), Entrance::burrow,
              corpse.events);
    }
}

} // namespace buckshot::sim
