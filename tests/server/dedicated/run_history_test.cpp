#include "server/dedicated/run_history.hpp"
#include "tests/server/dedicated/console_fixture.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace buckshot::dedicated {
namespace {

struct History : ServerConsole {
    RunHistory history{fixture.server, files.path, [this](std::string_view line) { replies += line; },
                       [this] { return date; }};

    History() {
        fixture.on_tick = [this](Duration) { history.update(); };
    }

    std::vector<nlohmann::json> lines() {
        history.finish();
        std::vector<nlohmann::json> parsed;
        std::istringstream text(files.read("history.jsonl"));
        for (std::string line; std::getline(text, line);) {
            parsed.push_back(nlohmann::json::parse(line, nullptr, false));
        }
        return parsed;
    }
};

TEST_F(History, ARunIsOneLineAsInTheSample) {
    const Identity mary = Identity::generate();
    enter("Мэри \"M\"", mary);
    type("restart");
    fixture.run(2s);
    sim::World& world = fixture.edit_world();
    world.score = 1234;
    for (sim::Player& player : world.players) {
        player.kills = 5;
        player.revives = 2;
        player.points = 50;
    }
    world.outcome = Outcome::lost;
    fixture.run(1s);
    fixture.server.stop();

    auto expected = nlohmann::json::parse(sample("version-1/history.jsonl"));
    expected["run"] = fmt::format("{:016x}", static_cast<std::uint64_t>(fixture.server.match().run_id()));
    expected["players"][0]["key"] = to_string(mary.key());
    EXPECT_EQ(lines(), std::vector<nlohmann::json>(1, expected));
}

TEST_F(History, ARunThatIsRestartedOrLeftHasOnlyItsOwnPlayers) {
    Guest& ann = fixture.enter("Ann");
    Guest& bob = fixture.enter("Bob");
    type("restart");
    leave(ann);
    type("restart");
    leave(bob);
    const std::vector<nlohmann::json> runs = lines();
    ASSERT_EQ(runs.size(), 2U);
    EXPECT_EQ(runs[0]["outcome"], "running");
    EXPECT_EQ(runs[0]["players"].size(), 3U);
    EXPECT_EQ(runs[1]["players"].size(), 2U);
    EXPECT_EQ(runs[1]["players"][1]["name"], "Bob");
}

TEST_F(History, ALineThatWasCutShortSpoilsNoOtherAndAFullFileIsSetAside) {
    files.write("history.jsonl", "{\"version\":1,\"en");
    fixture.play();
    type("restart");
    EXPECT_EQ(lines().at(1)["mode"], "classic");
    std::filesystem::resize_file(files.path / "history.jsonl", RunHistory::max_file_bytes);
    type("restart");
    EXPECT_EQ(lines().size(), 1U);
    EXPECT_EQ(std::filesystem::file_size(files.path / "history.old.jsonl"), RunHistory::max_file_bytes);
}

TEST_F(History, AFailureIsLogged) {
    std::filesystem::create_directory(files.path / "history.jsonl");
    fixture.play();
    fixture.server.restart();
    history.finish();
    EXPECT_TRUE(contains(replies, "cannot add the run to the history"));
}

} // namespace
} // namespace buckshot::dedicated
