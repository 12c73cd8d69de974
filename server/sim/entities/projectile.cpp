#include "server/sim/entities/projectile.hpp"

#include "server/sim/core/behaviour.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/systems/player_damage.hpp"

namespace buckshot::sim {

void Shot::act(Self self) {
    if (--left <= 0 || !rules::world.grown(-1).contains(self.position())) {
        self.vanish();
    }
}

void Shot::touch(Self self, Player& player) {
    if (!self.world.body(player).rolling()) {
        hurt(self.world, player, self.traits().blow, -self.velocity(), self.events);
        self.vanish();
    }
}

Self shoot(Self shooter, MonsterKind kind, Vec2 way) {
    way = normalized(way);
    const Self shot = release_monster(shooter.world, kind, shooter.position() + way * shooter.traits().radius,
                                      shooter.events);
    shot.velocity() = way * traits(kind).speed;
    return shot;
}

Behaviour behaviour(Of<MonsterKind::venom>) {
    return minded<Shot>();
}

Behaviour behaviour(Of<MonsterKind::bolt>) {
    return minded<Shot>();
}

Behaviour behaviour(Of<MonsterKind::buckshot>) {
    return minded<Shot>();
}

} // namespace buckshot::sim
