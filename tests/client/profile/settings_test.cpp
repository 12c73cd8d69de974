// settings.toml: its versions, its bindings, and lines that people have edited.

#include "common/math/random.hpp"
#include "tests/client/profile/profile_fixture.hpp"

#include <utility>

namespace buckshot::profile {
namespace {

TEST_F(Profiles, ReadsSettingsVersion2) {
    scratch.write("settings.toml", sample("settings.toml", 2));
    EXPECT_EQ(start().settings(), version_2_settings());
    EXPECT_EQ(start().take_warnings(), Texts{});
}

TEST_F(Profiles, ReadsSettingsVersion3) {
    scratch.write("settings.toml", sample("settings.toml", 3));
    EXPECT_EQ(start().settings(), version_3_settings());
    EXPECT_EQ(start().take_warnings(), Texts{});
}

TEST_F(Profiles, Version2SettingsGainOnlyTheExtraPlayersWhoHaveChanged) {
    scratch.write("settings.toml", sample("settings.toml", 2));
    Profile profile = start();
    profile.settings() = version_3_settings();
    profile.save();
    profile.finish_saving();
    EXPECT_EQ(start().settings(), version_3_settings());
    EXPECT_EQ(start().take_warnings(), Texts{});
    EXPECT_FALSE(contains(scratch.read("settings.toml"), "player-3"));
    EXPECT_TRUE(scratch.read("settings.toml").ends_with("version = 4\n"));
}

TEST_F(Profiles, Version1SettingsAreLeftAloneUntilAChangeAndThenLoseNothing) {
    for (const char* name : {"settings.toml", "settings-campaign.toml"}) {
        scratch.write("settings.toml", sample(name));
        start().save();
        EXPECT_EQ(scratch.read("settings.toml"), sample(name));
        Profile profile = start();
        EXPECT_EQ(profile.settings(), sample_settings());
        profile.settings() = version_2_settings();
        profile.save();
        profile.finish_saving();
        EXPECT_EQ(start().settings(), version_2_settings());
        EXPECT_EQ(start().recent_servers().size(), 2U);
        EXPECT_EQ(start().take_warnings(), Texts{});
    }
}

TEST_F(Profiles, AChoiceIsReadInAnyCase) {
    write_settings("hud-size = 'LARGE'\nfire-mode = 'Toggle'");
    EXPECT_EQ(start().settings(),
              (Settings{.hud_size = InterfaceSize::large, .fire_mode = input::FireMode::toggle}));
}

TEST_F(Profiles, AHatIsStoredByItsNameAndReadInAnyCase) {
    write_settings("hat = 'Pink'");
    Profile profile = start();
    EXPECT_EQ(profile.settings().hat, 3);
    profile.settings().hat = 15;
    profile.save();
    profile.finish_saving();
    EXPECT_TRUE(contains(scratch.read("settings.toml"), R"(hat = "lilac")"));
}

TEST_F(Profiles, AnyBindingsComeBackAsTheyWereSaved) {
    Random random{4};
    Profile profile = start();
    for (int round = 0; round < 40; ++round) {
        for (int changes = 0; changes < 30; ++changes) {
            const input::Control control{static_cast<input::ControlType>(random.next_int(5)),
                                         random.next_int(random.chance(0.5F) ? 8 : 230)};
            profile.settings().bindings.bind(
                static_cast<Action>(random.next_int(input::bindable_actions.size())),
                input::slots[random.next_int(input::slots.size())], control);
        }
        profile.save();
        profile.finish_saving();
        ASSERT_EQ(start().settings(), profile.settings());
        ASSERT_EQ(start().take_warnings(), Texts{});
    }
}

TEST_F(Profiles, AnInvalidLineIsReportedKeepsItsDefaultAndSurvivesASave) {
    for (const std::string line : {"shake = 101",
                                   "shake = -1",
                                   "shaek = 5",
                                   R"(name = " ")",
                                   R"(name = "12345678901234567")",
                                   "net-graph = 1",
                                   R"(bindings.jump = ["J"])",
                                   R"(bindings.fire = ["Spcae"])",
                                   R"(bindings.fire = ["Escape"])",
                                   R"(bindings.fire = ["J", "J"])",
                                   R"(bindings.fire = ["J", "K", "L"])",
                                   "recent-servers = [1]",
                                   R"(hat = "tartan")",
                                   R"(player-2.hat = "tartan")",
                                   R"(player-3.name = "")",
                                   R"(player-5.name = "Eve")",
                                   "player-4 = 1",
                                   R"(hud-size = "huge")",
                                   "text-size = 2",
                                   "fire-mode = true",
                                   "game-speed = 49",
                                   "game-speed = 0.5",
                                   "move-dead-zone = 61",
                                   "monitor = 0",
                                   "frame-limit = 5",
                                   "frame-limit = -1",
                                   "window = 5",
                                   "window.x = 1\nwindow.y = 1\nwindow.width = 600",
                                   R"(bindings.pause = ["Escape"])"}) {
        write_settings("flash = 10\n" + line);
        Profile profile = start();
        EXPECT_TRUE(has_only_warning(profile.take_warnings(), "settings.toml line 2: ")) << line;
        EXPECT_EQ(profile.settings(), Settings{.flash = 10}) << line;
        profile.settings().flash = 20;
        profile.save();
        profile.finish_saving();
        EXPECT_NE(scratch.read("settings.toml").find(line), std::string::npos) << line;
    }
}

TEST_F(Profiles, HandWrittenBindingsMayBeShortAndTakeAnotherActionsDefault) {
    write_settings("bindings.reload = ['pad a', 'space']\nbindings.marker = ['Space']");
    Profile profile = start();
    const input::Bindings& bindings = profile.settings().bindings;
    EXPECT_EQ(bindings.at(Action::reload, BindingSlot::first), key(SDL_SCANCODE_SPACE));
    EXPECT_EQ(bindings.at(Action::reload, BindingSlot::pad), input::button(SDL_CONTROLLER_BUTTON_A));
    EXPECT_EQ(bindings.at(Action::fire, BindingSlot::second), input::Control{});
    EXPECT_TRUE(
        has_only_warning(profile.take_warnings(), R"(line 2: marker has "Space", which is bound twice)"));
}

TEST_F(Profiles, TheSkillAndTheCardsTakeNoControlThatAnOlderFileUses) {
    // This file leaves the ghost to fall back on E.
    write_settings("bindings.marker = ['Q', 'F', 'Pad RS']\nbindings.reload = ['1']");
    const input::Bindings bindings = start().settings().bindings;
    EXPECT_EQ(bindings.action_of(key(SDL_SCANCODE_E)), Action::ghost);
    EXPECT_EQ(bindings.action_of(key(SDL_SCANCODE_1)), Action::reload);
    EXPECT_EQ(bindings.action_of(input::button(SDL_CONTROLLER_BUTTON_RIGHTSTICK)), Action::map_ping);
    EXPECT_EQ(bindings.at(Action::skill, BindingSlot::first), key(SDL_SCANCODE_G));
    EXPECT_NE(bindings.at(Action::skill, BindingSlot::pad), input::Control{});
    EXPECT_EQ(bindings.at(Action::first_card, BindingSlot::first), key(SDL_SCANCODE_C));
}

TEST_F(Profiles, AnyTypedNameIsSanitisedAndSavedSafely) {
    for (const auto& [typed, kept] :
         std::vector<std::pair<std::string, std::string>>{{"\"\nshake = 0", "\"shake = 0"},
                                                          {"ЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖ", "ЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖ"},
                                                          {"\\\xFF'#", "\\'#"},
                                                          {" ", "Hunter"}}) {
        const TempDirectory fresh;
        Profile profile(fresh.path);
        profile.settings().name = typed;
        profile.add_score(solo, points(1, typed));
        profile.finish_saving();
        Profile again(fresh.path);
        EXPECT_EQ(again.settings(), Settings{.name = kept});
        EXPECT_EQ(again.scores(solo), HighScores{points(1, kept)});
        EXPECT_EQ(again.take_warnings(), Texts{});
    }
}

} // namespace
} // namespace buckshot::profile
