// Every mode and boss, played at random by clients who come, go and fall silent at any moment.
// `--gtest_random_seed=N` plays other runs.

#include "server/sim/entities/pickup.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "server/sim/systems/player_damage.hpp"
#include "tests/support/lan.hpp"

#include <gtest/gtest.h>

namespace buckshot::test {
namespace {

void expect_sound_monsters(const sim::Scene& scene) {
    const Monsters& monsters = scene.monsters;
    EXPECT_TRUE(std::ranges::is_sorted(monsters.id));
    EXPECT_LE(std::ssize(monsters.id), rules::max_monsters);
    for (std::size_t i = 0; i < monsters.size(); ++i) {
        EXPECT_TRUE(monsters.hp[i] > 0 && monsters.hp[i] <= rules::max_monster_hp &&
                    rules::world.contains(monsters.position[i]) && length(monsters.velocity[i]) < 100'000)
            << traits(monsters.kind[i]).id;
    }
}

void expect_nothing_left_behind(const sim::Scene& scene) {
    const auto lives = [&](MonsterId id) { return scene.monsters.find_living(id).has_value(); };
    EXPECT_TRUE(std::ranges::all_of(scene.minds, [&](const auto& mind) { return lives(mind.first); }));
    EXPECT_TRUE(
        std::ranges::all_of(scene.ailments, [&](const auto& ailment) { return lives(ailment.first); }));
    EXPECT_TRUE(std::ranges::all_of(scene.chains,
                                    [&](const auto& chain) { return lives(chain.from) && lives(chain.to); }));
    for (const Field& field : scene.fields) {
        const auto holds_it = [&](Vec2 place) { return distance(place, field.centre()) < 1; };
        EXPECT_TRUE(field.life != Field::for_ever || std::ranges::any_of(scene.monsters.position, holds_it));
    }
}

/// The writer holds a number at the limit of its range, so one that outgrew it would go unnoticed.
void expect_exact_on_the_wire(const sim::World& world, const sim::Player& player) {
    const Snapshot sent = host::Replicator{}.snapshot(world, player, 1, {}, {}).front();
    const Bytes bytes = encode(ServerMessage(sent));
    EXPECT_LE(bytes.size(), SecureChannel::max_message_size);
    const Header read = std::get<Snapshot>(decode<ServerMessage>(bytes).value()).header.value();
    EXPECT_TRUE(read.own == sent.header->own);
    EXPECT_TRUE(read.situation == sent.header->situation);
    EXPECT_TRUE(read.fields == sent.header->fields);
    EXPECT_EQ(std::tie(read.wave, read.score), std::tie(world.wave, world.score));
}

struct ChaosPlan {
    Mode mode = Mode::campaign;
    int wave = 1;
    int bots = 0;
};

class Chaos : public testing::TestWithParam<ChaosPlan> {
protected:
    Random random{mix(static_cast<Seed>(GTEST_FLAG_GET(random_seed)), static_cast<Seed>(GetParam().wave))};
    Lan lan{{.mode = GetParam().mode,
             .difficulty = static_cast<Difficulty>(random.below(count_of<Difficulty>)),
             .seed = random.next(),
             .bots = GetParam().bots,
             .first_wave = GetParam().wave},
            {.max_players = rules::max_players}};

    void enter() {
        Guest& guest = lan.join({.name = "Guest", .auto_ready = true}, bad_wifi);
        guest.frame_time = 2 * tick_duration;
        guest.steer = [this](Guest& self) { mash_buttons(self); };
    }

    void mash_buttons(Guest& guest) {
        if (random.chance(0.1F)) {
            guest.intent = {.move = direction(random.between(0, tau)),
                            .aim = Angle::from_radians(random.between(0, tau)),
                            .fire = random.chance(0.8F),
                            .reload = random.chance(0.1F),
                            .dodge = random.chance(0.2F),
                            .ghost = random.chance(0.1F),
                            .swap = random.chance(0.1F),
                            .choke = random.below(widest_choke + 1)};
            guest.session.buy(static_cast<Ware>(random.below(count_of<Ware>)));
        }
    }

    void come_or_go() {
        if (lan.guests.empty() || (lan.guests.size() < 3 && random.chance(0.4F))) {
            enter();
            return;
        }
        Guest& guest = *std::next(lan.guests.begin(), random.below(static_cast<int>(lan.guests.size())));
        if (random.chance(0.2F) && (lan.guests.size() > 1 || random.chance(0.2F))) {
            lan.remove(guest);
        } else {
            guest.link->impair(random.chance(0.2F) ? Impairment{.cut = true} : bad_wifi);
        }
    }

    /// Hurries the run along, and throws it into corners that play seldom reaches.
    void meddle(sim::World& world) {
        Events untold;
        sim::Player& player = world.players[random.below(world.players.size())];
        world.situation.ticks_left -= world.situation.ticks_left / 6;
        sim::drop_item(world, static_cast<Item>(random.below(count_of<Item>)), world.body(player).position,
                       untold);
        if (random.chance(0.06F)) {
            sim::hurt(world, player, rules::player_hp * 2, {1, 0}, untold);
        }
        sim::for_each_monster(world, untold, [&](sim::Self monster) {
            if (random.chance(0.15F)) {
                sim::wound(monster, {monster.traits().hp / 5 + 3, player.id});
            }
        });
    }

    void check_and_meddle() {
        sim::World& world = lan.edit_world();
        expect_sound_monsters(world.scene);
        const bool rewinds = world.situation.rewind_left > 0;
        if (!rewinds) {
            expect_nothing_left_behind(world.scene);
        }
        if (world.tick % 15 != 0 || world.players.empty()) {
            return;
        }
        expect_exact_on_the_wire(world, world.players[random.below(world.players.size())]);
        if (!rewinds && world.outcome == Outcome::running) {
            meddle(world);
        }
    }
};

std::vector<ChaosPlan> chaos_plans() {
    std::vector<ChaosPlan> plans{{.wave = 4},          {.wave = 8},
                                 {.wave = 12},         {.wave = 14, .bots = 1},
                                 {.wave = 16},         {.wave = 19, .bots = 13},
                                 {.wave = 20},         {Mode::classic, 30},
                                 {Mode::defend, 9, 2}, {Mode::monkeys, 20},
                                 {Mode::snake, 7, 1}};
    for (const Mode mode : all_of<Mode>()) {
        plans.push_back({mode});
    }
    return plans;
}

INSTANTIATE_TEST_SUITE_P(Runs, Chaos, testing::ValuesIn(chaos_plans()), [](const auto& plan) {
    return std::string(traits(plan.param.mode).id) + std::to_string(plan.param.wave);
});

TEST_P(Chaos, LeavesTheWorldSoundAndEveryValueWithinItsRangeOnTheWire) {
    lan.step = tick_duration;
    lan.on_tick = [this](Duration) { check_and_meddle(); };
    for (int second = 0; second < 40 && !HasFailure(); ++second) {
        come_or_go();
        lan.run(1s);
        if (lan.server.match().phase() == Phase::over && lan.server.roster().people() > 0) {
            lan.server.restart();
        }
    }
    EXPECT_GT(lan.server.match().totals().ticks_played, to_ticks(10s));
}

} // namespace
} // namespace buckshot::test
