#include "server/sim/bosses/queen/guard.hpp"

#include "server/sim/ai/targeting.hpp"
#include "server/sim/bosses/boss.hpp"
#include "server/sim/core/behaviour.hpp"
#include "server/sim/entities/projectile.hpp"

namespace buckshot::sim {
namespace {

constexpr Ticks guard_rest = to_ticks(4500ms);

/// Picks a random card, avoiding those of living guards if possible.
std::uint8_t draw_card(EntityRef self) {
    std::array<bool, CardGuard::deck_size> dealt{};
    for_each_entity(self.world, self.events, [&](EntityRef other) {
        if (other.type() == EntityType::guard && other.id() != self.id()) {
            dealt.at(other.state<CardGuard>().card) = true;
        }
    });
    std::size_t card = self.world.random.next_int(dealt.size());
    for (std::size_t tried = 0; tried < dealt.size() && dealt[card]; ++tried) {
        card = (card + 1) % dealt.size();
    }
    return static_cast<std::uint8_t>(card);
}

} // namespace

void CardGuard::on_spawn(EntityRef self) {
    // The Queen also calls guards faster by this factor, so their HP in all grows in step with the team.
    const float scale = std::sqrt(self.world.player_count_scale());
    self.hp() = static_cast<std::uint16_t>(static_cast<float>(self.hp()) * scale);
    card = draw_card(self);
    cycle.left = self.world.random.next_int(guard_rest);
}

void CardGuard::think(EntityRef self) {
    if (ticks_since_charge_order) {
        charge(self);
    } else {
        stand_guard(self);
    }
}

void CardGuard::stand_guard(EntityRef self) {
    constexpr float stiffness = 5;
    constexpr float top_speed = 320;
    self.velocity() = clamp_length((post.value_or(self.position()) - self.position()) * stiffness, top_speed);
    const AttackCycle::Transition transition = cycle.advance(self, volley_timing(guard_rest), true);
    if (transition == AttackCycle::Transition::windup) {
        self.status().face(direction_to_target(self));
    } else if (transition == AttackCycle::Transition::attack) {
        shoot(self, EntityType::bolt, self.status().forward());
    }
}

/// The charge: aim, run in a straight line, and then fade out.
void CardGuard::charge(EntityRef self) {
    constexpr Ticks aim_end = to_ticks(650ms);
    constexpr Ticks run_start = to_ticks(1s);
    constexpr Ticks run_end = to_ticks(2600ms);
    constexpr Ticks despawn_time = to_ticks(3200ms);
    constexpr float charge_speed = 340;
    constexpr float friction = 0.88F;

    const Ticks time = ++*ticks_since_charge_order;
    if (time < aim_end) {
        self.status().face(direction_to_target(self));
    }
    if (time >= run_start && time < run_end) {
        self.status().pose = Pose::attacking;
        self.velocity() = self.status().forward() * charge_speed;
    } else {
        self.status().pose = time < run_start ? Pose::windup : Pose::fading;
        self.velocity() *= friction;
    }
    if (time >= despawn_time) {
        self.despawn();
    }
}

Behaviour behaviour(EntityTag<EntityType::guard>) {
    return make_behaviour<CardGuard>();
}

} // namespace buckshot::sim
