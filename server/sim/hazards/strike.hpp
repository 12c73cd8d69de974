#pragma once

#include "server/sim/core/behaviour.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "server/sim/systems/forces.hpp"
#include "server/sim/systems/player_damage.hpp"

namespace buckshot::sim {

/// The blow of a danger that hurts everyone alike. Each player and each monster is hit at most once.
struct Strike {
    std::vector<PlayerId> players_hit;
    std::vector<EntityId> monsters_hit;

    /// Deals the entity's `hit_damage` to a player whom it touches while it attacks.
    TouchResult hit_player(const Touch& touch) {
        if (touch.pose == Pose::attacking && is_vulnerable(touch.world, touch.player) &&
            std::ranges::count(players_hit, touch.player.id) == 0) {
            players_hit.push_back(touch.player.id);
            damage_player(touch.world, touch.player, def(touch.type).hit_damage,
                          touch.position - touch.world.predicted(touch.player).position,
                          attack_by(touch.type), touch.events);
        }
        return TouchResult::remains;
    }

    /// Deals the same to the monsters that are within `radius` of the entity, and knocks them aside.
    void hit_monsters(EntityRef self, float radius) {
        constexpr float knockback = 80;
        for_each_entity(self.world, self.events, [&](EntityRef other) {
            const Vec2 offset = other.position() - self.position();
            if (other.def().entity_class == EntityClass::monster &&
                length(offset) < radius + other.def().radius &&
                std::ranges::count(monsters_hit, other.id()) == 0) {
                monsters_hit.push_back(other.id());
                apply_knockback(other, normalized(offset) * knockback);
                damage_entity(other, {.damage = static_cast<int>(self.def().hit_damage)});
            }
        });
    }

    bool operator==(const Strike&) const = default;
};

} // namespace buckshot::sim
