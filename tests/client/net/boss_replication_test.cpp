// The boss fights, with every player on a bad connection.

#include "common/game/modes/campaign_defs.hpp"
#include "server/sim/bosses/boss.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "tests/support/lan.hpp"

#include <gtest/gtest.h>

#include <utility>

namespace buckshot::test {
namespace {

/// Four clients who have just seen the boss of an act make its entrance.
class BossSession : public Lan {
public:
    BossSession(int act, bool autoplay)
        : Lan({.mode = Mode::campaign, .seed = 3, .practice = true, .first_wave = (act + 1) * waves_per_act}),
          boss(act_bosses.at(static_cast<std::size_t>(act))),
          autoplay_(autoplay) {
        step = tick_duration;
        while (guests.size() < 4) {
            add_guest();
        }
        EXPECT_TRUE(run_until(30s, [this] { return all_show_the_boss(); }));
        run(3s);
    }

    Guest& add_guest() {
        return join({.name = "Guest", .auto_ready = true, .autoplay = autoplay_}, bad_wifi);
    }

    [[nodiscard]] bool shows_the_boss(const Guest& guest) const {
        if (guest.session.state() != ConnectionState::joined || !guest.session.in_run()) {
            return false;
        }
        const View& view = guest.session.view();
        return std::ranges::count(view.match_state.bosses, boss, &BossBar::type) == 1 &&
               std::ranges::count(view.entities, boss, &EntityView::type) == 1;
    }
    [[nodiscard]] bool all_show_the_boss() const {
        return std::ranges::all_of(guests, [this](const Guest& guest) { return shows_the_boss(guest); });
    }
    void cut_off(Guest& guest) {
        guest.simulator->set_conditions({.cut = true});
        EXPECT_TRUE(run_until(20s, [&] { return guest.session.state() == ConnectionState::rejoining; }));
    }

    EntityType boss;

private:
    bool autoplay_;
};

struct BossReplication : testing::TestWithParam<int> {};

INSTANTIATE_TEST_SUITE_P(Bosses, BossReplication, testing::Range(0, act_count), [](const auto& act) {
    return std::string(def(act_bosses.at(static_cast<std::size_t>(act.param))).id);
});

TEST_P(BossReplication, EveryClientSeesTheBossDieAfterAJoinAndARejoin) {
    BossSession fight(GetParam(), true);
    Guest& dropped = fight.guests.front();
    const PlayerId id = dropped.session.self();
    fight.cut_off(dropped);
    dropped.simulator->set_conditions(bad_wifi);
    const Guest& late = fight.add_guest();
    ASSERT_TRUE(
        fight.run_until(10s, [&] { return fight.shows_the_boss(dropped) && fight.shows_the_boss(late); }));
    EXPECT_EQ(dropped.session.self(), id);

    std::map<PlayerId, int> deaths_seen;
    for (Guest& guest : fight.guests) {
        guest.watch = [&](const View& view) {
            for (const Event& event : view.events) {
                deaths_seen[view.primary_id()] +=
                    event.kind == EventKind::boss_down && event.entity_type == fight.boss ? 1 : 0;
            }
        };
    }
    for (const sim::Player& player : fight.world().players) {
        UpgradeLevels& levels = fight.edit_world().predicted(player).status.build.upgrades;
        levels[Upgrade::slugs] = levels[Upgrade::shells] = levels[Upgrade::fast_reload] = 4;
    }
    ASSERT_TRUE(fight.run_until(3min, [&] { return fight.world().match_state.bosses.empty(); }));
    fight.run(1s);
    for (const Guest& guest : fight.guests) {
        EXPECT_EQ(deaths_seen[guest.session.self()], 1);
        EXPECT_TRUE(guest.session.view().match_state.bosses.empty());
        EXPECT_GT(guest.reported("shots"), 0);
        EXPECT_LT(guest.reported("corrections"), 0.05 * guest.reported("snapshots"));
    }
}

/// Records the longest distance that any player or entity moves between two frames of one client.
struct RewindObserver {
    std::map<PlayerId, Vec2> players;
    std::map<EntityId, Vec2> entities;
    float longest_player_step = 0;
    float longest_entity_step = 0;
    int frames_rewinding = 0;
    int kills_and_teleports = 0;

