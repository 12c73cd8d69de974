#include "server/sim/bosses/queen/guard.hpp"

#include "server/sim/bosses/boss.hpp"
#include "server/sim/entities/projectile.hpp"

namespace buckshot::sim {
namespace {

constexpr Ticks guard_rest = to_ticks(4500ms);

/// A card that no living guard is, if there is one.
std::uint8_t draw_card(Self self) {
    std::array<bool, CardGuard::deck_size> dealt{};
    for_each_monster(self.world, self.events, [&](Self other) {
        if (other.kind() == MonsterKind::guard && other.id() != self.id()) {
            dealt.at(other.guise().variant) = true;
        }
    });
    std::size_t card = self.world.random.below(dealt.size());
    for (std::size_t tried = 0; tried < dealt.size() && dealt[card]; ++tried) {
        card = (card + 1) % dealt.size();
    }
    return static_cast<std::uint8_t>(card);
}

} // namespace

void CardGuard::born(Self self) {
    self.hp() = static_cast<std::uint16_t>(static_cast<float>(self.hp()) * self.world.crew());
    self.guise().variant = draw_card(self);
    cycle.left = self.world.random.below(guard_rest);
}

void CardGuard::act(Self self) {
    if (since_order) {
        charge(self);
    } else {
        stand_guard(self);
    }
}

void CardGuard::stand_guard(Self self) {
    constexpr float eagerness = 5;
    constexpr float top_speed = 320;
    self.velocity() = limited((post.value_or(self.position()) - self.position()) * eagerness, top_speed);
    const AttackCycle::Beat beat = cycle.advance(self, volley_after(guard_rest), true);
    if (beat == AttackCycle::Beat::warning) {
        self.guise().face(way_to_prey(self));
    } else if (beat == AttackCycle::Beat::attack) {
        shoot(self, MonsterKind::bolt, self.guise().ahead());
    }
}

/// It levels its spear, runs straight, and folds.
void CardGuard::charge(Self self) {
    constexpr Ticks aimed_at = to_ticks(650ms);
    constexpr Ticks runs_at = to_ticks(1s);
    constexpr Ticks folds_at = to_ticks(2600ms);
    constexpr Ticks gone_at = to_ticks(3200ms);
    constexpr float charge_speed = 340;
    constexpr float skid = 0.88F;

    const Ticks time = ++*since_order;
    if (time < aimed_at) {
        self.guise().face(way_to_prey(self));
    }
    if (time >= runs_at && time < folds_at) {
        self.guise().pose = Pose::attacking;
        self.velocity() = self.guise().ahead() * charge_speed;
    } else {
        self.guise().pose = time < runs_at ? Pose::warning : Pose::fading;
        self.velocity() *= skid;
    }
    if (time >= gone_at) {
        self.vanish();
    }
}

Behaviour behaviour(Of<MonsterKind::guard>) {
    return minded<CardGuard>();
}

} // namespace buckshot::sim
