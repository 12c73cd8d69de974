#include "server/sim/systems/achievements.hpp"

#include "common/game/modes/defend_layout.hpp"
#include "server/sim/core/entity_ref.hpp"

#include <bitset>

namespace buckshot::sim {
namespace {
namespace feats {

constexpr int fireworks_kills = 10;
constexpr Ticks bad_timing_window = to_ticks(1s);
constexpr int double_figures = 10;
constexpr std::uint32_t exterminator_kills = 1000;
constexpr std::uint32_t good_friend_revives = 3;
constexpr int big_foot_stomps = 10;
constexpr Ticks still_standing_time = to_ticks(5min);
constexpr Ticks green_thumb_time = to_ticks(3min);
constexpr int top_banana_kills = 50;
constexpr int long_story_pieces = 20;

/// What a player has done that the world does not keep.
struct Progress {
    struct Shot {
        std::uint32_t number = 0;
        int kills = 0;

        bool operator==(const Shot&) const = default;
    };

    std::optional<Ticks> noted;  ///< When last, by the mode's clock.
    Ticks played = 0;            ///< Not counting their time away.
    std::array<Shot, 8> shots{}; ///< The last few, since the pellets of several can be in flight.
    std::optional<Tick> last_shielded;
    bool fell_after_shield = false;
    int stomps = 0;   ///< On this mushroom.
    int upgrades = 0; ///< Bought in this lull.
    int monkeys = 0;
    std::bitset<monster_kind_count> unhurt_by; ///< The bosses that have entered since their last wound.
    std::bitset<monster_kind_count> beaten;
    bool beat_one_unhurt = false;

    bool operator==(const Progress&) const = default;
};

/// All that an achievement is judged by.
struct Record {
    const World& world;
    const Player& player;
    const Progress& progress;

