// Bots play every mode and boss in the real client, while its window goes through each shape in turn.

#include "common/game/modes/campaign_defs.hpp"
#include "tests/e2e/client/coop_fixture.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cstring>
#include <set>

namespace buckshot::app {
namespace {

using gfx::Rect;
using overlay::Kind;

struct WindowShape {
    gfx::Point size;
    int min_touch_target = 0;
    InterfaceSize interface = InterfaceSize::normal;
};

constexpr auto window_shapes = std::to_array<WindowShape>({
    {{640, 360}},
    {{800, 600}},
    {{860, 360}},
    {{480, 270}, 33},
    {{292, 633}, 30},
    {{1280, 720}, 0, InterfaceSize::large},
    {{1024, 768}, 0, InterfaceSize::large},
});

struct BotRun {
    std::string name;
    Arguments arguments;
    Duration length;
    std::vector<Kind> expected; ///< Overlays that the run must have shown, to be worth anything.
};

void PrintTo(const BotRun& run,
             std::ostream* out) { // NOLINT(readability-identifier-naming): GoogleTest names it.
    *out << run.name;
}

BotRun mode_run(const std::string& mode) {
    return {mode, {"--mode", mode, "--bots", "7"}, 12s, {Kind::hint, Kind::chat, Kind::name_tag}};
}

BotRun boss_run(int act) {
    return {
        std::string(def(act_bosses.at(static_cast<std::size_t>(act - 1))).id),
        {"--mode", "campaign", "--wave", std::to_string(act * waves_per_act), "--bots", "3", "--seed", "3"},
        act == act_count ? 60s : 30s,
        {Kind::boss_card, Kind::boss_bars, Kind::boss_hint, Kind::upgrades}};
}

struct Overlays : CoOp {
    void resize(const WindowShape& shape) const {
        SDL_SetWindowSize(client.app->window().handle(), shape.size.x, shape.size.y);
        client.app->set_min_touch_target(shape.min_touch_target);
        client.settings().hud_size = client.settings().text_size = shape.interface;
    }

    [[nodiscard]] overlay::Layout& arrange() const {
        return client.app->display().arrange_overlays(client.app->screens());
    }

    /// The screen pixels of the local player, of each boss and of each enemy shot.
    [[nodiscard]] std::vector<Rect> never_hidden() const {
        std::vector<Rect> rects;
        const auto add = [&](Vec2 position, float radius) {
            const Vec2 min = client.app->renderer().to_screen(position - Vec2{radius, radius});
            const Vec2 size = client.app->renderer().to_screen(position + Vec2{radius, radius}) - min;
            rects.push_back({gfx::round_to_int(min.x), gfx::round_to_int(min.y), gfx::round_to_int(size.x),
                             gfx::round_to_int(size.y)});
        };
        if (client.player().life_state != LifeState::out) {
            add(client.player().position, 22);
        }
        for (const EntityView& entity : client.view().entities) {
            if (is_boss_or_part(entity.type) || def(entity.type).entity_class == EntityClass::projectile) {
                add(entity.position, def(entity.type).radius);
            }
        }
        return rects;
    }

    /// The ways in which the layout breaks its rules, one to a line.
    [[nodiscard]] std::string faults(const overlay::Layout& layout) const {
        std::string found;
        const std::vector<Rect> subjects = never_hidden();
        const std::span<const overlay::Placement> all = layout.placements();
        for (std::size_t i = 0; i < all.size(); ++i) {
            const int kind = static_cast<int>(all[i].kind);
            for (const overlay::Placement& other : all.first(i)) {
                if (overlap(all[i].rect, other.rect)) {
                    found += fmt::format("overlay {} overlaps {}\n", kind, static_cast<int>(other.kind));
                }
            }
            for (const Rect subject : subjects) {
                if (all[i].opacity > 0.5F && overlap(all[i].rect, subject)) {
                    found += fmt::format("overlay {} hides what is at {},{}\n", kind, subject.x, subject.y);
                }
            }
        }
        for (const Kind kind : layout.left_out()) {
            if (kind <= Kind::life_banner) {
                found += fmt::format("overlay {} has no room\n", static_cast<int>(kind));
            }
        }
        return found;
    }

