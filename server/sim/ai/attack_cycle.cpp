#include "server/sim/ai/attack_cycle.hpp"

#include "server/sim/systems/player_damage.hpp"

namespace buckshot::sim {

AttackCycle::Beat AttackCycle::advance(Self self, const Times& times, bool willing) {
    left = std::max(left - 1, 0);
    if (left > 0) {
        return Beat::none;
    }
    Guise& guise = self.guise();
    if (guise.pose == Pose::warning) {
        guise.pose = Pose::attacking;
        left = times.attack;
        landed = false;
        return Beat::attack;
    }
    if (guise.pose == Pose::attacking) {
        guise.pose = Pose::idle;
        guise.set(Mark::aims, false);
        left = static_cast<Ticks>(static_cast<float>(times.rest) * self.world.random.between(0.8F, 1.2F));
    } else if (guise.pose == Pose::idle && willing) {
        guise.pose = Pose::warning;
        left = times.warning;
        return Beat::warning;
    }
    return Beat::none;
}

void AttackCycle::land_blow(Self self, Player& player) {
    if (self.guise().pose == Pose::attacking && !landed && is_exposed(self.world, player)) {
        landed = true;
        hurt(self.world, player, self.traits().blow, self.position() - self.world.body(player).position,
             self.events);
    }
}

bool Lunge::advance(Self self, std::optional<Vec2> target, float reach) {
    constexpr AttackCycle::Times times{.warning = to_ticks(450ms), .attack = to_ticks(400ms)};
    if (cycle.advance(self, times, is_within(self, target, reach)) == AttackCycle::Beat::warning) {
        self.guise().face(*target - self.position());
    }
    const Pose pose = self.guise().pose;
    if (pose == Pose::warning) {
        self.walk({});
    } else if (pose == Pose::attacking) {
        self.velocity() = self.guise().ahead() * (reach / (static_cast<float>(times.attack) * tick_seconds));
    } else {
        // It lands on its feet, and does not skid on past its prey.
        self.velocity() = limited(self.velocity(), self.speed());
    }
    return pose != Pose::idle;
}

void Lifespan::wear(Self self) {
    if (--left <= 0) {
        self.vanish();
    } else if (fading()) {
        self.guise().pose = Pose::fading;
    }
}

std::optional<Vec2> foreseen_prey(Self self, Ticks lead) {
    const Player* const player = self.quarry();
    if (player == nullptr) {
        return std::nullopt;
    }
    return player_bounds.clamp(expected_place(self.world, *player) +
                               player->stride * static_cast<float>(lead));
}

Vec2 way_to_prey(Self self, Ticks lead) {
    const Vec2 offset = foreseen_prey(self, lead).value_or(rules::world.centre()) - self.position();
    return length(offset) > 1 ? normalized(offset) : Vec2{1, 0};
}

} // namespace buckshot::sim
