// A client shows the deaths, despawns and teleports that the server made, and no others.

#include "client/net/interpolation/entity_interpolator.hpp"
#include "server/sim/core/spawning.hpp"
#include "tests/client/net/death_ledger.hpp"

#include <gtest/gtest.h>

#include <utility>

namespace buckshot::test {
namespace {

struct WholeRun : testing::TestWithParam<Mode> {};

INSTANTIATE_TEST_SUITE_P(EachMode, WholeRun, testing::ValuesIn(enum_values<Mode>()),
                         [](const auto& mode) { return std::string(def(mode.param).id); });

TEST_P(WholeRun, DeathsShownEqualDeathsMade) {
    // From its first wave, a horde takes too long to win.
    const bool horde = GetParam() == Mode::horde;
    Lan lan({.mode = GetParam(),
             .difficulty = GetParam() == Mode::campaign ? Difficulty::easy : Difficulty::normal,
             .seed = 7,
             .bots = GetParam() == Mode::campaign ? 2 : 0,
             .first_wave = horde ? 20 : 1});
    lan.step = tick_duration;
    // A watcher never shoots, so it predicts nothing and shows only what it is told.
    const auto add_watcher = [&](float loss) -> Guest& {
        Guest& guest = lan.join({.auto_ready = true}, {150ms, 20ms, loss});
        guest.steer = circling(200);
        return guest;
    };
    DeathLedger watcher(add_watcher(0));
    DeathLedger lossy_watcher(add_watcher(0.02F));
    DeathLedger shooter(lan.join({.autoplay = true}, {150ms, 20ms, 0.02F}));
    const std::array ledgers{&watcher, &lossy_watcher, &shooter};
    lan.on_tick = [&](Duration) {
        for (DeathLedger* ledger : ledgers) {
            ledger->record(lan.world(), lan.server.match().events());
        }
    };
    ASSERT_TRUE(
        lan.run_until(horde ? 4min : 1h, [&] { return lan.server.match().phase() == MatchPhase::over; }));
    lan.run(900ms);

    for (const DeathLedger* ledger : ledgers) {
        const DeathLedger::Totals totals = ledger->totals();
        EXPECT_GT(totals.on_screen, 20);
        EXPECT_EQ(totals.missed, 0);
        EXPECT_LE(totals.never_drawn, ledger == &watcher ? 0 : totals.on_screen / 200);
        // A predicted kill is shown before the server has judged it, so the shooter can be wrong.
        EXPECT_LE(totals.invented, ledger == &shooter ? totals.on_screen / 20 : 0);
    }
}

/// A client in a run with no monsters, which notes what it shows of one entity.
struct OneEntity : testing::Test {
    OneEntity() {
        lan.edit_world().state.entities = {};
        lan.on_tick = [this](Duration) { lan.edit_world().state.spawn_progress = 0; };
        lan.run(1s);
        guest.watch = [this](const View& view) {
            for (const Event& event : view.events) {
                if (event.entity == watched) {
                    shown.push_back(event.kind);
                }
            }
        };
    }

    EntityId add(EntityType type, Vec2 offset) {
        Events events;
        return sim::spawn(lan.edit_world(), type, tuning::world.centre() + offset, sim::Entrance::preplaced,
                          events)
            .id();
    }
    Vec2& position() {
        Entities& entities = lan.edit_world().state.entities;
        return entities.position[entities.find_living(watched).value()];
    }
    /// Hits the entity with a pellet on the next tick.
    void shoot() {
        lan.edit_world().state.pellets.push_back(
            {.position = position(), .swept_to = position(), .direction = {1, 0}, .range = 1});
    }
    [[nodiscard]] bool is_drawn() const {
        return std::ranges::count(guest.session.view().entities, watched, &EntityView::id) > 0;
    }

