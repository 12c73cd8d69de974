// Every screen at every phone size. Set BUCKSHOT_SCREENSHOTS to a directory to get a picture of each.

#include "client/screens/core/run_widgets.hpp"
#include "client/screens/story/story.hpp"
#include "tests/e2e/client/client_with_save.hpp"
#include "tests/e2e/client/coop_fixture.hpp"
#include "tests/e2e/client/phone_rules.hpp"

#include <fmt/format.h>

#include <set>
#include <utility>

namespace buckshot::app {
namespace {

std::string long_name(int number) {
    return fmt::format("Bartholomew Jr{:02}", number);
}

struct Phone : CoOp {
    Phone() {
        client.device = TestDevice::touch;
        client.settings().story_seen = true;
    }

    void turn_to(const PhoneShape& shape) {
        SDL_SetWindowSize(client.app->window().handle(), shape.size.x, shape.size.y);
        client.app->set_min_touch_target(shape.min_target);
        // Time all but stands still, so that the screen is the same one at every size.
        const Duration frame_time = std::exchange(client.frame_time, 100us);
        client.wait(2 * client.frame_time);
        client.frame_time = frame_time;
    }

    /// Checks the screen at every size. The widget `main` must be in view without scrolling.
    void check(const std::string& screen, std::string_view main = "") {
        const ui::Gui& gui = client.app->gui();
        for (const PhoneShape& shape : phone_shapes) {
            turn_to(shape);
            ASSERT_EQ(client.app->canvas().size(), shape.size);
            EXPECT_EQ(layout_faults(gui), "") << screen << " at " << shape.name();
            EXPECT_TRUE(main.empty() || in_view(main)) << screen << " at " << shape.name();
            if (const char* directory = SDL_getenv("BUCKSHOT_SCREENSHOTS")) {
                client.app->draw();
                client.app->canvas().save_screenshot(
                    fmt::format("{}/{}.{}.png", directory, screen, shape.name()));
            }
        }
        turn_to(phone_shapes[0]);
    }

    /// Opens a screen, checks it, and closes it.
    void visit(const std::string& screen, const route::Route& route, std::string_view main = "back") {
        ScreenStack& stack = client.app->screens().stack();
        const std::size_t depth = stack.size();
        stack.open(route);
        client.wait(100ms);
        check(screen, main);
        stack.close_down_to(depth);
        client.frame();
    }

    [[nodiscard]] bool in_view(std::string_view id) const {
        const ui::Gui& gui = client.app->gui();
        const auto widget = std::ranges::find(gui.widgets(), id, &ui::Widget::id);
        return widget != gui.widgets().end() &&
               gfx::intersection(widget->viewport.value_or(gui.bounds()), widget->rect) == widget->rect;
    }
    [[nodiscard]] int scrolled() const { return client.app->gui().state().scroller.offset(); }
    [[nodiscard]] Vec2 centre_of(std::string_view id) const {
        return gfx::to_vec(ui::widget_rect(client.app->gui(), id).centre());
    }

    /// Slides a finger by `offset` over ten frames, and rests it there before lifting it.
    void drag(Vec2 from, Vec2 offset, Duration rest = 200ms) {
        client.finger(SDL_FINGERDOWN, 1, from);
        client.frame();
        for (int step = 1; step <= 10; ++step) {
            client.finger(SDL_FINGERMOTION, 1, from + offset * static_cast<float>(step) / 10);
            client.frame();
        }
        client.wait(rest);
        client.finger(SDL_FINGERUP, 1, from + offset);
        client.frame();
    }

    /// Opens a screen at a size where it scrolls.
    void open_at(const PhoneShape& shape, const route::Route& route) {
        turn_to(shape);
        client.app->screens().stack().open(route);
        client.wait(100ms);
        ASSERT_GT(client.app->gui().state().scroller.max_offset(), 0);
    }

    void store_saves(int count, int bots = 0) {
        Checkpoint point{.difficulty = Difficulty::hard, .wave = 14, .score = 123456, .lives = 2};
        point.players = {
            {.name = "Hunter", .hp = 1, .coins = 200}, {.name = long_name(1)}, {.name = long_name(2)}};
        point.companion = CompanionState::dead;
        for (const Upgrade upgrade : enum_values<Upgrade>()) {
            point.players[0].build.upgrades[upgrade] = def(upgrade).max_level > 2 ? 2 : 1;
        }
        storage::Warnings warnings;
        for (int id = 1; id <= count; ++id) {
            server::SaveDirectory(client.data.path, SaveKind::solo)
                .store({.id = static_cast<RunId>(id), .bots = bots, .recovery = point}, warnings);
        }
        client.restart();
        turn_to(phone_shapes[0]);
    }

