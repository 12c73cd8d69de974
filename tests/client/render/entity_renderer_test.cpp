#include "common/base/error.hpp"
#include "common/game/defs/items.hpp"
#include "tests/client/render/sprite_fixture.hpp"

#include <gtest/gtest.h>

namespace buckshot::render::beasts {
namespace {

MonsterView marked(MonsterKind kind, Mark mark) {
    MonsterView monster{.kind = kind};
    monster.guise.set(mark);
    return monster;
}

void expect_all_differ(const std::vector<Bitmap>& pictures, int least) {
    for (std::size_t a = 0; a < pictures.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            EXPECT_GE(count_changed(pictures[a], pictures[b], pictures[a].area()), least)
                << a << " and " << b;
        }
    }
}

TEST(Layout, IsASpidersUnlessTheSheetSaysOtherwise) {
    const SheetLayout plain = read_layout("x", "/* XPM */");
    EXPECT_EQ(plain.rows, sixteen_ways);
    EXPECT_EQ(plain.entrance, SheetLayout::Entrance::burrow);
    EXPECT_FALSE(plain.period);

    const SheetLayout own = read_layout(
        "x", "/* XPM */\n/* layout: variants=7  warning=2 period=250 entrance=toss unseen gore=12AB34 */");
    EXPECT_EQ(own.rows_by, SheetLayout::Rows::variants);
    EXPECT_EQ(own.rows, 7);
    EXPECT_EQ(own.warning_frames, 2);
    EXPECT_EQ(own.period, 250ms);
    EXPECT_EQ(own.entrance, SheetLayout::Entrance::toss);
    EXPECT_TRUE(own.unseen);
    EXPECT_EQ(own.gore, Color::hex(0x12AB34));
}

TEST(Layout, AWrongSettingIsNamed) {
    for (const std::string setting : {"legs=8", "facings=0", "facings", "period=soon", "entrance=door",
                                      "gore=red", "gore=12345", "tinted=112233,445566", "unseen=0"}) {
        try {
            read_layout("moth", "/* layout: hover=1 " + setting + " */");
            ADD_FAILURE() << setting;
        } catch (const Failure& failure) {
            EXPECT_EQ(failure.what(), "the layout of the sheet moth has a wrong setting: " + setting);
        }
    }
}

TEST(Bestiary, EveryKindThatItDrawsHasASheetThatFitsItsRadiusAndMoves) {
    Pen pen;
    for (const MonsterKind kind : pen.kinds()) {
        const MonsterLook& look = *pen.bestiary.look_of(kind);
        const Bitmap& first = look.sprite({.kind = kind}, 1s);
        const float size = static_cast<float>(std::max(first.area().w, first.area().h)) * units_per_pixel;
        EXPECT_GE(size, 2 * traits(kind).radius) << traits(kind).id;
        EXPECT_LE(size, 2.5F * traits(kind).radius + 20) << traits(kind).id;

        const auto moved_on = [&](float share) {
            return !same(first, look.sprite({.kind = kind, .walked = share * 30}, 1s + SceneTime(share)));
        };
        EXPECT_TRUE(std::ranges::any_of(std::array{0.1F, 0.3F, 0.45F, 0.7F}, moved_on)) << traits(kind).id;
    }
}

TEST(Bestiary, EveryKindShowsWhateverItsGuise) {
    Pen pen;
    for (const MonsterKind kind : all_of<MonsterKind>()) {
        for (const Pose pose : all_of<Pose>()) {
            const Guise odd{.facing = 127, .variant = 255, .pose = pose, .marks = 127};
            const MonsterView monster{.kind = kind,
                                      .emerged = pose == Pose::idle ? 0.5F : 1,
                                      .flash = pose == Pose::idle ? 0 : 0.1F,
                                      .guise = odd};
            EXPECT_GT(painted(pen.figure(monster)), 0) << traits(kind).id;
        }
    }
}

TEST(Bestiary, EveryMonsterThatCanBeSeenHasEyesThatShowThroughTrees) {
    Pen pen;
    for (const MonsterKind kind : pen.kinds(Role::monster)) {
        int eyes = 0;
        // At one of the two it is not blinking.
        for (const SceneTime now : {1s, 2s}) {
            pen.moment.now = now;
            const Bitmap picture = pen.figure({.kind = kind, .facing = {0, 1}});
            eyes += count_color(picture, picture.area(), eye_color);
        }
        EXPECT_EQ(eyes == 0, pen.bestiary.look_of(kind)->layout().unseen) << traits(kind).id;
    }
}

TEST(Bestiary, NoTwoMonstersShareASilhouette) {
    Pen pen;
    const std::vector<MonsterKind> kinds = pen.kinds(Role::monster);
    std::vector<Bitmap> figures;
    figures.reserve(kinds.size());
    for (const MonsterKind kind : kinds) {
        figures.push_back(pen.figure({.kind = kind, .flash = 1}));
    }
    for (std::size_t a = 0; a < kinds.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            const int in_only_one =
                count_where(figures[a].area(), [&, bare = to_pixel(floor_color)](Point at) {
                    return (figures[a].at(at) == bare) != (figures[b].at(at) == bare);
                });
            EXPECT_GT(in_only_one * 4, std::max(painted(figures[a]), painted(figures[b])))
                << traits(kinds[a]).id << " and " << traits(kinds[b]).id;
        }
    }
}