    /// Whether painting the overlays changes only the pixels that the layout gave them.
    [[nodiscard]] testing::AssertionResult paints_inside_its_places(overlay::Layout& layout) const {
        const gfx::Point size = client.app->display().scaling().size;
        gfx::Canvas screen(client.app->window().renderer());
        screen.fit(size, 1);
        gfx::Surface blank;
        gfx::Surface painted;
        gfx::RenderTarget(*screen.renderer(), gfx::RenderTarget::Alpha::opaque).capture(size, [&] {
            constexpr gfx::Color background{90, 0, 200};
            screen.clear(background);
            blank = screen.capture();
            layout.draw();
            for (const overlay::Placement& placed : layout.placements()) {
                screen.fill(placed.rect, background);
            }
            painted = screen.capture();
        });
        const std::span expected(static_cast<const gfx::Pixel*>(blank->pixels),
                                 static_cast<std::size_t>(size.x * size.y));
        if (std::memcmp(expected.data(), painted->pixels, expected.size_bytes()) == 0) {
            return testing::AssertionSuccess();
        }
        const auto at = static_cast<int>(
            std::mismatch(expected.begin(), expected.end(), static_cast<const gfx::Pixel*>(painted->pixels))
                .first -
            expected.begin());
        const Rect near = gfx::square({at % size.x, at / size.x}, 8);
        testing::AssertionResult failure = testing::AssertionFailure();
        failure << "a stray pixel at " << near.centre().x << "," << near.centre().y << ", near overlays";
        for (const overlay::Placement& placed : layout.placements()) {
            failure << (overlap(placed.rect, near) ? fmt::format(" {}", static_cast<int>(placed.kind)) : "");
        }
        return failure;
    }

    /// Whether a shot has been fired since the last boss appeared.
    [[nodiscard]] bool boss_has_fired() const {
        const std::vector<EntityView>& entities = client.view().entities;
        const auto boss = std::ranges::find(
            entities, EntityClass::boss, [](const EntityView& each) { return def(each.type).entity_class; });
        return boss != entities.end() && std::ranges::any_of(entities, [&](const EntityView& each) {
                   return def(each.type).entity_class == EntityClass::projectile && each.id > boss->id;
               });
    }

    void save_screenshot(const std::string& name) const {
        if (const char* directory = SDL_getenv("BUCKSHOT_SCREENSHOTS")) {
            client.app->draw();
            client.app->canvas().save_screenshot(fmt::format("{}/{}.png", directory, name));
        }
    }

