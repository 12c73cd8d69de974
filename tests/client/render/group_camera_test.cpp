// How the screen frames several local players.

#include "client/gfx/player_colors.hpp"
#include "client/gfx/scaling.hpp"
#include "client/render/framing/director.hpp"
#include "tests/client/render/sofa_fixture.hpp"

#include <gtest/gtest.h>

#include <set>

namespace buckshot::render {
namespace {

constexpr Vec2 middle_of_world = tuning::world.centre();

std::array<Vec2, 2> pair_apart(Vec2 gap) {
    return {middle_of_world - gap / 2, middle_of_world + gap / 2};
}

TEST(GroupCamera, SharesOneViewThenStepsOutThenSplitsAndComesBackTheSameWay) {
    for (const auto& [screen, normal, wide] :
         {std::tuple{Point{1280, 720}, 2.0F, 1.0F}, {{1920, 1080}, 3.0F, 2.0F}}) {
        SofaFixture sofa(screen, pair_apart({0, 100}));
        std::vector<std::pair<float, std::size_t>> states;
        for (const float speed : {tuning::player_speed, -tuning::player_speed, 0.0F}) {
            // At twice this rate, the panes begin to part before the zoom has ended.
            sofa.view.players[0].velocity = {0, -speed / 2};
            sofa.view.players[1].velocity = {0, speed / 2};
            for (int frame = 0; frame < 400; ++frame) {
                sofa.walk();
                const std::pair state{sofa.panes().scale(), sofa.panes().cameras().size()};
                if (state.first == std::floor(state.first) && (states.empty() || states.back() != state)) {
                    states.push_back(state);
                }
            }
        }
        EXPECT_EQ(states, (decltype(states){{normal, 1}, {wide, 1}, {wide, 2}, {wide, 1}, {normal, 1}}))
            << screen.x;
        EXPECT_TRUE(sofa.panes().dividers().empty());
    }
}

TEST(GroupCamera, PlayersWhoAreCloseShareAPaneAndPanesLieAsThePlayersDo) {
    SofaFixture sofa({1920, 1080}, std::array<Vec2, 4>{{{1900, 1900}, {300, 300}, {1800, 1950}, {380, 220}}});
    sofa.step();
    const auto pane_of = [&](LocalIndex index) { return &sofa.panes().camera_of(SofaFixture::id_of(index)); };
    EXPECT_EQ(sofa.panes().cameras().size(), 2U);
    EXPECT_EQ(pane_of(0), pane_of(2));
    EXPECT_EQ(pane_of(1), pane_of(3));
    EXPECT_EQ(&sofa.panes().camera_at({0, 0}), pane_of(1));
    EXPECT_EQ(&sofa.panes().camera_at({1919, 1079}), pane_of(0));
}

TEST(GroupCamera, InTheFourCornersOfTheWorldEachSeesThemselvesAndEveryMonsterNearThem) {
    for (const Point screen : {Point{1280, 720}, {1920, 1080}, {640, 360}, {720, 1280}}) {
        SofaFixture sofa(screen, world_corners);
        sofa.canvas.clear(Color::hex(0xFF00FF));
        sofa.step({});
        const Bitmap empty = sofa.world();
        EXPECT_EQ(std::ranges::count(empty.pixels(), 0xFFFF00FF), 0) << "a gap between panes";
        for (const PlayerView& player : sofa.view.players) {
            for (const Vec2 offset : {Vec2{140, 0}, {0, 140}, {140, 140}}) {
                const Vec2 inward{player.position.x < 100 ? offset.x : -offset.x,
                                  player.position.y < 100 ? offset.y : -offset.y};
                sofa.view.entities.push_back({.id = static_cast<EntityId>(sofa.view.entities.size() + 1),
                                              .position = player.position + inward});
            }
        }
        sofa.step({});
        const Bitmap picture = sofa.world();
        for (std::size_t i = 0; i < sofa.view.entities.size(); ++i) {
            const PlayerView& player = sofa.view.players[i / 3];
            // Of a spider behind a tree, only the eyes show.
            constexpr int eye_pixels = 8;
            EXPECT_GE(count_changed(empty, picture, sofa.near(player, sofa.view.entities[i].position, 16)),
                      eye_pixels)
                << screen.x;
            EXPECT_GT(count_color(picture, sofa.near(player, player.position, 34),
                                  player_color(player.color_index)),
                      50)
                << screen.x;
        }
    }
}

TEST(GroupCamera, SlantingPanesCoverTheScreenAndEachShowsItsOwnGround) {
    SofaFixture sofa({1920, 1080}, std::array<Vec2, 4>{{{200, 900}, {2000, 150}, {1900, 2000}, {500, 1900}}});
    sofa.step();
    ASSERT_GE(sofa.panes().cameras().size(), 3U);
    std::vector<std::vector<Rect>> covers;
    for (std::size_t pane = 0; pane < sofa.panes().cameras().size(); ++pane) {
        covers.push_back(sofa.panes().cover(pane));
    }
    Random random{1};
    for (int i = 0; i < 2000; ++i) {
        const Vec2 pixel = to_vec({random.next_int(1920), random.next_int(1080)}) + Vec2{0.5F, 0.5F};
        for (std::size_t pane = 0; pane < covers.size(); ++pane) {
            const Camera& camera = sofa.panes().cameras()[pane];
            const Point art = world_to_pixel(camera.to_world(pixel) - Vec2{1, 1});
            const bool covered =
                std::ranges::any_of(covers[pane], [&](Rect rect) { return rect.contains(art); });
            const auto owns = [&](Vec2 offset) { return &sofa.panes().camera_at(pixel + offset) == &camera; };
            ASSERT_TRUE(covered || !owns({}));
            ASSERT_TRUE(!covered || owns({}) || owns({3, 3}) || owns({-3, 3}) || owns({3, -3}) ||
                        owns({-3, -3}));
        }
    }
}

/// A director with no renderer, and local players who wander, teleport, join, leave and go out.
class Wanderers {
public:
    Wanderers(Point screen, Seed seed, bool sudden) : random_(seed), sudden_(sudden) {
        canvas_.fit(screen, std::floor(scale_for(screen)));
        context_.view.mode = seed % 2 == 0 ? Mode::classic : Mode::horde;
        for (LocalIndex index = 0; index < 2 + seed % 3; ++index) {
            join(index, middle_of_world);
        }
        director_.update(context_, {}, 116);
    }

