#include "server/sim/modes/campaign/companion.hpp"

#include "common/bot/targeting.hpp"
#include "common/game/player/shot_pattern.hpp"
#include "server/sim/ai/targeting.hpp"
#include "server/sim/core/behaviour.hpp"
#include "server/sim/modes/campaign/barks.hpp"
#include "server/sim/terrain/navigation.hpp"

namespace buckshot::sim {
namespace {

/// The companion. Monsters do not target her and pellets pass through her, so she applies her own damage.
struct Companion {
    static constexpr float follow_distance = 70;
    static constexpr float teleport_distance = 800;
    /// She avoids hostile entities within this distance, measured edge to edge.
    static constexpr float avoid_distance = 90;
    static constexpr float avoid_weight = 2.5F;
    static constexpr float steering_response = 0.2F;
    /// Her aim is perfect, so she fires this much less often than her leader could.
    static constexpr float fire_interval_scale = 2.5F;
    /// She stands still for this long after a shot, which lets monsters catch her.
    static constexpr Ticks recoil_time = to_ticks(400ms);
    static constexpr float healing_per_second = 1.5F;
    /// Damage and healing are applied in batches of this many HP, to limit the number of hit events.
    static constexpr float min_damage = 3;

    PlayerId leader = PlayerId::none;
    std::optional<Vec2> hiding_position;
    Ticks since_shot = 0;
    std::uint32_t shots = 0;
    float pending_damage = 0; ///< Negative while she heals.
    BarkSelector barks;

    /// She skips the greeting if she is present from the start of the run.
    void on_spawn(EntityRef self) {
        if (self.world.tick > 0) {
            barks.greeting = self.world.wave > companion_wave ? BarkTopic::revived : BarkTopic::joined;
        }
    }

    void think(EntityRef self) {
        const Player* const player = find_leader(self);
        if (player == nullptr || self.world.outcome != Outcome::running) {
            self.velocity() = {};
            return;
        }
        barks.update(self, *player);
        if (const std::optional<CampaignPhase> phase = self.world.match_state.phase();
            phase == CampaignPhase::egg || phase == CampaignPhase::boss) {
            hide(self);
            return;
        }
        hiding_position.reset();
        const PlayerStats stats =
            companion_stats(self.world.base_stats, self.world.predicted(*player).active_build());
        follow(self, *player, static_cast<float>(stats.speed_percent) / 100);
        fight(self, *player, stats);
        apply_contact_damage(self, static_cast<float>(stats.damage_taken_percent) / 100);
    }

    /// She follows the same player until that player is down or gone and another is alive.
    const Player* find_leader(EntityRef self) {
        const Player* player = self.world.find(leader);
        if (const Player* const nearest = nearest_player(self);
            nearest != nullptr && (player == nullptr || !player->alive())) {
            player = nearest;
            leader = nearest->id;
        }
        return player;
    }

    void hide(EntityRef self) {
        hiding_position = hiding_position.value_or(self.position());
        self.position() = standing_position(self.world, self.type(), *hiding_position);
        self.velocity() = {};
        self.status().pose = Pose::fading;
    }

    static void follow(EntityRef self, const Player& player, float speed_scale) {
        const Vec2 position = self.world.predicted(player).position;
        // The flow field leads to the nearest player, who may not be her leader.
        const bool has_path = path_leads_to(self.world, self.position(), position);
        // She cannot climb, so she burrows under a wall if she knows no short way round.
        const bool walled_off = !is_within(self, position, 2 * follow_distance) &&
                                (has_path ? obstacle_on_path(self.world, self.position()).has_value()
                                          : is_blocked(self, position));
        if (!is_within(self, position, teleport_distance) || walled_off) {
            const Vec2 behind = normalized(self.position() - position) * follow_distance;
            self.teleport(slide(self.world.terrain, position, behind));
        }
        const Vec2 offset = position - self.position();
        // She runs faster the farther behind she is, so she keeps up even with the boots power-up.
        const float throttle = std::clamp(length(offset) / follow_distance - 1, -0.3F, 1.6F);
        const Vec2 desired =
            clamp_length(normalized(offset) * throttle + direction_from_danger(self) * avoid_weight,
                         std::max(throttle, 1.0F));
        const Vec2 routed =
            has_path ? route(self.world, self.def().gait, self.position(), desired, position) : desired;
        self.velocity() = lerp(self.velocity(), routed * (self.def().speed * speed_scale), steering_response);
    }

