#include "server/sim/modes/campaign/companion.hpp"

#include "common/bot/targeting.hpp"
#include "server/sim/ai/targeting.hpp"
#include "server/sim/core/behaviour.hpp"
#include "server/sim/modes/campaign/barks.hpp"

namespace buckshot::sim {
namespace {

/// The companion. Monsters do not hunt her and pellets pass her by, so she sees to her own wounds.
struct Companion {
    static constexpr float heel_distance = 70;
    static constexpr float lost_distance = 800;
    /// Between her rim and a monster's.
    static constexpr float wary_distance = 90;
    static constexpr float avoid_weight = 2.5F;
    static constexpr float agility = 0.2F;
    /// Her aim is perfect, so she fires this much less often than her leader could.
    static constexpr float fire_interval_scale = 2.5F;
    /// She stands still for this long after a shot, which is when she gets caught.
    static constexpr Ticks recoil_time = to_ticks(400ms);
    static constexpr float mending_per_second = 1.5F;
    /// Bites are told in lumps of this many HP.
    static constexpr float min_damage = 3;

    PlayerId leader = PlayerId::none;
    std::optional<Vec2> burrow;
    Ticks since_shot = 0;
    std::uint32_t shots = 0;
    float pending_damage = 0; ///< Below zero as she mends.
    BarkSelector barks;

    /// One who is there as a run begins has said her greeting already.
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
        burrow.reset();
        follow(self, *player);
        fight(self, *player);
        take_contact_damage(self);
    }

    /// She keeps to one player until they fall while another stands.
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
        burrow = burrow.value_or(self.position());
        self.position() = *burrow;
        self.velocity() = {};
        self.status().pose = Pose::fading;
    }

    static void follow(EntityRef self, const Player& player) {
        const Vec2 position = self.world.predicted(player).position;
        if (!is_within(self, position, lost_distance)) {
            self.teleport(position + normalized(self.position() - position) * heel_distance);
        }
        const Vec2 offset = position - self.position();
        // She runs the faster the further she is behind, and so keeps up even with boots.
        const float urge = std::clamp(length(offset) / heel_distance - 1, -0.3F, 1.6F);
        const Vec2 desired = clamp_length(
            normalized(offset) * urge + direction_from_danger(self) * avoid_weight, std::max(urge, 1.0F));
        self.velocity() = lerp(self.velocity(), desired * self.def().speed, agility);
    }

    static float distance_between(EntityRef self, EntityRef other) {
        return distance(self.position(), other.position()) - self.def().radius - other.def().radius;
    }

    static Vec2 direction_from_danger(EntityRef self) {
        Vec2 sum;
        for_each_entity(self.world, self.events, [&](EntityRef other) {
            const float nearness = 1 - distance_between(self, other) / wary_distance;
            if (other.def().hostile && nearness > 0) {
                // A little to the side, so that she gets round what stands between her and her leader.
                const Vec2 away = normalized(self.position() - other.position());
                sum += (away + perpendicular(away) * 0.4F) * nearness;
            }
        });
        return sum;
    }

    void fight(EntityRef self, const Player& player) {
        const PlayerStats stats = self.world.stats_of(player);
        const Ticks usual_wait = stats.cooldown + stats.reload_time * stats.barrels / stats.capacity;
        const bool loaded =
            static_cast<float>(++since_shot) >= static_cast<float>(usual_wait) * fire_interval_scale;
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

    /// Of the monsters in her range, the one that is nearest to either her leader or herself.
    static std::optional<Vec2> choose_target(EntityRef self, const Player& player, float range) {
        const Vec2 guarded = self.world.predicted(player).position;
        std::optional<Vec2> target;
        float min = range;
        for_each_entity(self.world, self.events, [&](EntityRef other) {
            const float from_her = distance(other.position(), self.position());
            const float dist = std::min(from_her, distance(other.position(), guarded));
            if (other.def().hostile && other.def().damageable && from_her < range && dist < min) {
                min = dist;
                target = other.position();
            }
        });
        return target;
    }

    void take_contact_damage(EntityRef self) {
        for_each_entity(self.world, self.events, [&](EntityRef other) {
            if (!other.is_active() || distance_between(self, other) > 0) {
                return;
            }
            pending_damage += other.def().damage_per_second * tick_seconds;
            if (other.def().entity_class == EntityClass::projectile) {
                pending_damage += other.def().hit_damage;
                other.despawn();
            }
        });
        if (self.world.match_state.phase() == CampaignPhase::lull) {
            pending_damage -= mending_per_second * tick_seconds;
        }
        if (std::abs(pending_damage) >= min_damage) {
            const auto harm = static_cast<int>(pending_damage);
            pending_damage -= static_cast<float>(harm);
            lose_hp(self, harm);
        }
    }

    void lose_hp(EntityRef self, int harm) {
        self.hp() = static_cast<std::uint16_t>(std::clamp<int>(self.hp() - harm, 0, self.def().hp));
        if (harm > 0) {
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