    Lan lan{{.seed = 7, .practice = true}};
    Guest& guest = lan.play(bad_wifi);
    EntityId watched = 0;
    std::vector<EventKind> shown;
};

TEST_F(OneEntity, ASinkholesVictimIsShownToTeleportAndNotToDie) {
    add(EntityType::sinkhole, {0, -300});
    lan.run(2s);
    watched = add(EntityType::marcher, {0, -100});
    ASSERT_TRUE(lan.run_until(1s, [&] { return is_drawn(); }));
    position() = tuning::world.centre() + Vec2{0, -280};
    ASSERT_TRUE(lan.run_until(1s, [&] { return !is_drawn(); }));
    EXPECT_EQ(shown, std::vector{EventKind::teleport});
}

TEST_F(OneEntity, OneThatExpiresIsShownToDespawn) {
    watched = add(EntityType::web, {100, 0});
    lan.run(10s);
    EXPECT_EQ(shown, std::vector{EventKind::despawn});
}

TEST_F(OneEntity, OneThatOnlyLeavesTheViewShowsNothing) {
    watched = add(EntityType::web, {100, 0});
    ASSERT_TRUE(lan.run_until(1s, [&] { return is_drawn(); }));
    position() = {50, 50};
    ASSERT_TRUE(lan.run_until(1s, [&] { return !is_drawn(); }));
    EXPECT_TRUE(shown.empty());
}

TEST_F(OneEntity, OneThatDiesBeforeAnySnapshotListsItIsShownToDie) {
    ASSERT_TRUE(lan.run_until(1s, [&] { return lan.world().tick % snapshot_interval == 0; }));
    watched = add(EntityType::spider, {100, 0});
    shoot();
    lan.run(1s);
    EXPECT_EQ(shown, std::vector{EventKind::kill});
}

TEST_F(OneEntity, ABossDeathIsAnnouncedOnceEvenIfThreeSnapshotsInARowAreLost) {
    guest.simulator->set_conditions({});
    lan.edit_world().wave = 999; // Or the points for a boss would announce dozens of waves.
    watched = add(EntityType::clockwork, {300, 0});
    lan.edit_world().state.entities.hp.back() = 1;
    lan.run(5s);
    shoot();
    guest.simulator->set_conditions({.cut = true});
    lan.run(tick_duration * 3 * snapshot_interval);
    guest.simulator->set_conditions({});
    lan.run(1s);
    EXPECT_EQ(std::ranges::count(shown, EventKind::boss_down), 1);
    EXPECT_EQ(std::ranges::count(shown, EventKind::kill), 1);
}

TEST(EntityInterpolator, RemovesAnEntityOnTheTickOfItsDepartureBetweenTwoChunks) {
    using entity_codec::QuantizedChunk;
    EntityInterpolator interpolator;
    interpolator.add(std::make_shared<QuantizedChunk>(QuantizedChunk{.number = 1, .entities = {{.id = 5}}}));
    interpolator.add(std::make_shared<QuantizedChunk>(
        QuantizedChunk{.number = 2, .tick = 3, .departures = {{.id = 5, .age = 2}}}));
    const EntityFrame before = interpolator.sample(0.4);
    EXPECT_EQ(before.samples.size(), 1U);
    EXPECT_TRUE(before.departures.empty());
    const EntityFrame after = interpolator.sample(0.6);
    EXPECT_TRUE(after.samples.empty());
    EXPECT_EQ(after.departures.size(), 1U);
}

TEST(EntityInterpolator, KeepsTheDeparturesOfChunksThatOverflowItsBuffer) {
    using entity_codec::QuantizedChunk;
    EntityInterpolator interpolator;
    interpolator.add(std::make_shared<QuantizedChunk>(QuantizedChunk{.number = 1, .entities = {{.id = 5}}}));
    ASSERT_EQ(interpolator.sample(0).samples.size(), 1U);
    interpolator.add(
        std::make_shared<QuantizedChunk>(QuantizedChunk{.number = 2, .tick = 2, .departures = {{5}}}));
    for (Tick tick = 3; tick < 1000; ++tick) {
        interpolator.add(
            std::make_shared<QuantizedChunk>(QuantizedChunk{static_cast<ChunkNumber>(tick), tick}));
    }
    const EntityFrame frame = interpolator.sample(1);
    EXPECT_TRUE(frame.samples.empty());
    ASSERT_EQ(frame.departures.size(), 1U);
    EXPECT_EQ(frame.departures.front(), Departure{5});
    EXPECT_TRUE(interpolator.sample(2).departures.empty());
}

} // namespace
} // namespace buckshot::test
