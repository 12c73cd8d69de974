#include "common/base/error.hpp"
#include "common/cli/report.hpp"
#include "server/dedicated/console.hpp"
#include "server/dedicated/console_log.hpp"
#include "tests/server/app/server_fixture.hpp"
#include "tests/server/dedicated/helpers.hpp"

#include <nlohmann/json.hpp>

#include <utility>

namespace buckshot::dedicated {
namespace {

using test::elsewhere;
using test::Guest;

struct ServerConsole : testing::Test {
    test::ServerFixture fixture{{.seed = 1, .bots = 1, .practice = true}};
    std::string replies;
    Console console{fixture.server, [this](std::string_view line) { replies += std::string(line) + '\n'; }};

    std::string type(const std::string& line) {
        console.feed(line + '\n');
        fixture.run(200ms);
        return std::exchange(replies, {});
    }
};

TEST_F(ServerConsole, HelpListsEveryCommandAndStatusListsEveryPlayer) {
    const std::string help = type("help");
    for (const char* command : {"status", "say", "kick", "ban", "unban", "mode", "restart", "quit"}) {
        EXPECT_TRUE(contains(help, std::string("  ") + command));
    }
    EXPECT_TRUE(type("status").starts_with("Spider Buckshot: classic, in the lobby, 0/8 players\n"));
    fixture.enter("Ann", "", elsewhere);
    type("restart");
    const std::string status = type("status");
    for (const char* words : {"wave 1, score 0, 1/8 players", "Ann  (10.0.0.7, ", "Bot  (bot)"}) {
        EXPECT_TRUE(contains(status, words));
    }
}

TEST_F(ServerConsole, SayModeRestartAndQuitTakeEffect) {
    const Guest& ann = fixture.enter("Ann");
    console.feed("  say при");
    EXPECT_EQ(type("вет {}\r"), "");
    EXPECT_EQ(chat_lines(ann, "привет {}"), 1);
    type("restart\nmode horde");
    EXPECT_EQ(ann.session.view().mode, Mode::classic);
    type("restart");
    EXPECT_EQ(ann.session.view().mode, Mode::horde);
    EXPECT_FALSE(console.quit_asked());
    type("quit");
    EXPECT_TRUE(console.quit_asked());
}

TEST_F(ServerConsole, AnInvalidCommandIsReportedAndChangesNothing) {
    for (const auto& [line, words] : std::vector<std::pair<std::string, std::string>>{
             {"dance", "unknown command \"dance\""},
             {"kick", "usage: kick PLAYER"},
             {"quit now", "usage: quit"},
             {"kick Nobody", "no person here"},
             {"kick Bot", "no person here"},
             {"ban 10.0.0.256", "no person here"},
             {"unban 10.0.0.1", "is not banned"},
             {"mode golf", "classic, campaign, horde"},
             {"restart", "nobody is here"},
             {"say " + std::string(121, 'a'), "at most 120"},
             {"quit" + std::string(5000, ' '), "at most 1024"}}) {
        EXPECT_TRUE(contains(type(line), words));
    }
    EXPECT_EQ(type(" \t"), "");
    EXPECT_FALSE(console.quit_asked());
    EXPECT_EQ(fixture.phase(), MatchPhase::waiting);
}

TEST_F(ServerConsole, KickMatchesAnIdBeforeANameAndFreesTheSlot) {
    const Guest& ann = fixture.enter("Ann Lee");
    const std::string number = std::to_string(static_cast<int>(ann.session.self()));
    const Guest& impostor = fixture.enter(number);
    type("kick " + number);
    EXPECT_TRUE(ended(ann, EndReason::kicked));
    EXPECT_TRUE(joined(impostor));
    const Guest& again = fixture.enter("Ann Lee");
    type("kick Ann Lee");
    EXPECT_TRUE(ended(again, EndReason::kicked));
    EXPECT_EQ(fixture.human_count(), 1);
}

TEST_F(ServerConsole, ABanKeepsAWholeAddressOutUntilItIsLifted) {
    const Guest& ann = fixture.enter("Ann");
    for (const auto& [banned, lifted] : {std::pair{"Eve", "Eve"}, {"10.0.0.7", "10.0.0.7"}}) {
        const Guest& eve = fixture.enter("Eve", "", elsewhere);
        const Guest& twin = fixture.enter("Twin", "", elsewhere);
        ASSERT_TRUE(joined(eve));
        EXPECT_EQ(type(std::string("ban ") + banned), "banned 10.0.0.7\n");
        EXPECT_TRUE(ended(eve, EndReason::banned));
        EXPECT_TRUE(ended(twin, EndReason::banned));
        EXPECT_TRUE(ended(fixture.enter("Eva", "", elsewhere), EndReason::banned));
        EXPECT_TRUE(contains(type("status"), "banned: 10.0.0.7"));
        EXPECT_EQ(type(std::string("unban ") + lifted), std::string("unbanned ") + lifted + '\n');
    }
    EXPECT_TRUE(joined(ann));
}

TEST(Addresses, AreReadAsPeopleTypeThem) {
    EXPECT_EQ(parse_endpoint(" 127.0.0.1 "), (Endpoint{"127.0.0.1", default_port}));
    EXPECT_EQ(parse_endpoint("localhost"), (Endpoint{"localhost", default_port}));
    EXPECT_EQ(parse_endpoint("my-host.example : 65535\r\n"), (Endpoint{"my-host.example", 65535}));
    for (const auto& [typed, words] : {std::pair{"127.0.0.1:99999", "port must be"},
                                       {"127.0.0.1:0", "port must be"},
                                       {"127.0.0.1:", "port must be"},
                                       {":27616", "empty"},
                                       {"127.0.0.256", "four numbers"},
                                       {"1.2.3.4.5", "four numbers"},
                                       {"127.1", "four numbers"},
                                       {"two words", "neither"},
                                       {"::1", "IPv6"},
                                       {"[::1]:27616", "IPv6"}}) {
        EXPECT_TRUE(contains(usage_error_of([text = typed] { parse_endpoint(text); }), words));
    }
    const std::vector<Ip> shown = reachable_addresses({});
    EXPECT_FALSE(shown.empty());
    EXPECT_EQ(std::ranges::count(shown, Ip{}), 0);
}

TEST(Json, EveryTypeOfValueIsWrittenAndTextIsEscaped) {
    const JsonObject report{{"text", std::string("é\"\\\n\xFF")},
                            {"none", Strings{}},
                            {"list", std::vector<JsonObject>{{{"seed", UINT64_MAX}, {"on", true}},
                                                             {{"ms", 0.25}, {"lost", std::nan("")}}}}};
    EXPECT_EQ(format_json(report), R"({
  "text": "é\"\\\n�",
  "none": [],
  "list": [
    {
      "seed": 18446744073709551615,
      "on": true
    },
    {
      "ms": 0.25,
      "lost": null
    }
  ]
}
)");
}

TEST(ConsoleLog, KeepsLinesForASlowReaderAndCountsThoseThatDoNotFit) {
    std::string read;
    std::size_t bytes_per_write = 0;
    ConsoleLog log([&](std::string_view text) {
        read += text.substr(0, bytes_per_write);
        return std::min(text.size(), bytes_per_write);
    });
    constexpr std::size_t line_bytes = 1024;
    const std::string line(line_bytes - std::size("2026-01-01 00:00:00 "), 'x');
    for (std::size_t count = 0; count < ConsoleLog::max_backlog_bytes / line_bytes + 5; ++count) {
        log.write(line);
    }
    bytes_per_write = 100'000;
    log.flush();
    log.flush();
    log.flush();
    log.write("{} again");
    const std::string after = read.substr(ConsoleLog::max_backlog_bytes);
    EXPECT_TRUE(contains(after, " 5 lines were lost"));
    EXPECT_TRUE(after.ends_with(" {} again\n"));
    EXPECT_EQ(std::ranges::count(after, '\n'), 2);
}

} // namespace
} // namespace buckshot::dedicated
