#include "server/sim/entities/projectile.hpp"

#include "server/sim/core/behaviour.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/systems/player_damage.hpp"

namespace buckshot::sim {

void Projectile::think(EntityRef self) {
    if (--left <= 0 || !tuning::world.expanded(-1).contains(self.position())) {
        self.despawn();
    }
}

void Projectile::on_touch(EntityRef self, Player& player) {
    if (!self.world.predicted(player).rolling()) {
        damage_player(self.world, player, self.def().hit_damage, -self.velocity(), self.events);
        self.despawn();
    }
}

EntityRef shoot(EntityRef shooter, EntityType type, Vec2 dir) {
    dir = normalized(dir);
    const EntityRef projectile = spawn(shooter.world, type, shooter.position() + dir * shooter.def().radius,
                                       Entrance::instant, shooter.events);
    projectile.velocity() = dir * def(type).speed;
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
