// Every mode and boss, played at random by clients who join, leave and lose their connection at any time.
// `--gtest_random_seed=N` plays other runs.

#include "server/sim/entities/pickup.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "server/sim/systems/player_damage.hpp"
#include "tests/support/lan.hpp"

#include <gtest/gtest.h>

#include <tuple>

namespace buckshot::test {
namespace {

void expect_valid_entities(const sim::RewindableState& state) {
    const Entities& entities = state.entities;
    EXPECT_TRUE(std::ranges::is_sorted(entities.id));
    EXPECT_LE(std::ssize(entities.id), tuning::max_entities);
    for (std::size_t i = 0; i < entities.size(); ++i) {
        EXPECT_TRUE(entities.hp[i] > 0 && entities.hp[i] <= tuning::max_entity_hp &&
                    tuning::world.contains(entities.position[i]) && length(entities.velocity[i]) < 100'000)
            << def(entities.type[i]).id;
    }
}

void expect_no_orphaned_state(const sim::RewindableState& state) {
    const auto is_alive = [&](EntityId id) { return state.entities.find_living(id).has_value(); };
    EXPECT_TRUE(
        std::ranges::all_of(state.ai_state, [&](const auto& entry) { return is_alive(entry.first); }));
    EXPECT_TRUE(
        std::ranges::all_of(state.status_effects, [&](const auto& entry) { return is_alive(entry.first); }));
    EXPECT_TRUE(std::ranges::all_of(
        state.chains, [&](const auto& chain) { return is_alive(chain.from) && is_alive(chain.to); }));
    for (const ForceField& force_field : state.force_fields) {
        const auto is_at_centre = [&](Vec2 position) { return distance(position, force_field.centre()) < 1; };
        const bool is_storm =
            force_field.kind == ForceFieldKind::turbulence && force_field.radius == ForceField::max_radius;
        EXPECT_TRUE(force_field.lifetime != ForceField::forever || is_storm ||
                    std::ranges::any_of(state.entities.position, is_at_centre));
    }
}

/// The serialiser clamps each number to its range, so only a round trip reveals a value that is out of range.
void expect_exact_on_the_wire(const sim::World& world, const sim::Player& player) {
    const Snapshot sent = server::Replicator{}.snapshot(world, {.own = {{&player}}}, 1, {}).front();
    const Bytes bytes = encode(ServerMessage(sent));
    EXPECT_LE(bytes.size(), SecureChannel::max_message_size);
    const SnapshotState read = std::get<Snapshot>(decode<ServerMessage>(bytes).value()).state.value();
    EXPECT_TRUE(read.locals == sent.state->locals);
    EXPECT_TRUE(read.base_stats == sent.state->base_stats);
    EXPECT_TRUE(read.match_state == sent.state->match_state);
    EXPECT_TRUE(read.force_fields == sent.state->force_fields);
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
             .difficulty = static_cast<Difficulty>(random.next_int(enum_count<Difficulty>)),
             .seed = random.next(),
             .bots = GetParam().bots,
             .first_wave = GetParam().wave},
            {.max_players = tuning::max_players}};

    void add_guest() {
        Guest& guest = lan.join({.name = "Guest", .auto_ready = true}, bad_wifi);
        guest.frame_time = 2 * tick_duration;
        guest.steer = [this](Guest& self) { mash_buttons(self); };
    }

    void mash_buttons(Guest& guest) {
        if (random.chance(0.1F)) {
            guest.intent = {.move = direction(random.range(0, tau)),
                            .aim = Angle::from_radians(random.range(0, tau)),
                            .fire = random.chance(0.8F),
                            .reload = random.chance(0.1F),
                            .dodge = random.chance(0.2F),
                            .ghost = random.chance(0.1F),
                            .swap = random.chance(0.1F),
                            .choke = random.next_int(max_choke + 1)};
            guest.session.buy(static_cast<Ware>(random.next_int(enum_count<Ware>)));
            guest.session.vote_for_road(static_cast<Road>(random.next_int(enum_count<Road>)));
        }
    }

    void change_connections() {
        if (lan.guests.empty() || (lan.guests.size() < 3 && random.chance(0.4F))) {
            add_guest();
            return;
        }
        Guest& guest = *std::next(lan.guests.begin(), random.next_int(static_cast<int>(lan.guests.size())));
        if (random.chance(0.2F) && (lan.guests.size() > 1 || random.chance(0.2F))) {
            lan.remove(guest);
        } else {
            guest.simulator->set_conditions(random.chance(0.2F) ? NetworkConditions{.cut = true} : bad_wifi);
        }
    }

    /// Speeds the run up, and forces states that normal play seldom reaches.
    void perturb(sim::World& world) {
        Events ignored;
        sim::Player& player = world.players[random.next_int(world.players.size())];
        if (CampaignState* const campaign = world.match_state.campaign()) {
            campaign->ticks_left -= campaign->ticks_left / 6;
        }
        sim::drop_item(world, static_cast<Item>(random.next_int(enum_count<Item>)),
                       world.predicted(player).position, ignored);
        if (random.chance(0.06F)) {
            sim::damage_player(world, player, tuning::player_hp * 2, {1, 0}, FoeAttack{}, ignored);
        }
        sim::for_each_entity(world, ignored, [&](sim::EntityRef entity) {
            if (random.chance(0.15F)) {
                sim::damage_entity(entity, {entity.def().hp / 5 + 3, player.id});
            }
        });
    }

    void check_and_perturb() {
        sim::World& world = lan.edit_world();
        expect_valid_entities(world.state);
        const bool rewinding = world.match_state.rewind_left > 0;
        if (!rewinding) {
            expect_no_orphaned_state(world.state);
        }
        if (world.tick % 15 != 0 || world.players.empty()) {
            return;
        }
        expect_exact_on_the_wire(world, world.players[random.next_int(world.players.size())]);
        if (!rewinding && world.outcome == Outcome::running) {
            perturb(world);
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
    for (const Mode mode : enum_values<Mode>()) {
        plans.push_back({mode});
    }
    return plans;
}

INSTANTIATE_TEST_SUITE_P(Runs, Chaos, testing::ValuesIn(chaos_plans()), [](const auto& plan) {
    return std::string(def(plan.param.mode).id) + std::to_string(plan.param.wave);
});

TEST_P(Chaos, KeepsTheWorldValidAndEveryValueWithinItsWireRange) {
    lan.step = tick_duration;
    lan.on_tick = [this](Duration) { check_and_perturb(); };
    for (int second = 0; second < 40 && !HasFailure(); ++second) {
        change_connections();
        lan.run(1s);
        if (lan.server.match().phase() == MatchPhase::over && lan.server.roster().human_count() > 0) {
            lan.server.restart();
        }
    }
    EXPECT_GT(lan.server.match().totals().ticks_played, to_ticks(10s));
}

} // namespace
} // namespace buckshot::test
