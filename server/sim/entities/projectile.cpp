#include "server/sim/entities/projectile.hpp"

#include "common/game/defs/foes.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/systems/player_damage.hpp"
#include "server/sim/terrain/tile_damage.hpp"

namespace buckshot::sim {

void Projectile::think(EntityRef self) {
    constexpr int hit_damage_per_tile_hp = 3;
    if (--left <= 0 || !tuning::world.expanded(-1).contains(self.position())) {
        self.despawn();
    } else if (self.def().entity_class == EntityClass::projectile) {
        const Vec2 next = self.position() + self.velocity() * tick_seconds;
        if (const std::optional<RayHit> wall = cast_ray(self.world.terrain, self.position(), next)) {
            damage_tile(self.world, wall->pos,
                        static_cast<int>(self.def().hit_damage) / hit_damage_per_tile_hp);
            self.despawn();
        }
    }
}

TouchResult Projectile::on_touch(const Touch& touch) const {
    if (touch.world.predicted(touch.player).rolling()) {
        return TouchResult::remains;
    }
    damage_player(touch.world, touch.player, def(touch.type).hit_damage, -touch.velocity,
                  FoeAttack{foe.value_or(owner_of(touch.type)), touch.type}, touch.events);
    return TouchResult::used_up;
}

EntityRef shoot(EntityRef shooter, EntityType type, Vec2 dir) {
    dir = normalized(dir);
    const EntityRef projectile = spawn(shooter.world, type, shooter.position() + dir * shooter.def().radius,
                                       Entrance::instant, shooter.events);
    projectile.velocity() = dir * def(type).speed;
    if (type == EntityType::venom || type == EntityType::bolt) {
        projectile.state<Projectile>().foe = owner_of(shooter.type());
    }
    return projectile;
}

Behaviour behaviour(EntityTag<EntityType::venom>) {
    return make_behaviour<Projectile>();
}

Behaviour behaviour(EntityTag<EntityType::bolt>) {
    return make_behaviour<Projectile>();
}

Behaviour behaviour(EntityTag<EntityType::buckshot>) {
    return make_behaviour<Projectile>();
}

} // namespace buckshot::sim