    void fill_the_game() {
        for (int number = 1; number < tuning::max_players; ++number) {
            add_player(long_name(number));
        }
        others.front().say(
            "Is everybody here? Then let us go and find that tower before the rabbit gets any later.");
        client.wait(300ms);
    }
};

TEST_F(Phone, TheMenusFit) {
    check("title", "start");
    store_saves(6);
    profile::Profile& profile = client.app->profile();
    for (int rank = 0; rank < 10; ++rank) {
        profile.add_score({"campaign", false}, {.name = long_name(rank),
                                                .score = 1234567U - static_cast<unsigned>(rank),
                                                .wave = 20,
                                                .date = "2026-12-28",
                                                .difficulty = Difficulty::normal,
                                                .won = rank == 0,
                                                .retried = rank == 1,
                                                .speed = rank < 3 ? 50 : 100,
                                                .loadout = Loadout{Hunter::poacher, Gun::blunderbuss},
                                                .loop = rank == 2 ? 12 : 0});
        profile.remember_server(fmt::format("192.168.100.{}:27015", 100 + rank));
    }
    profile.unlock(Achievement::queen, "2026-12-28");
    check("title-saved", "continue");
    visit("difficulty", route::Prepare{{.mode = Mode::campaign}});
    visit("horde", route::Prepare{{.mode = Mode::horde}});
    visit("loadout", route::ChooseLoadout{});
    SessionManager& sessions = client.app->sessions();
    visit("peril", solo_rules(sessions, {Mode::campaign, Difficulty::hard, {max_peril}}), "begin");
    visit("daily", solo_rules(sessions, {.mode = Mode::campaign, .stakes = {.daily = Day{20819}}}), "begin");
    visit("saves", route::Saves{});
    visit("scores", route::HighScores{Mode::campaign, false, 2});
    visit("achievements", route::Achievements{});
    visit("credits", route::Credits{});
    visit("options", route::Options{});
    visit("bindings", route::Bindings{});
    visit("coop", route::Coop{});
    visit("join", route::Join{}, "join");
    visit("host", route::Host{}, "host");
    visit("confirm",
          route::Confirm{.title = "THE KEY HAS CHANGED",
                         .consequence =
                             "Its host may have lost its files.\nAsk the host if this is their new key:",
                         .yes_label = "TRUST IT AND JOIN",
                         .to_check = fingerprint(Identity::generate().key())},
          "yes");
    profile.add_warning(
        "settings.toml cannot be read, so the game starts with the default settings and leaves it as it is.");
    client.wait(100ms);
    EXPECT_TRUE(client.shows("settings.toml"));
    check("warning");
}

TEST_F(Phone, EveryOptionFitsWithItsHelp) {
    turn_to(phone_shapes[0]);
    client.choose("options");
    for (const std::string page : {"general", "sight", "hands", "display"}) {
        client.choose(page);
        do {
            check("options-" + page + "-" + client.app->gui().focused(), "back");
            client.press(SDL_SCANCODE_DOWN);
        } while (client.app->gui().focused() != page && !HasFailure());
    }
}

TEST_F(Phone, TheOnScreenKeyboardFits) {
    client.plug_in_pad();
    client.choose("options");
    client.choose("name");
    check("keyboard", "done");
}

TEST_F(Phone, TheLanSearchFits) {
    serve({}, "secret");
    client.restart({"--port", std::to_string(port)});
    turn_to(phone_shapes[0]);
    client.choose("coop");
    client.choose("search_the_lan");
    client.wait_for("The Hollow");
    check("lan", address());
}

TEST_F(Phone, TheStoryFits) {
    const input::Controls controls;
    turn_to(phone_shapes[0]);
    client.choose("story");
    for (int slide = 1; slide <= 4; ++slide) {
        client.wait(1500ms);
        check(fmt::format("opening-{}", slide), "next");
        client.choose("next");
    }
    client.app->screens().stack().push(ending_screen(client.app->screens().stack(), controls, false));
    client.wait(2s);
    for (int slide = 1; slide <= 4; ++slide) {
        client.wait(2s);
        check(fmt::format("ending-{}", slide), "next");
        client.choose("next");
    }
}

TEST_F(Phone, TheMarketFits) {
    store_saves(1);
    client.choose("continue");
    client.choose("save_1");
    client.wait_until([this] { return client.app->screens().shopping(); });
    client.wait(1500ms);
    EXPECT_TRUE(client.shows("RABBIT"));
    check("market", "done");
    client.choose("recovery");
    check("market-described", "done");
    visit("market-paused", route::Pause{}, "resume");
    client.wait(PressGuard::idle_time + 100ms);
    client.choose("done");
    client.wait_for_play();
    client.wait(1500ms);
    check("play");
    visit("pause-solo", route::Pause{}, "resume");
}

TEST_F(Phone, ATeamsMarketFits) {
    store_saves(1, tuning::max_players - 1);
    client.choose("continue");
    client.choose("save_1");
    client.wait_for("/16 READY", 20s);
    client.wait(500ms);
    check("market-team", "done");
}

TEST_F(Phone, ASoloGameOverFits) {
    client.restart({"--start", "--wave", "30", "--name", long_name(0)});
    client.wait_for_game_over();
    check("game-over-solo", "restart");
}

TEST_F(Phone, AHostsScreensFit) {
    host({"--mode", "campaign", "--practice", "--name", long_name(0)});
    client.wait(300ms);
    check("lobby-alone", "ready");
    fill_the_game();
    check("lobby", "ready");
    visit("team", route::Team{});
    visit("teammate", route::Teammate{others.front().self()});
    visit("hat", route::Hat{});
    visit("invite", route::Invite{});
    visit("addresses", route::Addresses{});
    client.game_client().control({ControlKind::ban, others.back().self()});
    client.wait(300ms);
    visit("bans", route::Bans{});
    client.game_client().control({ControlKind::force_start});
    client.wait(300ms);
    check("lobby-starting");
    client.wait_for_play();
    client.wait(1500ms);
    check("play-team");
    client.game_client().control({ControlKind::pause});
    client.wait_for("PAUSED");
    check("pause-plate");
    visit("pause-host", route::Pause{}, "resume");
    client.app->set_system_keyboard(true);
    visit("chat", route::Chat{}, "");
}

TEST_F(Phone, AGuestsScreensFit) {
    dedicated.emplace(
        MatchSettings{.seed = 5, .first_wave = 60},
        ListenSettings{
            .name = "The Hollow", .bind = loopback_ip, .port = 0, .max_players = tuning::max_players},
        server::Bans{}, server::no_log, server_identity);
    port = dedicated->listen(udp_network());
    client.restart({"--connect", address(), "--name", long_name(0)});
    client.wait_for("READY");
    fill_the_game();
    check("lobby-guest", "ready");
    client.choose("ready");
    for (GameClient& other : others) {
        other.set_ready(true);
    }
    client.wait_for_play();
    others.front().control({ControlKind::kick, others.back().self()});
    client.wait_for("VOTE");
    check("vote-plate");
    visit("vote", route::Pause{}, "vote_yes");
    client.wait_for_game_over();
    check("game-over", "restart");
}

TEST_F(Phone, TheConnectionScreensFit) {
    serve();
    server_frozen = true;
    client.restart({"--connect", address()});
    client.wait_for("JOINING");
    check("joining", "back");
}

TEST_F(Phone, AFingerScrollsWithoutPressingWhatIsUnderIt) {
    open_at(phone_shapes[0], route::Bindings{});
    drag(centre_of("right_1"), {0, -60});
    EXPECT_NEAR(scrolled(), 60, 1);
    EXPECT_FALSE(client.shows("Press a"));
    client.wait(300ms);
    EXPECT_NEAR(scrolled(), 60, 1);
    client.choose("right_1");
    EXPECT_TRUE(client.shows("for RIGHT"));
}

TEST_F(Phone, AFlickCoastsOn) {
    open_at(phone_shapes[0], route::Bindings{});
    drag(centre_of("right_1"), {0, -40}, 0s);
    client.wait(1s);
    EXPECT_GT(scrolled(), 60);
}

TEST_F(Phone, ARowBehindTheFooterTakesNoTap) {
    open_at({{750, 300}, 44}, route::Options{});
    client.choose("hands");
    const profile::Settings before = client.settings();
    const ui::Rect hidden = ui::widget_rect(client.app->gui(), "touch_controls");
    const int under_footer = client.app->gui().state().scroller.viewport().bottom() + 4;
    ASSERT_TRUE(hidden.contains({hidden.x, under_footer}));
    drag(gfx::to_vec({hidden.right() - 100, under_footer}), {});
    EXPECT_EQ(client.settings(), before);
}

TEST_F(Phone, ASliderDragsSidewaysAndScrollsUpward) {
    open_at({{750, 300}, 44}, route::Options{});
    client.settings().music_volume = 100;
    const ui::Rect row = ui::widget_rect(client.app->gui(), "music");
    drag(gfx::to_vec({row.right() - 100, row.centre().y}), {2, -30});
    EXPECT_NEAR(scrolled(), 30, 1);
    EXPECT_EQ(client.settings().music_volume, 100);
    drag(gfx::to_vec({row.right() - 100, row.centre().y - 30}), {-60, 8});
    EXPECT_NEAR(scrolled(), 30, 1);
    EXPECT_EQ(client.settings().music_volume, 0);
}

TEST_F(Phone, TheWheelScrolls) {
    open_at(phone_shapes[0], route::Bindings{});
    for (const auto& [notches, offset] : {std::pair{-2, 48}, {1, 24}, {9, 0}}) {
        SDL_Event event{.wheel = {.type = SDL_MOUSEWHEEL, .y = notches}};
        SDL_PushEvent(&event);
        client.wait(100ms);
        EXPECT_EQ(scrolled(), offset);
    }
}

TEST_F(Phone, ThePanelFollowsTheFocusThroughBothColumns) {
    open_at({{750, 300}, 44}, route::Options{});
    client.plug_in_pad();
    std::set<std::string> visited;
    for (int press = 0; press < 16; ++press) {
        if (press % 2 == 0) {
            client.press(SDL_SCANCODE_DOWN);
        } else {
            client.pad->press(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
            client.wait(3 * client.frame_time);
        }
        EXPECT_TRUE(in_view(client.app->gui().focused())) << client.app->gui().focused();
        visited.insert(client.app->gui().focused());
    }
    for (const char* id : {"general", "name", "effects", "music", "network_graph", "back"}) {
        EXPECT_TRUE(visited.contains(id)) << id;
    }
}

TEST_F(Phone, ArrowKeysScrollRowsThatTakeNoFocus) {
    // The outsize target pushes the table's last rows out of view.
    open_at({{480, 270}, 70}, route::HighScores{});
    int furthest = 0;
    for (int press = 0; press < 4; ++press) {
        client.press(SDL_SCANCODE_DOWN);
        furthest = std::max(furthest, scrolled());
    }
    EXPECT_EQ(furthest, client.app->gui().state().scroller.max_offset());
}

TEST_F(Phone, TheSystemKeyboardEditsAFieldThatWasTouched) {
    ui::MenuReader& reader = client.app->flushed_menu_reader();
    reader.set_system_keyboard(true);
    turn_to(phone_shapes[0]);
    client.choose("options");
    for (const auto& [text, command] :
         {std::pair{"Ann", ui::UiCommand::confirm}, {"Bo", ui::UiCommand::back}}) {
        client.choose("name");
        EXPECT_FALSE(client.shows("SHIFT"));
        reader.push(ui::EditKey::clear);
        reader.push(std::string(text));
        ui::set_clipboard_text("pasted");
        client.press(SDL_SCANCODE_V, KMOD_LCTRL);
        reader.push(command);
        client.wait(100ms);
        EXPECT_EQ(client.app->sessions().player_name(), "Ann");
        EXPECT_TRUE(client.shows("OPTIONS"));
    }
    client.plug_in_pad();
    client.choose("name");
    EXPECT_TRUE(client.shows("SHIFT"));
}

TEST_F(Phone, TheTouchControlsWorkWhereTheyAreDrawn) {
    client.restart({"--start", "--practice"});
    client.wait_for_play();
    turn_to(phone_shapes[0]);
    const input::TouchLayout layout = input::touch_layout({270, 480}, {33});
    const Vec2 start = client.player().position;
    drag(layout.stick.centre(), {0, -30});
    EXPECT_LT(client.player().position.y, start.y - 10);
    drag(layout.pause.centre(), {});
    EXPECT_TRUE(client.shows("PAUSED"));
}

TEST_F(Phone, MonstersAreSentForTheWholeOfATallScreen) {
    client.restart({"--start", "--practice", "--mode", "horde"});
    client.wait_for_play();
    turn_to({{375, 667}, 44});
    client.wait(1s);
    const Aabb camera = client.app->renderer().camera();
    for (const float edge : {camera.min.y, camera.max.y}) {
        EXPECT_TRUE(std::ranges::any_of(client.view().entities, [&](const EntityView& entity) {
            return std::abs(entity.position.y - edge) < 60;
        }));
    }
}

} // namespace
} // namespace buckshot::app