    [[nodiscard]] const View& view() const { return context_.view; }
    [[nodiscard]] const Panes& panes() const { return director_.panes(); }
    [[nodiscard]] ViewSize needed_view() const { return director_.needed_view({}); }

    void step() {
        View& view = context_.view;
        for (PlayerView& player : view.players) {
            if (random_.chance(0.012F)) {
                // Heading for the middle now and then brings them together again.
                const Vec2 goal = random_.chance(0.5F) ? middle_of_world : anywhere();
                player.velocity = normalized(goal - player.position) * tuning::player_speed;
            }
            player.position = tuning::world.clamp(player.position + player.velocity * frame_time.count());
        }
        if (sudden_ && random_.chance(0.03F)) {
            surprise(random_.next_int(max_local_players));
        }
        director_.update(context_, frame_time, 116);
    }

private:
    Vec2 anywhere() { return {random_.range(0, tuning::world_size), random_.range(0, tuning::world_size)}; }

    void join(LocalIndex index, Vec2 position) {
        context_.view.players.push_back({.id = SofaFixture::id_of(index), .position = position});
        context_.view.local_players.push_back({.id = SofaFixture::id_of(index), .index = index});
    }

    void surprise(LocalIndex index) {
        View& view = context_.view;
        const PlayerId id = SofaFixture::id_of(index);
        const auto local = std::ranges::find(view.local_players, id, &LocalPlayerView::id);
        const auto player = std::ranges::find(view.players, id, &PlayerView::id);
        if (player == view.players.end()) {
            join(index, anywhere());
        } else if (index == 0 || random_.chance(0.4F)) {
            player->position = lerp(player->position, anywhere(), random_.next_float());
        } else if (random_.chance(0.5F)) {
            local->followed = local->followed == me ? id : me;
        } else {
            view.local_players.erase(local);
            view.players.erase(player);
        }
    }