    [[nodiscard]] std::optional<overlay::Placement> find(Kind kind) const {
        const std::span<const overlay::Placement> all = arrange().placements();
        const auto found = std::ranges::find(all, kind, &overlay::Placement::kind);
        return found != all.end() ? std::optional(*found) : std::nullopt;
    }
};

struct OverlaysInABotRun : Overlays, testing::WithParamInterface<BotRun> {};

TEST_P(OverlaysInABotRun, NeverOverlapOrHideThePlayerABossOrAShot) {
    constexpr int frames_per_shape = 8;
    constexpr int frames_per_second = 30;
    Arguments arguments = GetParam().arguments;
    arguments.insert(arguments.end(), {"--autoplay", "--practice"});
    host(arguments);
    client.wait_for_play();
    client.frame_time = 2 * tick_duration;
    client.finger(SDL_FINGERDOWN, 1, {240, 200});
    client.finger(SDL_FINGERUP, 1, {240, 200});

    std::set<Kind> seen;
    for (int frame = 0; frame < GetParam().length / client.frame_time; ++frame) {
        const int turn = frame / frames_per_shape;
        const WindowShape& shape = window_shapes.at(static_cast<std::size_t>(turn) % window_shapes.size());
        if (frame % frames_per_shape == 0) {
            resize(shape);
        }
        if (frame % (10 * frames_per_second) == frames_per_second) {
            client.game_client().say(std::string(max_chat_length, 'W'));
        }
        client.frame();
        if (!client.app->screens().playing()) {
            continue;
        }
        const std::string where =
            fmt::format("{}-{}x{}-{:04}", GetParam().name, shape.size.x, shape.size.y, frame);
        overlay::Layout& layout = arrange();
        ASSERT_EQ(faults(layout), "") << where;
        for (const overlay::Placement& placed : layout.placements()) {
            seen.insert(placed.kind);
            if (placed.kind == Kind::boss_card && client.view().match_state.bosses.size() == 1) {
                ASSERT_FALSE(boss_has_fired()) << where;
            }
        }
        if (frame % frames_per_shape == frames_per_shape - 1) {
            // Painting is slow. A count that shares no factor with the shapes' gets to each of them.
            ASSERT_TRUE(turn % 5 != 0 || paints_inside_its_places(layout)) << where;
            save_screenshot(where);
        }
    }
    for (const Kind kind : GetParam().expected) {
        EXPECT_TRUE(seen.contains(kind)) << "overlay " << static_cast<int>(kind) << " never came up";
    }
}

INSTANTIATE_TEST_SUITE_P(EveryModeAndBoss, OverlaysInABotRun,
                         testing::Values(mode_run("classic"), mode_run("campaign"), mode_run("horde"),
                                         mode_run("defend"), mode_run("monkeys"), mode_run("snake"),
                                         boss_run(1), boss_run(2), boss_run(3), boss_run(4), boss_run(5),
                                         BotRun{"rabbit",
                                                {"--mode", "campaign", "--wave", "15", "--bots", "3",
                                                 "--seed", "5"},
                                                32s,
                                                {Kind::speech_bubble}}),
                         testing::PrintToStringParamName());

/// The seed chooses the build, and so how much room its icons and touch buttons take.
struct OverlaysWithABuild : Overlays, testing::WithParamInterface<int> {};

INSTANTIATE_TEST_SUITE_P(Seeds, OverlaysWithABuild, testing::Values(1, 2));

TEST_P(OverlaysWithABuild, NoticesPlatesAndTypingFollowTheSameRules) {
    serve_dedicated({.mode = Mode::campaign, .seed = GetParam(), .first_wave = 19});
    client.restart({"--connect", address(), "--start"});
    client.wait_for_play();
    GameClient& ann = add_player("Ann");
    client.settings().net_graph = true;
    std::set<Kind> seen;
    const auto check_every_shape = [&](const std::string& name) {
        for (const WindowShape& shape : window_shapes) {
            resize(shape);
            client.wait(3 * client.frame_time);
            const std::string where = fmt::format("{}-{}x{}", name, shape.size.x, shape.size.y);
            overlay::Layout& layout = arrange();
            EXPECT_EQ(faults(layout), "") << where;
            EXPECT_TRUE(paints_inside_its_places(layout)) << where;
            for (const overlay::Placement& placed : layout.placements()) {
                seen.insert(placed.kind);
            }
            save_screenshot(where);
        }
    };

    client.app->profile().add_warning("settings.toml line 2: shake must be a whole number from 0 to 100");
    ann.control({ControlKind::pause});
    client.wait_for("VOTE");
    check_every_shape("vote");
    client.game_client().cast_ballot(true);
    client.wait_for("PAUSED");
    check_every_shape("paused-for-all");
    ann.control({ControlKind::resume});
    client.wait_for("VOTE");
    client.game_client().cast_ballot(true);
    client.wait_until([this] { return !client.game_client().lobby().paused; }, 10s);

    // Nobody moves or shoots, so both go down.
    client.wait_until([this] { return find(Kind::life_banner).has_value(); }, 2min);
    check_every_shape("life-lost");
    ann.say(std::string(max_chat_length, 'W'));
    client.press(SDL_SCANCODE_T);
    client.type("Run!");
    check_every_shape("typing");

    for (const Kind kind : {Kind::warning_toast, Kind::vote_plate, Kind::pause_plate, Kind::net_graph,
                            Kind::life_banner, Kind::chat_entry}) {
        EXPECT_TRUE(seen.contains(kind)) << "overlay " << static_cast<int>(kind) << " never came up";
    }
}

TEST_F(Overlays, TheLongestChatLineIsShownWholeAndClearOfTheHunter) {
    host({"--start", "--practice", "--window", "960x540"});
    client.wait_for_play();
    client.game_client().say(std::string(max_chat_length, 'W'));
    client.wait(1s);

    const std::optional<overlay::Placement> chat = find(Kind::chat);
    ASSERT_TRUE(chat);
    EXPECT_FALSE(overlap(chat->rect, never_hidden().front().expanded(40)));
    EXPECT_GE(std::ranges::count(client.text(), 'W'), static_cast<std::ptrdiff_t>(max_chat_length));
    save_screenshot("long-chat");
}

TEST_F(Overlays, ThePauseMenuAndItsPromptsAreNotPrintedOverTheDialogue) {
    for (const char* const window : {"480x270", "1280x720", "720x1280"}) {
        client.restart({"--start", "--mode", "campaign", "--practice", "--window", window});
        client.wait_until([this] { return client.app->screens().playing() && find(Kind::dialogue); });
        client.wait(500ms);
        client.pause();
        ASSERT_TRUE(client.shows("select"));

        const auto scale = static_cast<int>(client.app->display().scaling().text);
        for (const overlay::Placement& placed : arrange().placements()) {
            for (const ui::Shape& shape : client.app->gui().draw().shapes()) {
                const Rect rect = shape.clip ? intersection(shape.rect, *shape.clip) : shape.rect;
                EXPECT_FALSE(
                    overlap(placed.rect, {rect.x * scale, rect.y * scale, rect.w * scale, rect.h * scale}))
                    << window << ": overlay " << static_cast<int>(placed.kind);
            }
        }
        save_screenshot(fmt::format("paused-{}", window));
    }
}

TEST_F(Overlays, OnADesktopTheTouchControlsAreOnlyFaintOutlines) {
    client.restart({"--start", "--practice"});
    client.wait_for_play();
    client.frame();
    ASSERT_TRUE(client.shows("SHOT"));
    for (const ui::Shape& shape : client.app->gui().draw().shapes()) {
        if (const auto* const color = std::get_if<gfx::Color>(&shape.content)) {
            EXPECT_EQ(std::min(shape.rect.w, shape.rect.h), 1);
            EXPECT_LT(color->a, 100);
        }
    }
}

TEST_F(Overlays, TheSizesOfHudAndTextApplyAtOnceAndMenusStillTakeClicks) {
    client.restart({"--start", "--practice", "--mode", "defend", "--window", "1280x720"});
    client.wait_for_play();
    client.wait(500ms);
    const auto heights = [this] {
        client.frame();
        return std::pair(find(Kind::counter).value().rect.h, find(Kind::hint).value().rect.h);
    };
    const auto [counter, hint] = heights();
    const Vec2 view = client.app->renderer().panes().cameras().front().view_size();

    client.settings().hud_size = InterfaceSize::small;
    EXPECT_LT(heights().first, counter);
    EXPECT_EQ(heights().second, hint);
    client.settings().text_size = InterfaceSize::large;
    EXPECT_GT(heights().second, hint);
    EXPECT_EQ(client.app->renderer().panes().cameras().front().view_size(), view);

    client.pause();
    client.use_device(TestDevice::mouse);
    client.choose("resume");
    EXPECT_TRUE(client.app->screens().playing());
}

} // namespace
} // namespace buckshot::app
