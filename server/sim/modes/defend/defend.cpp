// Spiders cross a clearing from the east, to eat the three heart trees on its west side.

#include "common/game/modes/defend_layout.hpp"
#include "server/sim/core/behaviour.hpp"
#include "server/sim/core/game_mode.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/entities/pickup.hpp"

namespace buckshot::sim {
namespace {
namespace defend {

constexpr Score first_score = 10;
constexpr Ticks protection_time = to_ticks(2s);
constexpr Vec2 post{900, 1130};
/// Where spiders come up.
constexpr Box east_side{{defended_clearing.max.x - 260, defended_clearing.min.y + 40},
                        defended_clearing.max - Vec2{0, 40}};
/// Those that are on their way as a run begins: one of each colour, to teach what the colours mean.
constexpr std::array<std::pair<Marking, Vec2>, 3> vanguard{
    {{Marking::green, {1480, 980}}, {Marking::blue, {1900, 1300}}, {Marking::red, {2190, 1130}}}};

constexpr WaveClock waves{to_ticks(30s)};
constexpr Ticks quickening_time = to_ticks(3min);
constexpr float first_gap = to_ticks(4s);
constexpr float quickened_gap = to_ticks(1s);
constexpr float spitter_share = 0.12F;
/// Once the quickening is over, this share more are large with each wave.
constexpr float large_growth = 0.03F;
constexpr float most_large = 0.4F;

/// Kills are rarer than in the campaign, so each is likelier to leave something.
constexpr std::array drops{Item::boots, Item::mushroom, Item::clock};
constexpr float drop_chance = 0.07F;

/// In ticks, for one player.
float spawn_gap(Ticks elapsed) {
    const float quickened = static_cast<float>(elapsed) / quickening_time;
    return quickened < 1 ? first_gap + (quickened_gap - first_gap) * quickened : quickened_gap / quickened;
}

MonsterKind draw_kind(World& world) {
    const int late_waves = std::max(world.wave - quickening_time / waves.wave_time, 0);
    const float large_share = std::min(large_growth * static_cast<float>(late_waves), most_large);
    const float draw = world.random.unit();
    if (draw < spitter_share && world.wave > 1) {
        return MonsterKind::spitter;
    }
    return 1 - draw <= large_share ? MonsterKind::large : MonsterKind::spider;
}

void send_spider(World& world, Events& events) {
    constexpr std::array markings{Marking::green, Marking::blue, Marking::red};
    Random& random = world.random;
    const Vec2 place = find_spawn_place(world, [&random] {
        return Vec2{random.between(east_side.min.x, east_side.max.x),
                    random.between(east_side.min.y, east_side.max.y)};
    });
    const Self spider = spawn_monster(world, draw_kind(world), place, events);
    spider.guise().variant = static_cast<std::uint8_t>(markings[random.below(markings.size())]);
}

/// HP only mirrors the lives, for the bars over teammates' heads.
void set_lives(Player& player, int lives) {
    player.lives = lives;
    player.out = lives == 0;
    player.hp = static_cast<float>(rules::player_hp * lives) / Situation::max_lives;
}

void take_life(World& world, Player& player, Events& events) {
    set_lives(player, player.lives - 1);
    player.shield_left = player.out ? 0 : protection_time;
    if (player.out) {
        world.body(player).gear = {};
    }
    events.push_back({.kind = EventKind::life_lost,
                      .tick = world.tick,
                      .position = world.body(player).position,
                      .player = player.id,
                      .number = static_cast<std::uint32_t>(player.lives)});
}

void drop_power(Self corpse, Player* /*killer*/) {
    Random& random = corpse.world.random;
    if (random.chance(drop_chance)) {
        drop_item(corpse.world, drops[random.below(drops.size())], corpse.position(), corpse.events);
    }
}

void begin(World& world) {
    world.score = first_score;
    waves.set(world);
    for (Player& player : world.players) {
        set_lives(player, Situation::max_lives);
        world.body(player).position += post - rules::world.centre();
    }
    world.situation.counters.fill(tree_segments);
    for (const Vec2 place : heart_tree_places) {
        place_monster(world, MonsterKind::heart_tree, place);
    }
    for (const auto& [marking, place] : vanguard) {
        place_monster(world, MonsterKind::spider, place);
        world.scene.monsters.guise.back().variant = static_cast<std::uint8_t>(marking);
    }
}

void advance(World& world, Events& events) {
    if (!nearest_heart_tree(Mode::defend, world.situation, post)) {
        lose_run(world, Downfall::no_trees, events);
        return;
    }
    if (world.score < 0) {
        lose_run(world, Downfall::in_debt, events);
        return;
    }
    waves.advance(world, events);
    float& progress = world.scene.spawn_progress;
    progress += world.crew();
    if (const float gap = spawn_gap(world.scene.elapsed); progress >= gap) {
        progress -= gap;
        send_spider(world, events);
    }
}

} // namespace defend
} // namespace

constexpr ModeRules defend_rules{
    .begin = defend::begin,
    .advance = defend::advance,
    .welcome = [](World&, Player& player) { defend::set_lives(player, Situation::max_lives); },
    .killed = defend::drop_power,
    .hurt = defend::take_life,
    .all_down = [](World& world, Events& events) { lose_run(world, Downfall::no_lives, events); },
    .lure = [](const World& world,
               Vec2 from) { return nearest_heart_tree(Mode::defend, world.situation, from); },
    .speed_per_wave = 4,
};

} // namespace buckshot::sim