    /// Whether an obstacle is right in front of her on the straight way to `goal`.
    static bool is_blocked(EntityRef self, Vec2 goal) {
        const Vec2 ahead = self.position() + normalized(goal - self.position()) * tile_size;
        return cast_ray(self.world.terrain, self.position(), ahead, walls_and_gaps).has_value();
    }

    static float distance_between(EntityRef self, EntityRef other) {
        return distance(self.position(), other.position()) - self.def().radius - other.def().radius;
    }

    static Vec2 direction_from_danger(EntityRef self) {
        Vec2 sum;
        for_each_entity(self.world, self.events, [&](EntityRef other) {
            const float nearness = 1 - distance_between(self, other) / avoid_distance;
            if (other.def().hostile && nearness > 0) {
                // Veer slightly sideways, so that she gets around monsters between her and her leader.
                const Vec2 away = normalized(self.position() - other.position());
                sum += (away + perpendicular(away) * 0.4F) * nearness;
            }
        });
        return sum;
    }

    void fight(EntityRef self, const Player& player, const PlayerStats& stats) {
        const Ticks leader_interval = stats.cooldown + stats.reload_time * stats.barrels / stats.capacity;
        const bool loaded =
            static_cast<float>(++since_shot) >= static_cast<float>(leader_interval) * fire_interval_scale;
        if (const auto target = loaded ? choose_target(self, player, effective_range(stats)) : std::nullopt) {
            since_shot = 0;
            self.status().face(*target - self.position());
            self.emit(EventKind::companion_shot, ++shots);
            Event& shot = self.events.back();
            shot.player = player.id;
            shot.angle = Angle::toward(*target - self.position());
            shot.shells = static_cast<std::uint8_t>(stats.barrels);
            spawn_pellets(shot, stats, self.world.seed, 0, self.world.state.pellets);
        }
        const bool recoils = shots > 0 && since_shot < recoil_time;
        self.status().pose = recoils ? Pose::attacking : Pose::idle;
        self.status().set(EntityFlag::has_facing, recoils);
        if (recoils) {
            self.velocity() = {};
        }
    }

    /// The position of the enemy in her range that is nearest to either her or her leader.
    static std::optional<Vec2> choose_target(EntityRef self, const Player& player, float range) {
        const Vec2 leader_position = self.world.predicted(player).position;
        std::optional<Vec2> target;
        float nearest_distance = range;
        for_each_entity(self.world, self.events, [&](EntityRef other) {
            const float own_distance = distance(other.position(), self.position());
            const float dist = std::min(own_distance, distance(other.position(), leader_position));
            if (other.def().hostile && other.def().damageable && own_distance < range &&
                dist < nearest_distance && has_line_of_sight(self, other.position())) {
                nearest_distance = dist;
                target = other.position();
            }
        });
        return target;
    }

    void apply_contact_damage(EntityRef self, float scale) {
        for_each_entity(self.world, self.events, [&](EntityRef other) {
            if (!other.is_active() || distance_between(self, other) > 0) {
                return;
            }
            pending_damage += other.def().damage_per_second * tick_seconds * scale;
            if (other.def().entity_class == EntityClass::projectile) {
                pending_damage += other.def().hit_damage * scale;
                other.despawn();
            }
        });
        if (self.world.match_state.phase() == CampaignPhase::lull) {
            pending_damage -= healing_per_second * tick_seconds;
        }
        if (std::abs(pending_damage) >= min_damage) {
            const auto damage = static_cast<int>(pending_damage);
            pending_damage -= static_cast<float>(damage);
            lose_hp(self, damage);
        }
    }

    void lose_hp(EntityRef self, int damage) {
        self.hp() = static_cast<std::uint16_t>(std::clamp<int>(self.hp() - damage, 0, self.def().hp));
        if (damage > 0) {
            self.emit(EventKind::hit);
        }
        if (!self.alive()) {
            barks.say(self, BarkTopic::dying);
            self.emit(EventKind::kill);
        }
    }

    bool operator==(const Companion&) const = default;
};

} // namespace

Behaviour behaviour(EntityTag<EntityType::companion>) {
    return make_behaviour<Companion>();
}

} // namespace buckshot::sim
