#include "server/sim/modes/campaign/waves.hpp"

#include "server/sim/core/spawning.hpp"
#include "server/sim/modes/campaign/difficulty.hpp"
#include "server/sim/systems/entity_damage.hpp"

#include <utility>

namespace buckshot::sim {
namespace {

constexpr float first_weight_per_second = 1.4F;
constexpr float weight_per_second_per_wave = 0.5F;
constexpr float first_weight_limit = 20;
constexpr float weight_limit_per_wave = 7;
constexpr float group_growth_per_wave = 0.07F;
/// A new kind waits this long, so that it does not hide behind the wave's banner.
constexpr Ticks debut_delay = to_ticks(4s);
/// For this long, the first wave comes from the east.
constexpr Ticks eastern_time = to_ticks(10s);

constexpr float nearest_group = 480;
constexpr float farthest_group = 620;
constexpr float ring_radius = 420;
/// No member of a group comes up nearer to a player than this.
constexpr float member_clearance = 220;

using Formation = Waves::Formation;

Ticks time_in_wave(const World& world) {
    return campaign_wave_time - world.situation.ticks_left;
}

float numbers(const World& world) {
    return world.crew() * challenges[world.settings.difficulty].crowding;
}

MonsterKind draw_kind(World& world) {
    MonsterKind drawn = MonsterKind::spider;
    float total = 0;
    for (const MonsterTraits& row : monster_kinds) {
        if (row.debut > 0 && row.debut <= world.wave) {
            total += row.frequency;
            drawn = world.random.chance(row.frequency / total) ? row.kind : drawn;
        }
    }
    return drawn;
}

Waves::Group plan_group(World& world, MonsterKind kind) {
    constexpr std::array hunting{Formation::pack, Formation::ring, Formation::line, Formation::wall};
    const MonsterTraits& row = traits(kind);
    if (row.group == 1) {
        return {kind};
    }
    const Formation formation = row.files ? Formation::column : hunting[world.random.below(hunting.size())];
    const float growth = (1 + group_growth_per_wave * campaign_progress(world)) * std::sqrt(numbers(world));
    const float breadth = formation == Formation::ring || formation == Formation::wall ? 1.4F : 1;
    const float size = static_cast<float>(row.group) * growth * breadth * world.random.between(0.7F, 1.3F);
    return {kind, static_cast<int>(size), formation};
}

/// From a player toward where a group comes up: often where they are heading, to cut off a runner.
Vec2 draw_bearing(World& world, const Player& player) {
    const Vec2 anywhere = direction(world.random.between(0, tau));
    if (world.wave == 1 && time_in_wave(world) < eastern_time) {
        return normalized(Vec2{3, 0} + anywhere);
    }
    const Vec2 bearing = normalized(anywhere + player.stride * (0.8F / player_step));
    return bearing == Vec2{} ? anywhere : bearing;
}

const Player& draw_player(World& world) {
    return world.players[world.random.below(world.players.size())];
}

Vec2 draw_place_near(World& world, const Player& player) {
    return find_spawn_place(world, [&] {
        const Vec2 bearing = draw_bearing(world, player);
        return world.body(player).position + bearing * world.random.between(nearest_group, farthest_group);
    });
}

/// Where the `member`th of a group stands that comes up at `anchor` to meet a player at `focus`.
Vec2 place_in_formation(const Waves::Group& group, int member, Vec2 anchor, Vec2 focus) {
    const float gap = 2 * traits(group.kind).radius + 8;
    const Vec2 outward = normalized(anchor - focus);
    const auto nth = static_cast<float>(member);
    const float from_middle = nth - static_cast<float>(group.size - 1) / 2;
    switch (group.formation) {
    case Formation::pack: return anchor + direction(golden_angle * nth) * (0.7F * gap * std::sqrt(nth));
    case Formation::ring: return focus + direction(tau * nth / static_cast<float>(group.size)) * ring_radius;
    case Formation::line: return anchor + outward * (1.5F * gap * nth);
    case Formation::wall: return anchor + perpendicular(outward) * (1.3F * gap * from_middle);
    case Formation::column: return anchor + outward * (gap * nth);
    }
    return anchor;
}

void spawn_group(World& world, Waves::Group group, Events& events) {
    if (world.wave == 1 && time_in_wave(world) < eastern_time && group.formation == Formation::ring) {
        group.formation = Formation::wall;
    }
    const Player& player = draw_player(world);
    const Vec2 anchor = draw_place_near(world, player);
    for (int member = 0; member < group.size; ++member) {
        const Vec2 place = place_in_formation(group, member, anchor, world.body(player).position);
        if (member == 0 && group.formation != Formation::ring) {
            spawn_monster(world, group.kind, rules::world.contains(place) ? place : anchor, events);
        } else if (rules::world.contains(place) && clearance(world, place) >= member_clearance) {
            spawn_monster(world, group.kind, place, events);
        }
    }
}

} // namespace

float campaign_progress(const World& world) {
    const bool in_wave = world.situation.stage == Stage::wave;
    return static_cast<float>(world.wave - 1) +
           (in_wave ? static_cast<float>(time_in_wave(world)) / campaign_wave_time : 0);
}

float weight_alive(const World& world) {
    const Monsters& monsters = world.scene.monsters;
    float weight = 0;
    for (std::size_t i = 0; i < monsters.size(); ++i) {
        const MonsterTraits& row = traits(monsters.kind[i]);
        const bool in_a_knot = row.hostile && monsters.guise[i].link != 0; // Which weighs for them all.
        weight += monsters.hp[i] > 0 && !in_a_knot ? row.weight : 0;
    }
    return weight;
}

float weight_limit(const World& world) {
    return (first_weight_limit + weight_limit_per_wave * campaign_progress(world)) * numbers(world);
}

void Waves::begin(const World& world) {
    budget = weight_limit(world) / 3;
    next.reset();
    for (const MonsterTraits& row : monster_kinds) {
        if (row.debut == world.wave) {
            unmet.push_back(row.kind);
        }
    }
}

void Waves::advance(World& world, Events& events) {
    if (world.players.empty()) {
        return;
    }
    const float rate = first_weight_per_second + weight_per_second_per_wave * campaign_progress(world);
    budget = std::min(budget + rate * numbers(world) * tick_seconds, weight_limit(world));
    if (!next) {
        const bool debuts = !unmet.empty() && time_in_wave(world) >= debut_delay;
        next = plan_group(world, debuts ? unmet.front() : draw_kind(world));
    }
    // The limit falls when players leave, and a group that no longer fitted would wait for ever.
    const float each = traits(next->kind).weight;
    next->size = std::max(std::min(next->size, static_cast<int>(weight_limit(world) / 2 / each)), 1);
    const float weight = each * static_cast<float>(next->size);
    if (weight <= budget && weight_alive(world) + weight <= weight_limit(world)) {
        budget -= weight;
        std::erase(unmet, next->kind);
        spawn_group(world, *std::exchange(next, std::nullopt), events);
    }
}

void Waves::send_to_ground(World& world, Events& events) {
    for_each_monster(world, events, [this](Self self) {
        const MonsterTraits& row = self.traits();
        if (row.debut > 0 && row.returns) {
            dormant.push_back(row.kind);
        }
        if (!behaviours()[row.kind].lingers && row.role != Role::pickup && row.role != Role::ally) {
            self.vanish();
        }
    });
    bury_dead(world);
    for (Field& field : world.scene.fields) {
        if (field.kind != FieldKind::turbulence) {
            field.life = std::min(field.life, field.age);
        }
    }
}

void Waves::wake(World& world, Events& events) {
    for (const MonsterKind kind : std::exchange(dormant, {})) {
        if (!world.players.empty()) {
            spawn_monster(world, kind, draw_place_near(world, draw_player(world)), events);
        }
    }
}

} // namespace buckshot::sim