    void operator()(const View& view) {
        longest_player_step = std::max(longest_player_step, longest_step(view.players, players));
        longest_entity_step = std::max(longest_entity_step, longest_step(view.entities, entities));
        frames_rewinding += view.match_state.rewind_left > 0 ? 1 : 0;
        for (const Event& event : view.events) {
            kills_and_teleports += event.kind == EventKind::kill || event.kind == EventKind::teleport ? 1 : 0;
        }
    }

    static float longest_step(const auto& shown, auto& positions) {
        const auto before = std::exchange(positions, {});
        float longest = 0;
        for (const auto& each : shown) {
            positions[each.id] = each.position;
            if (before.contains(each.id)) {
                longest = std::max(longest, distance(before.at(each.id), each.position));
            }
        }
        return longest;
    }
};

struct RewindReplication : testing::Test, BossSession {
    /// The limit on a smooth step is for players who ran at the usual speed, whatever they were dealt.
    RewindReplication() : BossSession(3, false) {
        for (const sim::Player& player : world().players) {
            edit_world().build_of(player).upgrades[Upgrade::speed] = 0;
        }
    }

    void run_to_next_save() {
        const Ticks before = world().saved_state->elapsed;
        ASSERT_TRUE(run_until(10s, [&] { return world().saved_state->elapsed != before; }));
    }
    void begin_rewind() {
        Events ignored;
        const sim::EntityRef clockwork = *sim::first_of_type(edit_world(), boss, ignored);
        sim::damage_entity(clockwork, {clockwork.hp() / 2});
        ASSERT_TRUE(run_until(5s, [this] { return world().match_state.rewind_left > 0; }));
    }
    void end_rewind() {
        ASSERT_TRUE(run_until(3s, [this] { return world().match_state.rewind_left == 0; }));
    }
    Vec2 position_of(const Guest& guest) {
        return world().predicted(*world().find(guest.session.self())).position;
    }
    void observe_all() {
        for (Guest& guest : guests) {
            guest.watch = [this](const View& view) { observers[view.primary_id()](view); };
        }
    }
    void expect_smooth_rewind() {
        for (const auto& [id, observer] : observers) {
            EXPECT_GT(observer.frames_rewinding, 10);
            EXPECT_LT(observer.longest_player_step, 4 * player_step);
            EXPECT_LT(observer.longest_entity_step, 5 * player_step);
            EXPECT_EQ(observer.kills_and_teleports, 0);
        }
    }

    std::map<PlayerId, RewindObserver> observers;
};

TEST_F(RewindReplication, EveryClientMovesPlayersSmoothlyToTheirSavedPositions) {
    run_to_next_save();
    std::map<PlayerId, Vec2> saved;
    for (Guest& guest : guests) {
        saved[guest.session.self()] = position_of(guest);
        guest.intent.move = direction(0.3F * static_cast<float>(saved.size()));
    }
    run(600ms);
    observe_all();
    begin_rewind();
    run(1s);
    for (Guest& guest : guests) {
        EXPECT_GT(distance(guest.self().position, saved.at(guest.session.self())), 200);
        guest.intent.move = {};
    }
    end_rewind();
    run(700ms);
    ASSERT_EQ(observers.size(), 4U);
    expect_smooth_rewind();
    for (const Guest& guest : guests) {
        for (const PlayerView& player : guest.session.view().players) {
            EXPECT_LT(distance(player.position, saved.at(player.id)), 1);
        }
    }
}

TEST_F(RewindReplication, AJoinerStaysPutAndARejoinerIsRewoundWithTheRest) {
    Guest& dropped = guests.front();
    cut_off(dropped);
    run_to_next_save();
    const Vec2 saved = position_of(dropped);
    edit_world().predicted(*world().find(dropped.session.self())).position += {300, 0};
    begin_rewind();

    dropped.simulator->set_conditions(bad_wifi);
    Guest& late = add_guest();
    ASSERT_TRUE(run_until(2s, [&] { return all_show_the_boss(); }));
    ASSERT_GT(world().match_state.rewind_left, 0);
    const Vec2 arrived = position_of(late);
    run(200ms);
    observe_all();
    end_rewind();
    run(700ms);
    expect_smooth_rewind();
    EXPECT_LT(distance(dropped.self().position, saved), 1);
    EXPECT_LT(distance(late.self().position, arrived), 1);

    dropped.intent.move = late.intent.move = {0, 1};
    run(1s);
    EXPECT_GT(position_of(dropped).y, saved.y + 100);
    EXPECT_GT(position_of(late).y, arrived.y + 100);
}

} // namespace
} // namespace buckshot::test