    [[nodiscard]] bool is_in(Mode mode) const { return world.settings.mode == mode; }
    [[nodiscard]] bool lasted(Ticks time) const { return progress.played >= time; }
};

template <MonsterKind boss>
bool beat(const Record& it) {
    return it.progress.beaten[static_cast<std::size_t>(boss)];
}

bool set_off_fireworks(const Record& it) {
    return std::ranges::max(it.progress.shots, {}, &Progress::Shot::kills).kills >= fireworks_kills;
}

bool won_on_hard(const Record& it) {
    return it.world.outcome == Outcome::won && it.world.settings.difficulty == Difficulty::hard;
}

bool kept_trees_whole(const Record& it) {
    return it.is_in(Mode::defend) && std::ranges::min(it.world.situation.counters) == tree_segments &&
           it.lasted(green_thumb_time);
}

struct Rule {
    Achievement achievement;
    bool (*holds)(const Record&);
};

// clang-format off
constexpr auto all_rules = std::to_array<Rule>({
    {Achievement::cannoneer, beat<MonsterKind::cannoneer>},
    {Achievement::gravitron, beat<MonsterKind::gravitron>},
    {Achievement::hydra, beat<MonsterKind::hydra>},
    {Achievement::clockwork, beat<MonsterKind::clockwork>},
    {Achievement::queen, beat<MonsterKind::queen>},
    {Achievement::fireworks, set_off_fireworks},
    {Achievement::bad_timing, [](const Record& it) { return it.progress.fell_after_shield; }},
    {Achievement::first_blood, [](const Record& it) { return it.player.kills > 0; }},
    {Achievement::tenth_wave,
     [](const Record& it) { return it.is_in(Mode::classic) && it.world.wave >= double_figures; }},
    {Achievement::exterminator, [](const Record& it) { return it.player.kills >= exterminator_kills; }},
    {Achievement::good_friend, [](const Record& it) { return it.player.revives >= good_friend_revives; }},
    {Achievement::untouched, [](const Record& it) { return it.progress.beat_one_unhurt; }},
    {Achievement::big_foot, [](const Record& it) { return it.progress.stomps >= big_foot_stomps; }},
    {Achievement::big_spender, [](const Record& it) { return it.progress.upgrades >= int{offer_count}; }},
    {Achievement::hard_won, won_on_hard},
    {Achievement::five_minutes,
     [](const Record& it) { return it.is_in(Mode::horde) && it.lasted(still_standing_time); }},
    {Achievement::green_thumb, kept_trees_whole},
    {Achievement::top_banana, [](const Record& it) { return it.progress.monkeys >= top_banana_kills; }},
    {Achievement::long_story,
     [](const Record& it) { return it.world.body(it.player).gear.tail >= long_story_pieces; }},
});
// clang-format on
static_assert(in_order(all_rules, &Rule::achievement));

void note_kill(Progress& progress, const Event& kill) {
    progress.monkeys += kill.species == MonsterKind::monkey ? 1 : 0;
    if (kill.number != 0) {
        Progress::Shot& shot = progress.shots[kill.number % progress.shots.size()];
        shot = {kill.number, shot.number == kill.number ? shot.kills + 1 : 1};
    }
}

/// Something that the player did, or that befell them.
void note_own(Progress& progress, const Event& event) {
    switch (event.kind) {
    case EventKind::kill: note_kill(progress, event); break;
    case EventKind::bite: progress.unhurt_by.reset(); break;
    case EventKind::stomp: ++progress.stomps; break;
    case EventKind::bought: progress.upgrades += event.number < offer_count ? 1 : 0; break;
    case EventKind::pickup:
        progress.stomps = static_cast<Item>(event.number) == Item::mushroom ? 0 : progress.stomps;
        break;
    case EventKind::cocooned:
        progress.fell_after_shield =
            progress.last_shielded && event.tick - *progress.last_shielded <= bad_timing_window;
        break;
    default: break;
    }
}

/// Something that befell the whole team.
void note_shared(Progress& progress, const World& world, const Event& event) {
    const auto species = static_cast<std::size_t>(event.species);
    if (event.kind == EventKind::lull) {
        progress.upgrades = 0;
    } else if (event.kind == EventKind::boss) {
        progress.unhurt_by.set(species);
    } else if (event.kind == EventKind::boss_down && count_of_kind(world, event.species) == 0) {
        progress.beaten.set(species);
        progress.beat_one_unhurt = progress.beat_one_unhurt || progress.unhurt_by[species];
    }
}

void note(Progress& progress, const World& world, const Player& player, std::span<const Event> events) {
    const Ticks passed = world.scene.elapsed - progress.noted.value_or(world.scene.elapsed - 1);
    progress.noted = world.scene.elapsed;
    for (const Event& event : events) {
        if (event.player == player.id) {
            note_own(progress, event);
        } else if (event.player == PlayerId::none) {
            note_shared(progress, world, event);
        }
    }
    if (world.body(player).has(Power::shield)) {
        progress.last_shielded = world.tick;
    }
    if (player.away) {
        progress.unhurt_by.reset(); // Nothing can hurt them, so it is no feat.
    } else {
        progress.played += passed;
    }
}

} // namespace feats
} // namespace

void award_achievements(World& world, Events& events, std::size_t first) {
    if (!world.settings.ranked()) {
        return;
    }
    const std::size_t count = events.size() - first;
    for (Player& player : world.players) {
        auto& progress = player.feats.as<feats::Progress>();
        feats::note(progress, world, player, std::span(events).subspan(first, count));
        for (const auto& [achievement, holds] : feats::all_rules) {
            if (!player.earned[achievement] && holds({world, player, progress})) {
                player.earned[achievement] = true;
                events.push_back({.kind = EventKind::achievement,
                                  .tick = world.tick,
                                  .position = world.body(player).position,
                                  .player = player.id,
                                  .number = static_cast<std::uint32_t>(achievement)});
            }
        }
    }
}

} // namespace buckshot::sim
