#include "server/dedicated/command_socket.hpp"
#include "tests/server/dedicated/console_fixture.hpp"

namespace buckshot::dedicated {
namespace {

struct SentCommand : ServerConsole {
    std::filesystem::path data_dir = files.path / "data";
    std::optional<CommandSocket> socket{std::in_place, data_dir, loopback_ip, 1000};

    [[nodiscard]] CommandCall call(const std::string& command, Strings flags = {}) const {
        flags.insert(flags.end(), {"--data-dir", data_dir, "--command", command});
        return CommandCall(read_options(flags).value());
    }

    CommandAnswer answer_to(CommandCall call) {
        for (int round = 0; round < 1000; ++round) {
            if (const std::optional<CommandAnswer> answer = call.poll(0s)) {
                return *answer;
            }
            socket->update(console, fixture.now);
            admission.finish();
        }
        throw std::runtime_error("no answer");
    }

    [[nodiscard]] std::string failure_of(const Strings& flags) const {
        try {
            std::ignore = call("status", flags);
        } catch (const RuntimeError& error) {
            return error.what();
        }
        return "";
    }

    [[nodiscard]] std::filesystem::path socket_file() const {
        return data_dir / "console-127.0.0.1-1000.sock";
    }
};

TEST_F(SentCommand, GetsItsAnswerOrItsErrorAndAChangeIsLogged) {
    EXPECT_EQ(answer_to(call("ban 10.0.0.7")).lines, Strings{"banned 10.0.0.7"});
    EXPECT_TRUE(contains(files.read("bans.toml"), "10.0.0.7"));
    EXPECT_EQ(answer_to(call("bans")).error, "");
    EXPECT_TRUE(contains(answer_to(call("dance")).error, "unknown command"));
    EXPECT_EQ(replies, "command: ban 10.0.0.7\n");
}

TEST_F(SentCommand, TheSocketIsItsOwnersAloneAndGoesWithTheServer) {
    using std::filesystem::perms;
    EXPECT_EQ(std::filesystem::status(socket_file()).permissions(), perms::owner_read | perms::owner_write);
    EXPECT_EQ(std::filesystem::status(data_dir).permissions(), perms::owner_all);
    socket.reset();
    EXPECT_TRUE(std::filesystem::is_empty(data_dir));
    EXPECT_TRUE(contains(failure_of({}), "no server is running on"));
}

TEST_F(SentCommand, WorksInADirectoryWhosePathIsTooLongForASocket) {
    data_dir /= std::string(200, 'x');
    socket.emplace(data_dir, loopback_ip, 1000);
    EXPECT_EQ(answer_to(call("bans")).lines, Strings{"0 bans in force"});
}

TEST_F(SentCommand, APortAndThenAnAddressChooseAmongServers) {
    EXPECT_TRUE(contains(failure_of({"--port=1001"}), ": 127.0.0.1:1000"));
    const CommandSocket other_port(data_dir, loopback_ip, 1001);
    EXPECT_TRUE(contains(failure_of({}), "127.0.0.1:1000, 127.0.0.1:1001"));
    EXPECT_EQ(answer_to(call("bans", {"--port=1000"})).error, "");
    const CommandSocket other_address(data_dir, Ip::v4(loopback_ip.v4_bits() + 1), 1000);
    EXPECT_TRUE(contains(failure_of({"--port=1000"}), "choose a server"));
    EXPECT_EQ(answer_to(call("bans", {"--port=1000", "--bind=127.0.0.1"})).error, "");
    EXPECT_THROW(CommandSocket(data_dir, loopback_ip, 1000), RuntimeError);
}

TEST_F(SentCommand, ReloadAppliesTheCallersFile) {
    files.write("other.toml",
                "name = \"Лес\"\ncontinue = true\n#" + std::string(storage::max_file_bytes - 100, '"'));
    EXPECT_EQ(answer_to(call("reload", {"--config", files.path / "other.toml"})).error, "");
    EXPECT_EQ(fixture.server.status().name, "Лес");
}

TEST_F(SentCommand, TheLongestAnswerArrivesWhole) {
    const server::Ban ban{IpRange{}, key_of(1), "Eve", std::string(server::Ban::max_reason_length, '"')};
    admission.bans().stored().edit([ban](auto& all) { all.assign(server::Bans::max_count, ban); });
    EXPECT_EQ(answer_to(call("bans")).lines.size(), server::Bans::max_count + 1);
}

TEST_F(SentCommand, CallersThatStallOrSendNonsenseAreDropped) {
    for (std::string request : {"status\n", "[]", "{\"command\":1}", "{\"command\":\"quit\",\"config\":2}"}) {
        LocalStream stream = LocalStream::connect(socket_file()).value();
        stream.send(request);
        stream.finish_sending();
        socket->update(console, fixture.now);
        std::string answer;
        EXPECT_TRUE(stream.receive(answer, 1000));
        EXPECT_TRUE(contains(answer, "not one that --command sends"));
    }
    std::vector<LocalStream> silent;
    while (silent.size() < CommandSocket::max_callers) {
        silent.push_back(LocalStream::connect(socket_file()).value());
    }
    socket->update(console, fixture.now);
    fixture.now += CommandSocket::caller_timeout + 1s;
    EXPECT_EQ(answer_to(call("status")).error, "");
    EXPECT_FALSE(console.quit_asked());
}

} // namespace
} // namespace buckshot::dedicated
