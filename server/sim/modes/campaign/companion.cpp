#include "server/sim/modes/campaign/companion.hpp"

#include "server/sim/ai/attack_cycle.hpp"
#include "server/sim/core/behaviour.hpp"
#include "server/sim/modes/campaign/barks.hpp"

namespace buckshot::sim {
namespace {

/// The companion. Monsters do not hunt her and pellets pass her by, so she sees to her own wounds.
struct Rabbit {
    static constexpr float heel_distance = 70;
    static constexpr float lost_distance = 800;
    /// Between her rim and a monster's.
    static constexpr float wary_distance = 90;
    static constexpr float fear = 2.5F;
    static constexpr float agility = 0.2F;
    /// Her aim is perfect, so she fires this much less often than her leader could.
    static constexpr float leisure = 2.5F;
    /// She stands still for this long after a shot, which is when she gets caught.
    static constexpr Ticks recoil_time = to_ticks(400ms);
    static constexpr float mending_per_second = 1.5F;
    /// Bites are told in lumps of this many HP.
    static constexpr float least_wound = 3;

    PlayerId leader = PlayerId::none;
    std::optional<Vec2> burrow;
    Ticks since_shot = 0;
    std::uint32_t shots = 0;
    float untold_harm = 0; ///< Below zero as she mends.
    Chatter chatter;

    /// One who is there as a run begins has said her greeting already.
    void born(Self self) {
        if (self.world.tick > 0) {
            chatter.greeting = self.world.wave > companion_wave ? Topic::revived : Topic::joined;
        }
    }

    void act(Self self) {
        const Player* const player = find_leader(self);
        if (player == nullptr || self.world.outcome != Outcome::running) {
            self.velocity() = {};
            return;
        }
        chatter.advance(self, *player);
        if (const Stage stage = self.world.situation.stage; stage == Stage::egg || stage == Stage::boss) {
            hide(self);
            return;
        }
        burrow.reset();
        follow(self, *player);
        fight(self, *player);
        suffer(self);
    }

    /// She keeps to one player until they fall while another stands.
    const Player* find_leader(Self self) {
        const Player* player = self.world.find(leader);
        if (const Player* const nearest = self.quarry();
            nearest != nullptr && (player == nullptr || !player->standing())) {
            player = nearest;
            leader = nearest->id;
        }
        return player;
    }

    void hide(Self self) {
        burrow = burrow.value_or(self.position());
        self.position() = *burrow;
        self.velocity() = {};
        self.guise().pose = Pose::fading;
    }

    static void follow(Self self, const Player& player) {
        const Vec2 place = self.world.body(player).position;
        if (!is_within(self, place, lost_distance)) {
            self.teleport(place + normalized(self.position() - place) * heel_distance);
        }
        const Vec2 offset = place - self.position();
        // She runs the faster the further she is behind, and so keeps up even with boots.
        const float urge = std::clamp(length(offset) / heel_distance - 1, -0.3F, 1.6F);
        const Vec2 wish =
            limited(normalized(offset) * urge + way_from_danger(self) * fear, std::max(urge, 1.0F));
        self.velocity() = lerp(self.velocity(), wish * self.traits().speed, agility);
    }

    static float gap_between(Self self, Self other) {
        return distance(self.position(), other.position()) - self.traits().radius - other.traits().radius;
    }

    static Vec2 way_from_danger(Self self) {
        Vec2 sum;
        for_each_monster(self.world, self.events, [&](Self other) {
            const float nearness = 1 - gap_between(self, other) / wary_distance;
            if (other.traits().hostile && nearness > 0) {
                // A little to the side, so that she gets round what stands between her and her leader.
                const Vec2 away = normalized(self.position() - other.position());
                sum += (away + perpendicular(away) * 0.4F) * nearness;
            }
        });
        return sum;
    }

    void fight(Self self, const Player& player) {
        const Loadout loadout = self.world.loadout_of(player);
        const Ticks usual_wait = loadout.cooldown + loadout.reload_time * loadout.barrels / loadout.capacity;
        const bool loaded = static_cast<float>(++since_shot) >= static_cast<float>(usual_wait) * leisure;
        if (const auto target =
                loaded ? choose_target(self, player, effective_range(loadout)) : std::nullopt) {
            since_shot = 0;
            self.guise().face(*target - self.position());
            self.tell(EventKind::ally_shot, ++shots);
            Event& shot = self.events.back();
            shot.player = player.id;
            shot.angle = Angle::toward(*target - self.position());
            shot.shells = static_cast<std::uint8_t>(loadout.barrels);
            scatter(shot, loadout, self.world.seed, 0, self.world.scene.pellets);
        }
        const bool recoils = shots > 0 && since_shot < recoil_time;
        self.guise().pose = recoils ? Pose::attacking : Pose::idle;
        self.guise().set(Mark::aims, recoils);
        if (recoils) {
            self.velocity() = {};
        }
    }

    /// Of the monsters in her range, the one that is nearest to either her leader or herself.
    static std::optional<Vec2> choose_target(Self self, const Player& player, float range) {
        const Vec2 guarded = self.world.body(player).position;
        std::optional<Vec2> target;
        float least = range;
        for_each_monster(self.world, self.events, [&](Self other) {
            const float from_her = distance(other.position(), self.position());
            const float gap = std::min(from_her, distance(other.position(), guarded));
            if (other.traits().hostile && other.traits().hurtable && from_her < range && gap < least) {
                least = gap;
                target = other.position();
            }
        });
        return target;
    }

    void suffer(Self self) {
        for_each_monster(self.world, self.events, [&](Self other) {
            if (!other.emerged() || gap_between(self, other) > 0) {
                return;
            }
            untold_harm += other.traits().damage_per_second * tick_seconds;
            if (other.traits().role == Role::shot) {
                untold_harm += other.traits().blow;
                other.vanish();
            }
        });
        if (self.world.situation.stage == Stage::lull) {
            untold_harm -= mending_per_second * tick_seconds;
        }
        if (std::abs(untold_harm) >= least_wound) {
            const auto harm = static_cast<int>(untold_harm);
            untold_harm -= static_cast<float>(harm);
            lose_hp(self, harm);
        }
    }

    void lose_hp(Self self, int harm) {
        self.hp() = static_cast<std::uint16_t>(std::clamp<int>(self.hp() - harm, 0, self.traits().hp));
        if (harm > 0) {
            self.tell(EventKind::hit);
        }
        if (!self.alive()) {
            chatter.say(self, Topic::dying);
            self.tell(EventKind::kill);
        }
    }

    bool operator==(const Rabbit&) const = default;
};

} // namespace

Behaviour behaviour(Of<MonsterKind::rabbit>) {
    return minded<Rabbit>();
}

} // namespace buckshot::sim