TEST(Bestiary, EveryMonsterShowsAWarningAndAnEntranceEvenWithFlashesOff) {
    Pen pen;
    pen.moment.options.flash = 0;
    for (const MonsterKind kind : pen.kinds(Role::monster)) {
        SCOPED_TRACE(traits(kind).id);
        const MonsterView warning{.kind = kind, .guise = {.pose = Pose::warning}};
        expect_all_differ({pen.figure({.kind = kind}), pen.figure({.kind = kind, .emerged = 0.5F})}, 30);
        if (!pen.bestiary.look_of(kind)->layout().unseen) {
            expect_all_differ({pen.figure({.kind = kind}), pen.figure(warning)}, 30);
        }
    }
    EXPECT_EQ(painted(pen.trimmings({})), 0);
    EXPECT_GT(painted_near(pen.trimmings({.guise = {.pose = Pose::warning}}), {0, -38}), 20);
}

TEST(Bestiary, ADartShowsItsLineOfFlightAndABlinkerWhereItWillLand) {
    Pen pen;
    const auto aiming = [&](MonsterKind kind, Pose pose) {
        return pen.figure({.kind = kind, .facing = {0, 1}, .guise = {.pose = pose}}, 170);
    };
    const Bitmap dart = aiming(MonsterKind::dart, Pose::warning);
    EXPECT_GT(painted_near(dart, {0, 300}), 0);
    EXPECT_EQ(painted_near(dart, {300, 0}), 0);
    EXPECT_EQ(painted_near(aiming(MonsterKind::dart, Pose::attacking), {0, 300}), 0);

    const Bitmap blinker = aiming(MonsterKind::blinker, Pose::warning);
    EXPECT_GT(painted_near(blinker, {0, traits(MonsterKind::blinker).reach}), 40);
    EXPECT_EQ(painted_near(blinker, {0, 300}), 0);
}

TEST(Bestiary, AStunnerShowsHowFarItsBurstWillReach) {
    Pen pen;
    const Bitmap lit = pen.figure({.kind = MonsterKind::stunner, .guise = {.pose = Pose::warning}}, 80);
    EXPECT_GT(painted_near(lit, {traits(MonsterKind::stunner).reach, 0}), 0);
    EXPECT_EQ(painted_near(lit, {traits(MonsterKind::stunner).reach + 20, 0}), 0);
}

TEST(Bestiary, MarksSpeedInGreenBlueAndRed) {
    Pen pen;
    for (const MonsterKind kind : {MonsterKind::spider, MonsterKind::large, MonsterKind::spitter}) {
        const Bitmap plain = pen.figure({.kind = kind});
        for (const auto& [marking, channel] :
             {std::pair{Marking::green, &Color::g}, {Marking::blue, &Color::b}, {Marking::red, &Color::r}}) {
            const Bitmap picture =
                pen.figure({.kind = kind, .guise = {.variant = static_cast<std::uint8_t>(marking)}});
            const auto in_that_color = [&](Point at) {
                const Color color = Color::hex(picture.at(at));
                return picture.at(at) != plain.at(at) &&
                       color.*channel == std::max({color.r, color.g, color.b});
            };
            EXPECT_GE(count_where(picture.area(), in_that_color), 16) << traits(kind).id;
        }
    }
}

TEST(Bestiary, EachPickupAndEachHueOfANegativeLooksDifferent) {
    Pen pen;
    std::vector<Bitmap> pickups;
    std::vector<Bitmap> negatives;
    for (const Item item : all_of<Item>()) {
        const auto variant = static_cast<std::uint8_t>(item);
        pickups.push_back(pen.figure({.kind = MonsterKind::pickup, .guise = {.variant = variant}}));
        negatives.push_back(
            pen.figure({.kind = MonsterKind::negative,
                        .guise = {.variant = static_cast<std::uint8_t>(255 - variant * 36)}}));
    }
    expect_all_differ(pickups, 80);
    expect_all_differ(negatives, 40);
}

