#include "server/sim/bosses/boss.hpp"

#include "server/sim/ai/attack_cycle.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/entities/gravity_device.hpp"

namespace buckshot::sim {
namespace {

/// What a player's screen shows round them, clear of the HUD. Outside it a boss gains speed with the
/// distance.
constexpr Box boss_leash = Box::around({}, {420, 220});
constexpr float boss_catch_up_speed = 280;
constexpr float boss_border = 190;
constexpr float room_between_bosses = 240;
/// The speed that each unit of trespass on one of those distances adds.
constexpr float boss_urgency = 1.4F;
/// The share of the way to its wished velocity that a boss gets in a tick.
constexpr float boss_agility = 0.07F;

void weaken_summons(Self self) {
    self.hp() =
        static_cast<std::uint16_t>(std::ceil(static_cast<float>(self.hp()) * Boss::summoned_hp_share));
}

/// Where a player is. For one who keeps running it is far ahead of them, so that a boss cuts them off.
Vec2 getaway_of(const World& world, const Player& player) {
    constexpr float least_flight = 0.5F;
    constexpr float full_flight = 0.7F;
    constexpr float lead = to_ticks(3500ms);
    const float flight = (length(player.drift) / player_step - least_flight) / (full_flight - least_flight);
    return expected_place(world, player) + player.stride * (lead * std::clamp(flight, 0.0F, 1.0F));
}

Vec2 away_from_other_bosses(Self self) {
    Vec2 away;
    for_each_monster(self.world, self.events, [&](Self other) {
        if (other.traits().role == Role::boss) {
            const Vec2 offset = self.position() - other.position();
            away += normalized(offset) * std::max(room_between_bosses - length(offset), 0.0F);
        }
    });
    return away;
}

} // namespace

void Boss::enter(Self self) {
    if (is_summoned(self)) {
        weaken_summons(self);
    }
    full_hp = self.hp();
    self.world.scene.monsters.emerges[self.index] = self.world.tick + entrance_time;
    self.guise().set(Mark::guarded);
    self.tell(EventKind::boss);
    remove_device(self);
}

BossBar Boss::bar(Self self) const {
    return bar_at(self, static_cast<float>(self.hp()) / static_cast<float>(full_hp));
}

bool is_summoned(Self boss) {
    return boss.kind() != MonsterKind::queen && count_of_kind(boss.world, MonsterKind::queen) > 0;
}

Self add_part(Self boss, MonsterKind kind, Vec2 position) {
    const Self part = release_monster(boss.world, kind, position, boss.events);
    if (is_summoned(boss)) {
        weaken_summons(part);
    }
    if (!boss.emerged()) {
        std::vector<Tick>& emerges = boss.world.scene.monsters.emerges;
        emerges[part.index] = emerges[boss.index];
        part.guise().set(Mark::guarded);
    }
    return part;
}

std::optional<Self> first_of_kind(World& world, MonsterKind kind, Events& events) {
    const Monsters& monsters = world.scene.monsters;
    for (std::size_t i = 0; i < monsters.size(); ++i) {
        if (monsters.kind[i] == kind && monsters.hp[i] > 0) {
            return Self{world, events, i};
        }
    }
    return std::nullopt;
}

void dismiss(Self self, MonsterKind kind) {
    for_each_monster(self.world, self.events, [kind](Self each) {
        if (each.kind() == kind) {
            each.vanish();
        }
    });
}

void cruise(Self self, Vec2 wish) {
    const Vec2 here = self.position();
    const Player* const quarry = self.quarry();
    const Vec2 to_prey = quarry != nullptr ? getaway_of(self.world, *quarry) - here : Vec2{};
    wish += limited((to_prey - boss_leash.clamp(to_prey)) * boss_urgency, boss_catch_up_speed);
    wish +=
        (rules::world.grown(-boss_border).clamp(here) - here + away_from_other_bosses(self)) * boss_urgency;
    self.velocity() = lerp(self.velocity(), wish, boss_agility);
}

Vec2 orbit(Self self, float range, float circling) {
    constexpr float slack = 60;
    const auto prey = self.prey();
    if (!prey) {
        return {};
    }
    const Vec2 way = way_to_prey(self);
    const float closing = std::clamp((distance(*prey, self.position()) - range) / slack, -1.0F, 1.0F);
    return limited(way * closing + perpendicular(way) * circling, 1) * self.traits().speed;
}

Vec2 next_place(Self self) {
    return self.position() + self.velocity() * tick_seconds;
}

int bar_steps(float share) {
    return static_cast<int>(std::ceil(std::clamp(share, 0.0F, 1.0F) * BossBar::full));
}

BossBar bar_at(Self self, float share) {
    return {.kind = self.kind(),
            .x = static_cast<std::int32_t>(self.position().x),
            .y = static_cast<std::int32_t>(self.position().y),
            .health = bar_steps(share),
            .guarded = self.guise().has(Mark::guarded)};
}

void show_bosses(World& world, Events& events) {
    std::vector<BossBar>& bars = world.situation.bosses;
    bars.clear();
    for (const auto& [id, mind] : world.scene.minds) {
        const auto index = world.scene.monsters.find_living(id);
        const auto bar = index ? behaviours()[world.scene.monsters.kind[*index]].bar : nullptr;
        if (bar != nullptr && bars.size() < Situation::max_bosses) {
            bars.push_back(bar({world, events, *index}));
        }
    }
}

} // namespace buckshot::sim
