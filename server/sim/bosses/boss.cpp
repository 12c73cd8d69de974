#include "server/sim/bosses/boss.hpp"

#include "server/sim/ai/targeting.hpp"
#include "server/sim/core/behaviour.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/entities/gravity_device.hpp"
#include "server/sim/systems/lag_compensation.hpp"
#include "server/sim/terrain/tile_damage.hpp"

namespace buckshot::sim {
namespace {

/// The area around a player that is on screen and clear of the HUD. The farther outside it a boss is, the
/// faster it comes back.
constexpr Aabb boss_leash_box = Aabb::around({}, {420, 220});
constexpr float boss_catch_up_speed = 280;
constexpr float boss_border = 190;
constexpr float boss_spacing = 240;
/// The speed added per unit by which a boss violates the leash box, the border or the spacing.
constexpr float boss_correction_rate = 1.4F;
/// The fraction by which a boss's velocity moves toward its desired velocity in each tick.
constexpr float boss_steering_response = 0.07F;

void scale_summoned_hp(EntityRef self) {
    self.hp() =
        static_cast<std::uint16_t>(std::ceil(static_cast<float>(self.hp()) * Boss::summoned_hp_scale));
}

/// A player's position, or a point far ahead of a player who keeps running, so that a boss cuts them off.
Vec2 intercept_point(const World& world, const Player& player) {
    constexpr float min_flee_speed = 0.5F;
    constexpr float full_flee_speed = 0.7F;
    constexpr float lead = to_ticks(3500ms);
    const float fleeing =
        (length(player.average_velocity) / player_step - min_flee_speed) / (full_flee_speed - min_flee_speed);
    return lag_predicted_position(world, player) +
           player.recent_velocity * (lead * std::clamp(fleeing, 0.0F, 1.0F));
}

Vec2 away_from_other_bosses(EntityRef self) {
    Vec2 away;
    for_each_entity(self.world, self.events, [&](EntityRef other) {
        if (other.def().entity_class == EntityClass::boss) {
            const Vec2 offset = self.position() - other.position();
            away += normalized(offset) * std::max(boss_spacing - length(offset), 0.0F);
        }
    });
    return away;
}

} // namespace

void Boss::enter(EntityRef self) {
    if (is_summoned(self)) {
        scale_summoned_hp(self);
    }
    self.status().max_hp = self.hp();
    self.world.state.entities.active_tick[self.index] = self.world.tick + entrance_time;
    self.status().set(EntityFlag::invulnerable);
    self.emit(EventKind::boss);
    remove_gravity_device(self);
    if (!self.world.terrain.empty()) {
        const float radius = is_summoned(self) ? summoned_arena_radius : arena_radius;
        clear_terrain(self.world, self.position(), radius);
        self.emit(EventKind::arena, static_cast<std::uint32_t>(radius));
    }
}

BossBar Boss::boss_bar(EntityRef self) {
    return bar_at(self, static_cast<float>(self.hp()) / static_cast<float>(self.status().max_hp));
}

bool is_summoned(EntityRef boss) {
    return boss.type() != EntityType::queen && count_of_type(boss.world, EntityType::queen) > 0;
}

EntityRef add_boss_part(EntityRef boss, EntityType type, Vec2 position) {
    const EntityRef part = spawn(boss.world, type, position, Entrance::instant, boss.events);
    if (is_summoned(boss)) {
        scale_summoned_hp(part);
    }
    part.status().max_hp = part.hp();
    if (!boss.is_active()) {
        std::vector<Tick>& active_ticks = boss.world.state.entities.active_tick;
        active_ticks[part.index] = active_ticks[boss.index];
        part.status().set(EntityFlag::invulnerable);
    }
    return part;
}

void despawn_all(EntityRef self, EntityType type) {
    for_each_entity(self.world, self.events, [type](EntityRef each) {
        if (each.type() == type) {
            each.despawn();
        }
    });
}

void boss_move(EntityRef self, Vec2 desired) {
    const Vec2 here = self.position();
    const Player* const target = nearest_player(self);
    const Vec2 to_target = target != nullptr ? intercept_point(self.world, *target) - here : Vec2{};
    desired += clamp_length((to_target - boss_leash_box.clamp(to_target)) * boss_correction_rate,
                            boss_catch_up_speed);
    desired += (tuning::world.expanded(-boss_border).clamp(here) - here + away_from_other_bosses(self)) *
               boss_correction_rate;
    self.velocity() = lerp(self.velocity(), desired, boss_steering_response);
}

Vec2 orbit(EntityRef self, float range, float circling) {
    constexpr float slack = 60;
    const auto target = nearest_player_position(self);
    if (!target) {
        return {};
    }
    const Vec2 dir = direction_to_target(self);
    const float closing = std::clamp((distance(*target, self.position()) - range) / slack, -1.0F, 1.0F);
    return clamp_length(dir * closing + perpendicular(dir) * circling, 1) * self.def().speed;
}

Vec2 next_position(EntityRef self) {
    return self.position() + self.velocity() * tick_seconds;
}

int bar_steps(float fraction) {
    return static_cast<int>(std::ceil(std::clamp(fraction, 0.0F, 1.0F) * BossBar::full));
}

BossBar bar_at(EntityRef self, float fraction) {
    return {.type = self.type(),
            .x = static_cast<std::int32_t>(self.position().x),
            .y = static_cast<std::int32_t>(self.position().y),
            .health = bar_steps(fraction),
            .invulnerable = self.status().has(EntityFlag::invulnerable)};
}

void update_boss_bars(World& world, Events& events) {
    std::vector<BossBar>& bars = world.match_state.bosses;
    bars.clear();
    for (const auto& [id, state] : world.state.ai_state) {
        const auto index = world.state.entities.find_living(id);
        const auto bar = index ? behaviours()[world.state.entities.type[*index]].boss_bar : nullptr;
        if (bar != nullptr && bars.size() < MatchState::max_bosses) {
            bars.push_back(bar({world, events, *index}));
        }
    }
}

} // namespace buckshot::sim
