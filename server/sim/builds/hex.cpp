#include "server/sim/builds/hex.hpp"

#include "common/game/builds/skills.hpp"
#include "server/sim/systems/entity_damage.hpp"

namespace buckshot::sim {
namespace {

constexpr float hexed_sight = 220;
constexpr float hexed_speed = 170;
constexpr float hexed_bite_reach = 8;
constexpr int hexed_bite_damage = 2;
constexpr Ticks hexed_decision_interval = to_ticks(100ms);
constexpr Ticks hexed_bite_interval = 4 * hexed_decision_interval;

std::optional<EntityRef> nearest_unhexed(EntityRef self) {
    std::optional<EntityRef> nearest;
    float nearest_distance = 2 * hexed_sight;
    // In a crowd the first, small search finds one.
    for (const float radius : {hexed_sight / 5, hexed_sight}) {
        for_each_entity_within(
            self.world, self.position(), nearest ? 0 : radius, self.events, [&](EntityRef other) {
                const float dist = distance(other.position(), self.position());
                if (dist < nearest_distance && other.def().damageable && other.status().pose != Pose::hexed) {
                    nearest_distance = dist;
                    nearest.emplace(other);
                }
            });
    }
    return nearest;
}

void turn_on_own_kind(EntityRef self, const StatusEffects& effects) {
    const std::optional<EntityRef> prey = nearest_unhexed(self);
    const Vec2 offset = prey ? prey->position() - self.position() : Vec2{};
    const bool in_reach = prey && length(offset) < self.def().radius + prey->def().radius + hexed_bite_reach;
    self.velocity() = in_reach ? Vec2{} : normalized(offset) * hexed_speed;
    if (in_reach && effects.hex_left % hexed_bite_interval == 0 &&
        !prey->status().deflects(normalized(offset))) {
        damage_entity(*prey, {.damage = hexed_bite_damage, .attacker = effects.hex_source});
    }
}

} // namespace

void cast_hex(const BuildContext& context, Vec2 centre) {
    std::vector<std::pair<float, std::size_t>> by_distance;
    for_each_entity_within(context.world, context.player.view_tick, centre, skills::hex_radius,
                           context.events, [&](EntityRef self) {
                               if (self.def().entity_class == EntityClass::monster && self.def().damageable &&
                                   self.def().force_scale != 0 && self.status().max_hp == 0 &&
                                   self.status().tether_id == 0) {
                                   by_distance.emplace_back(distance(self.position(), centre), self.index);
                               }
                           });
    std::ranges::sort(by_distance);
    by_distance.resize(std::min(by_distance.size(), skills::max_hexed));
    for (const auto& [dist, index] : by_distance) {
        const EntityRef self{context.world, context.events, index};
        StatusEffects& effects = context.world.state.status_effects[self.id()];
        effects.hex_left = skills::hex_time;
        effects.hex_source = context.player.id;
        self.status().pose = Pose::hexed;
    }
}

void update_hexed(World& world, Events& events) {
    for (auto& [id, effects] : world.state.status_effects) {
        const auto index = effects.hex_left > 0 ? world.state.entities.find_living(id) : std::nullopt;
        if (!index) {
            continue;
        }
        const EntityRef self{world, events, *index};
        self.status().pose = --effects.hex_left > 0 ? Pose::hexed : Pose::idle;
        if (effects.hex_left > 0 && effects.hex_left % hexed_decision_interval == 0) {
            turn_on_own_kind(self, effects);
        }
    }
}

} // namespace buckshot::sim