TEST(Bestiary, APickupIsThrownUpAndThenSettles) {
    const MonsterLook look(traits(MonsterKind::pickup));
    const auto height = [&](Seconds seen) { return -look.place({.seen = seen}, 1s).y; };
    EXPECT_GT(height(150ms), height(0s) + 10);
    EXPECT_EQ(height(1s), height(0s));
}

TEST(Bestiary, AWebWearsAway) {
    Pen pen;
    const auto left = [&](Pose pose, Seconds posed) {
        return painted(pen.figure({.kind = MonsterKind::web, .guise = {.pose = pose}, .posed = posed}));
    };
    EXPECT_GT(left(Pose::idle, 1s), left(Pose::fading, 300ms));
    EXPECT_GT(left(Pose::fading, 300ms), left(Pose::fading, 1s));
    EXPECT_GT(left(Pose::fading, 9s), 0);
}

TEST(Bestiary, APickupShowsThroughWhatStandsInFrontOfItAndAMonsterDoesNot) {
    Pen pen;
    const auto over_the_trees = [&](MonsterKind kind) {
        Bitmap frame = pen.bare({.kind = kind}, 28);
        pen.bestiary.draw_air(frame, pen.moment);
        return painted(frame);
    };
    EXPECT_GT(over_the_trees(MonsterKind::pickup), 50);
    EXPECT_EQ(over_the_trees(MonsterKind::stalker), 0);
}

TEST(Bestiary, AShadowInTheCampaignDarkensAFloorOfAnyColour) {
    Pen pen;
    pen.moment.view.mode = Mode::campaign;
    constexpr Color clay = Color::hex(0x804030);
    Bitmap frame = pen.bare({}, 28);
    frame.fill(frame.area(), clay);
    pen.bestiary.draw_beneath(frame, pen.moment.view.monsters[0], pen.moment);
    const Color shaded = Color::hex(frame.at(to_art(spot)));
    EXPECT_LT(shaded.r, clay.r);
    EXPECT_GT(shaded.r, shaded.g);
}

TEST(Bestiary, TheRabbitDoesNotBlinkWhileSheHides) {
    Pen pen;
    const MonsterView hiding{.kind = MonsterKind::rabbit, .guise = {.pose = Pose::fading}, .posed = 9s};
    const int first = painted(pen.figure(hiding));
    pen.moment.now += 120ms;
    EXPECT_EQ(painted(pen.figure(hiding)), first);
}

TEST(Bestiary, AWispIsOnlyItsLightUntilItIsHit) {
    Pen pen;
    EXPECT_EQ(painted(pen.figure({.kind = MonsterKind::wisp})), 0);
    EXPECT_GT(painted(pen.figure({.kind = MonsterKind::wisp, .flash = 0.5F})), 100);

    const Bitmap light = pen.trimmings({.kind = MonsterKind::wisp});
    const auto green_at = [&](float east) { return Color::hex(light.at(to_art(spot + Vec2{east, 0}))).g; };
    const float reach = traits(MonsterKind::wisp).light;
    EXPECT_GT(green_at(0), 2 * floor_color.g);
    EXPECT_GT(green_at(0), green_at(reach * 0.8F));
    EXPECT_GT(green_at(reach * 0.8F), floor_color.g);
    EXPECT_EQ(green_at(reach * 1.1F), floor_color.g);

    const MonsterView flaring{.kind = MonsterKind::wisp, .guise = {.pose = Pose::warning}};
    EXPECT_EQ(painted(pen.figure(flaring)), 0);
    EXPECT_GT(Color::hex(pen.trimmings(flaring).at(to_art(spot))).r,
              2 * Color::hex(light.at(to_art(spot))).r);
}

TEST(Bestiary, EachMarkShows) {
    Pen pen;
    const auto figure = [&](Mark mark) { return pen.figure(marked(MonsterKind::dart, mark)); };
    const auto trimmings = [&](Mark mark) { return pen.trimmings(marked(MonsterKind::dart, mark)); };
    expect_all_differ(
        {figure(Mark::aims), figure(Mark::guarded), figure(Mark::front_shield), figure(Mark::chilled)}, 30);
    expect_all_differ({trimmings(Mark::aims), trimmings(Mark::burning), trimmings(Mark::chilled),
                       trimmings(Mark::straggler)},
                      8);
}

} // namespace
} // namespace buckshot::render::beasts
