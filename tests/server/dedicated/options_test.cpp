#include "server/dedicated/options.hpp"
#include "tests/server/dedicated/helpers.hpp"

#include <fmt/format.h>
#include <pwd.h>

#include <tuple>

namespace buckshot::dedicated {
namespace {

struct ServerFiles : testing::Test {
    TempDirectory files;

    ServerOptions configured(const std::string& text, Strings flags = {}) const {
        files.write("server.toml", text);
        flags.insert(flags.end(), {"--config", files.path / "server.toml"});
        return read_options(flags).value();
    }
};

TEST_F(ServerFiles, TheConfigurationFileSetsOptionsAndFlagsOverrideIt) {
    const ServerOptions options =
        configured("\xEF\xBB\xBFname = \"Лес\"\r\nmode = \"horde\"\r\npopulation = 50\r\n"
                   "practice = true\r\nmax-players = 4\r\nport = 1\r\nquit-after = 1.5\r\n",
                   {"--port", "2", "--seed=18446744073709551615"});
    EXPECT_EQ(options.match,
              (MatchSettings{.mode = Mode::horde, .seed = UINT64_MAX, .practice = true, .population = 50}));
    EXPECT_EQ(options.listen.name, "Лес");
    EXPECT_EQ(options.listen.max_players, 4);
    EXPECT_EQ(options.listen.port, 2);
    EXPECT_EQ(options.quit_after, 1.5);
    EXPECT_FALSE(configured("practice = true", {"--practice=false"}).match.practice);
}

TEST_F(ServerFiles, PerilAndTheDailyHuntImplyTheCampaign) {
    EXPECT_EQ(configured("peril = 5\nhunter = \"Witch\"", {"--gun", "long"}).match,
              (MatchSettings{.mode = Mode::campaign,
                             .difficulty = Difficulty::hard,
                             .stakes = {5},
                             .bot_loadout = {Hunter::witch, Gun::long_gun}}));
    const MatchSettings daily = configured("", {"--daily"}).match;
    EXPECT_TRUE(daily.mode == Mode::campaign && daily.stakes.daily);
    EXPECT_EQ(configured("daily = true", {"--daily=false"}).match, MatchSettings{});
    for (const Strings& flags : std::vector<Strings>{{"--peril", "11"},
                                                     {"--hunter", "king"},
                                                     {"--gun", ""},
                                                     {"--peril", "1", "--difficulty", "easy"},
                                                     {"--daily", "--seed", "1"},
                                                     {"--daily", "--peril", "1"},
                                                     {"--daily", "--mode", "horde"}}) {
        EXPECT_THROW(configured("", flags), UsageError) << flags[0];
    }
}

TEST_F(ServerFiles, EveryKeyOfTheSampleConfigurationShowsItsDefault) {
    std::string text = contents_of(BUCKSHOT_SOURCE_DIR "/assets/packaging/server.toml");
    for (std::size_t at = 0; (at = text.find("\n#", at + 1)) != std::string::npos;) {
        text.erase(at + 1, std::isalpha(text[at + 2]) != 0 ? 1 : 0);
    }
    ASSERT_TRUE(contains(text, "\nport = "));
    const ServerOptions options = configured(text);
    const ListenSettings defaults;
    EXPECT_EQ(options.match, MatchSettings{});
    EXPECT_EQ(options.rules, server::ServerRules{});
    EXPECT_EQ(
        std::tie(options.listen.name, options.listen.port, options.listen.bind, options.listen.max_players),
        std::tie(defaults.name, defaults.port, defaults.bind, defaults.max_players));
    EXPECT_EQ(std::tie(options.listen.internet, options.listen.stun_servers),
              std::tie(defaults.internet, defaults.stun_servers));
}

TEST_F(ServerFiles, AMistakeInTheConfigurationIsRefusedWithItsLine) {
    EXPECT_TRUE(
        contains(usage_error_of([&] { configured("max-palyers = 4"); }), "did you mean \"max-players\""));
    for (const char* line : {"max-players = 17", "port = [1]", "practice = 1", "name = \"\"", "name = \"  \"",
                             "config = \"server.toml\"", "[server]", "port =", "bots = 2"}) {
        EXPECT_TRUE(contains(usage_error_of([&] { configured(std::string("bots = 1\n") + line); }),
                             "server.toml line 2"));
    }
    EXPECT_TRUE(contains(usage_error_of([&] { read_options(Strings{"--config", files.path / "none"}); }),
                         "cannot read"));
}

TEST(Flags, TheErrorForAWrongValueNamesItsFlag) {
    const std::string too_long(65, 'x');
    for (const auto& [flag, values] :
         std::vector<std::pair<std::string, Strings>>{{"--port", {"-1", "65536", "80x", "", "1e3"}},
                                                      {"--max-players", {"0", "17"}},
                                                      {"--bots", {"17", "two"}},
                                                      {"--wave", {"0", "1000"}},
                                                      {"--population", {"0", "10001", "5"}},
                                                      {"--seed", {"-1", "18446744073709551616"}},
                                                      {"--simulate", {"nan", "inf", "-1", "1s"}},
                                                      {"--bind", {"example", "fe80::1", "1.2.3"}},
                                                      {"--name", {"", " ", "a\nb", "\xFF", too_long}},
                                                      {"--password", {too_long}},
                                                      {"--data-dir", {""}},
                                                      {"--rotation", {"golf", "horde,,snake"}},
                                                      {"--idle-kick", {"-1", "soon", ""}},
                                                      {"--motd", {"a\nb", std::string(121, 'x')}},
                                                      {"--command", {"", " ", "status\nquit"}},
                                                      {"--fly", {"high"}}}) {
        for (const std::string& value : values) {
            const Strings arguments{flag, value};
            const std::string message = usage_error_of([&] { read_options(arguments); });
            EXPECT_TRUE(contains(message, flag)) << value;
            EXPECT_FALSE(contains(message, "xxxx")) << "a password is never quoted";
        }
    }
}

TEST_F(ServerFiles, TextThatLooksLikeANumberIsTakenAsTyped) {
    for (const std::string typed :
         {"1234", "12.50", "1_000", "+5", "0xFF", "1e3", "-0", "true", "12:30:00.50"}) {
        const ServerOptions options =
            configured(fmt::format("\xEF\xBB\xBFpassword={0} # Note\r\nname = {0}", typed));
        EXPECT_EQ(options.listen.password, typed);
        EXPECT_EQ(options.listen.name, typed);
        EXPECT_EQ(configured("data-dir = " + typed + "\r\n").data_dir, typed);
    }
    EXPECT_EQ(configured("password = \"a = #1 \" # Note").listen.password, "a = #1 ");
    EXPECT_EQ(configured("port = 27_000").listen.port, 27'000);
}

TEST_F(ServerFiles, ANamedValueMayBeInAnyCase) {
    const ServerOptions options =
        configured("mode = \"Horde\"\ndifficulty = \"HARD\"\nbind = \"LocalHost\"", {"--practice=True"});
    EXPECT_EQ(options.match,
              (MatchSettings{.mode = Mode::horde, .difficulty = Difficulty::hard, .practice = true}));
    EXPECT_EQ(options.listen.bind, loopback_ip);
}

TEST_F(ServerFiles, ATildeIsTheHomeDirectoryInEveryPath) {
    const passwd& user = *getpwuid(getuid());
    const std::filesystem::path home = std::getenv("HOME") != nullptr ? std::getenv("HOME") : user.pw_dir;
    const ServerOptions options = configured("data-dir = \"~/spiders\"", {"--report=~//a/~"});
    EXPECT_EQ(options.data_dir, home / "spiders");
    EXPECT_EQ(options.report, home / "a/~");
    EXPECT_EQ(configured("data-dir = \"~\"").data_dir, home / "");
    const std::filesystem::path own = user.pw_dir;
    EXPECT_EQ(configured("data-dir = \"~" + std::string(user.pw_name) + "/a\"").data_dir, own / "a");
    EXPECT_EQ(configured("data-dir = \"~no such user/a\"").data_dir, "~no such user/a");
}

TEST_F(ServerFiles, AnEmptyValueDoesNotSwallowTheNextFlag) {
    const ServerOptions options = configured("password = \"sesame\"", {"--password=", "--practice"});
    EXPECT_EQ(options.listen.password, "");
    EXPECT_TRUE(options.match.practice);
    for (const auto& [arguments, words] :
         {std::pair{Strings{"--password", "--practice"}, "--password: expected a value before --practice"},
          {{"--password", "--port=5"}, "--password: expected a value before --port"},
          {{"--data-dir=", "--practice"}, "--data-dir: expected a path"}}) {
        EXPECT_TRUE(contains(usage_error_of([&given = arguments] { read_options(given); }), words));
    }
    EXPECT_EQ(configured("", {"--password=--practice"}).listen.password, "--practice");
    EXPECT_EQ(configured("", {"--password", "--moss="}).listen.password, "--moss=");
}

TEST_F(ServerFiles, TheRulesAreKeysAndFlags) {
    const server::ServerRules expected{"Be kind", true, {Mode::horde, Mode::snake}, true, 5min};
    EXPECT_EQ(configured("motd = \"Be kind\"\nallow-list = true\nrotation = [\"Horde\", \"snake\"]\n"
                         "lock-mode = true\nidle-kick = 300")
                  .rules,
              expected);
    EXPECT_EQ(configured("rotation = \"defend\"", {"--motd", "Be kind", "--allow-list", "--rotation",
                                                   "horde, snake", "--lock-mode", "--idle-kick", "5m"})
                  .rules,
              expected);
}

TEST_F(ServerFiles, ContinueWarnsOfTheFlagsThatItOverrules) {
    files.write("recovery.toml", sample("version-1/recovery.toml"));
    const auto warnings_with = [this](const std::string& flag) {
        return configured("continue = true", {"--data-dir", files.path, flag}).warnings;
    };
    EXPECT_TRUE(has_only_warning(warnings_with("--mode=classic"), "--mode classic is ignored"));
    EXPECT_TRUE(
        has_only_warning(warnings_with("--difficulty=normal"), "on hard, so --difficulty normal is ignored"));
    EXPECT_TRUE(has_only_warning(warnings_with("--seed=1"), "--seed 1 is ignored"));
    EXPECT_EQ(warnings_with("--mode=campaign"), Strings{});
    EXPECT_EQ(warnings_with("--difficulty=hard"), Strings{});
}

} // namespace
} // namespace buckshot::dedicated