    Surface surface_ = make_surface({1, 1});
    Renderer renderer_ = make_software_renderer(*surface_);
    Canvas canvas_{*renderer_};
    CameraDirector director_{canvas_};
    RenderContext context_;
    Random random_;
    bool sudden_;
};

constexpr std::array<Point, 6> sofa_screens{
    {{1280, 720}, {1920, 1080}, {640, 360}, {3440, 1440}, {720, 1280}, {1025, 769}}};

testing::AssertionResult shows_everyone(const View& view, const Panes& panes) {
    for (const PlayerView* const player : followed_players(view)) {
        const Camera& camera = panes.camera_of(player->id);
        // One player in Classic can stand at the very edge of the screen.
        if (!camera.box().expanded(is_shared(view) ? -40 : 1).contains(player->position) ||
            &panes.camera_at(camera.to_screen(player->position)) != &camera) {
            return testing::AssertionFailure()
                   << "player " << static_cast<int>(player->id) << " is not shown";
        }
    }
    return testing::AssertionSuccess();
}

testing::AssertionResult is_all_sent(const View& view, const Panes& panes, ViewSize size) {
    const Aabb sent =
        view_around(box_of(followed_players(view)).centre(), size.group != Vec2{} ? size.group : size.each);
    for (const Camera& camera : panes.cameras()) {
        for (const Vec2 corner : {camera.box().min, camera.box().max}) {
            if (!sent.expanded(0.01F).contains(tuning::world.clamp(corner))) {
                return testing::AssertionFailure() << corner.x << "," << corner.y << " is not sent";
            }
        }
    }
    return testing::AssertionSuccess();
}

/// How far the ground moves on the screen round any player who did not teleport, in world units.
float largest_scroll(const View& before, const Panes& panes_before, const View& view, const Panes& panes) {
    float largest = 0;
    for (const PlayerView* const was : followed_players(before)) {
        const PlayerView* const player = view.find(was->id);
        if (std::ranges::count(followed_players(view), player) > 0 &&
            distance(was->position, player->position) < 5) {
            const float pixels = distance(panes_before.camera_of(was->id).to_screen(was->position),
                                          panes.camera_of(was->id).to_screen(was->position));
            largest = std::max(largest, pixels / panes.scale() * units_per_pixel);
        }
    }
    return largest;
}

TEST(GroupCamera, WhateverThePlayersDoAllAreShownAndSentAndThePictureNeverJumps) {
    std::set<std::size_t> pane_counts;
    for (Seed seed = 0; seed < 24; ++seed) {
        const bool sudden = seed >= 12;
        Wanderers game(sofa_screens[(seed + seed / 6) % sofa_screens.size()], seed, sudden);
        for (int frame = 0; frame < 1200; ++frame) {
            const View before = game.view();
            const Panes panes_before = game.panes();
            game.step();
            pane_counts.insert(game.panes().cameras().size());
            ASSERT_TRUE(shows_everyone(game.view(), game.panes())) << "seed " << seed << ", frame " << frame;
            if (is_shared(game.view())) {
                ASSERT_TRUE(is_all_sent(game.view(), game.panes(), game.needed_view()))
                    << "seed " << seed << ", frame " << frame;
            }
            // A zoom and a glide together move it less than this. A cut would move it by hundreds.
            ASSERT_LT(largest_scroll(before, panes_before, game.view(), game.panes()), 40)
                << "seed " << seed << ", frame " << frame;
            ASSERT_NEAR(game.panes().scale() / panes_before.scale(), 1, 0.035)
                << "seed " << seed << ", frame " << frame;
        }
    }
    EXPECT_TRUE(pane_counts.contains(1) && pane_counts.contains(4));
}

TEST(GroupCamera, FourWhoStayTogetherAskForLittleMoreThanOnePlayerDoes) {
    SofaFixture sofa({1280, 720}, std::array<Vec2, 4>{{{300, 300}, {700, 350}, {400, 600}, {600, 550}}});
    for (PlayerView& player : sofa.view.players) {
        player.velocity = Vec2{0.8F, 0.6F} * tuning::player_speed;
    }
    for (int frame = 0; frame < 300; ++frame) {
        sofa.walk();
        ASSERT_EQ(sofa.renderer.needed_view(), (ViewSize{.group = tuning::standard_view + Vec2{64, 64}}))
            << frame;
    }
}

TEST(GroupCamera, AsksForTheGroundOfAZoomOrASplitBeforeItShows) {
    constexpr std::size_t round_trip = 12;
    for (const Point screen : {Point{1280, 720}, {1920, 1080}}) {
        SofaFixture sofa(screen, pair_apart({100, 100}));
        sofa.view.players[0].velocity = Vec2{-0.6F, -0.8F} * tuning::player_speed;
        sofa.view.players[1].velocity = -sofa.view.players[0].velocity;
        std::vector<ViewSize> asked;
        for (std::size_t frame = 0; frame < 300; ++frame) {
            sofa.walk();
            asked.push_back(sofa.renderer.needed_view());
            ASSERT_TRUE(is_all_sent(sofa.view, sofa.panes(), asked[frame - std::min(frame, round_trip)]))
                << screen.x << ", frame " << frame;
        }
    }
}

TEST(GroupCamera, PacingAboutAtAnyDistanceDoesNotMakeTheZoomOrTheDividerFlipFlop) {
    for (int gap = 280; gap < 800; gap += 40) {
        SofaFixture sofa({1920, 1080}, pair_apart({0, static_cast<float>(gap)}));
        int zooms = 0;
        int blinks = 0;
        sofa.step();
        for (int frame = 0; frame < 360; ++frame) {
            const Panes before = sofa.panes();
            sofa.view.players[1].velocity = {0, frame / 20 % 2 == 0 ? tuning::player_speed
                                                                    : -tuning::player_speed};
            sofa.walk();
            zooms += before.scale() == std::floor(before.scale()) && before.scale() != sofa.panes().scale()
                         ? 1
                         : 0;
            blinks += !before.dividers().empty() && sofa.panes().dividers().empty() ? 1 : 0;
        }
        EXPECT_LE(zooms, 1) << gap;
        EXPECT_EQ(blinks, 0) << gap;
    }
}

TEST(GroupCamera, ComesToRestOnTheArtGridAndStaysThere) {
    for (const Vec2 gap : {Vec2{101.3F, 40.7F}, {201.3F, 500.7F}, {1501.3F, 1400.7F}}) {
        SofaFixture sofa({1921, 1081}, pair_apart(gap));
        sofa.view.players[0].velocity = {77, -31};
        sofa.walk(20);
        sofa.view.players[0].velocity = {};
        sofa.walk(60);
        const Panes rested = sofa.panes();
        const auto scale = static_cast<int>(rested.scale());
        ASSERT_EQ(rested.scale(), static_cast<float>(scale));
        for (int frame = 0; frame < 60; ++frame) {
            sofa.walk();
            for (const PlayerView& player : sofa.view.players) {
                const Point origin = sofa.panes().camera_of(player.id).pixel_to_screen({});
                ASSERT_EQ(origin, rested.camera_of(player.id).pixel_to_screen({}));
                ASSERT_EQ((Point{origin.x % scale, origin.y % scale}), Point{});
            }
        }
    }
}

TEST(GroupCamera, PlayersWhoWalkTogetherDoNotJitterOnTheScreen) {
    SofaFixture sofa({1920, 1080}, std::array<Vec2, 2>{{{700.3F, 900.2F}, {800.9F, 1000.6F}}});
    for (PlayerView& player : sofa.view.players) {
        player.velocity = {193, 61};
    }
    sofa.walk(60);
    const auto place = [&] { return sofa.panes().cameras().front().place_of(sofa.view.players[1]); };
    const Point first = place();
    for (int frame = 0; frame < 60; ++frame) {
        sofa.walk();
        ASSERT_EQ(place(), first);
    }
}

TEST(GroupCamera, OnePlayersShotsWoundsAndAimDoNotMoveTheOthersPicture) {
    SofaFixture sofa({640, 360}, pair_apart({100, 0}));
    sofa.options = {.camera_lead = true, .pointer = Vec2{600, 20}};
    sofa.walk(60);
    const Aabb still = sofa.renderer.camera();
    for (const EventKind kind : {EventKind::shot, EventKind::player_hurt, EventKind::cocooned}) {
        sofa.emit(kind);
        sofa.walk(2);
        EXPECT_EQ(sofa.renderer.camera(), still);
    }
    sofa.emit(EventKind::boss);
    sofa.walk();
    EXPECT_NE(sofa.renderer.camera(), still);
}

TEST(GroupCamera, APlayerWhoIsOutGivesUpTheirPaneAndTheLastOneLeftGetsTheirOwnCameraBack) {
    SofaFixture sofa({1280, 720}, pair_apart({0, 1800}));
    sofa.step();
    ASSERT_EQ(sofa.panes().cameras().size(), 2U);
    sofa.view.players[1].life_state = LifeState::out;
    sofa.view.local_players[1].followed = me;
    sofa.walk(180);
    EXPECT_EQ(sofa.panes().cameras().size(), 1U);
    EXPECT_EQ(sofa.panes().scale(), 2);

    sofa.leave(1);
    sofa.walk(120);
    EXPECT_EQ(sofa.renderer.camera(), view_around(sofa.player().position, tuning::standard_view));
    EXPECT_EQ(sofa.renderer.needed_view(), ViewSize{.each = tuning::standard_view});
}

TEST(GroupCamera, ThePointerAimsTheWayThatItLiesFromTheFirstPlayerOverAnyPane) {
    SofaFixture sofa({1920, 1080}, std::array{world_corners[3], world_corners[0], world_corners[1]});
    sofa.step();
    const Vec2 hunter = sofa.seen_by(sofa.player(), sofa.player().position);
    for (const Vec2 pointer : {Vec2{100, 100}, {1800, 100}, {1500, 900}}) {
        const Vec2 aim = normalized(sofa.renderer.to_world(pointer) - sofa.player().position);
        EXPECT_LT(distance(aim, normalized(pointer - hunter)), 0.001F);
    }
}

} // namespace
} // namespace buckshot::render
