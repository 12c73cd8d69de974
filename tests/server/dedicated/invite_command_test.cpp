#include "server/dedicated/console.hpp"
#include "server/dedicated/hosting_log.hpp"
#include "tests/server/dedicated/helpers.hpp"
#include "tests/support/internet_fixture.hpp"

namespace buckshot::dedicated {
namespace {

struct InviteCommand : testing::Test, test::InternetFixture {
    InviteCommand() { host(internet.add_home(), {}); }

    /// Types a line, and returns all that is logged within `time`.
    std::string type(const std::string& line, Duration time = 100ms) {
        if (!console) {
            console.emplace(*server, settings.emplace(*server, ServerOptions{}), log);
            hosting_log.update(server->hosting());
            logged.clear();
        }
        console->feed(line + '\n');
        run_until(time, [this] {
            console->update();
            return false;
        });
        return std::exchange(logged, {});
    }

    std::string news() {
        hosting_log.update(server->hosting());
        return std::exchange(logged, {});
    }

    std::string logged;
    server::Log log = [this](std::string_view line) { logged += std::string(line) + '\n'; };
    HostingLog hosting_log{log};
    std::optional<LiveSettings> settings;
    std::optional<Console> console;
};

TEST_F(InviteCommand, PrintsTheInviteAndRevokesIt) {
    const std::string old = server->hosting().invite;
    const std::string answer = type("invite");
    EXPECT_TRUE(answer.ends_with("\ninvite: " + old + "\n"));
    EXPECT_TRUE(contains(answer, "--internet"));
    const std::optional<Invite> fresh = find_invite(type("INVITE New"));
    EXPECT_EQ(fresh, find_invite(server->hosting().invite));
    EXPECT_NE(fresh, find_invite(old));
}

TEST_F(InviteCommand, ANewPasswordComesWithAReminderOfTheInvite) {
    type("");
    const storage::ConfigFile file{"server.toml", "password = \"owl\""};
    EXPECT_TRUE(contains(console->run_sent("reload", file).take_lines().at(1), "`invite new` revokes it"));
    for (const std::string& line : console->run_sent("reload", file).take_lines()) {
        EXPECT_FALSE(contains(line, "invite"));
    }
}

TEST_F(InviteCommand, WaitsUntilTheInviteIsKnown) {
    internet.stun_answers = false;
    server->set_internet(true);
    EXPECT_EQ(type("invite", 2s), "");
    EXPECT_TRUE(contains(type("", 2s), "Reply         closed  no STUN server answered"));
}

TEST_F(InviteCommand, TakesAReplyAndLogsWhatCameOfIt) {
    server->reconfigure({}, {.internet = true});
    const GameClient& guest = join(internet.add_home(), type("invite"));
    EXPECT_TRUE(contains(news(), "invite: " + server->hosting().invite));
    const std::string reply = reply_of(guest);
    EXPECT_EQ(type("invite \"" + reply + "\"", 2s), "Opening the way for Ann…\n");
    EXPECT_EQ(news(), "The way is open for Ann.\n");
    EXPECT_EQ(guest.state(), ConnectionState::joined);

    guests.clear();
    type("invite " + reply, 9s);
    EXPECT_TRUE(news().starts_with("No answer from Ann."));
    EXPECT_EQ(news(), "");
}

TEST_F(InviteCommand, SaysWhyAReplyIsNotTaken) {
    const std::string invite = server->hosting().invite;
    const std::string reply =
        to_text(InviteReply::answering(*find_invite(invite), {}, {{{loopback_ip, 1}}}, "Ann"));
    EXPECT_TRUE(contains(type("invite " + reply), "not open to the internet"));
    EXPECT_TRUE(contains(type("invite " + reply.substr(0, 30)), "mistyped or cut short"));
    EXPECT_TRUE(contains(type("invite " + invite), "that is an invite"));
    EXPECT_TRUE(contains(type("invite Ann"), "that is not a reply"));
}

TEST(StunFlag, TakesOneServerSeveralOrNone) {
    const auto servers = [](const std::string& value) {
        return combine_options(std::nullopt, Strings{"--stun", value}).listen.stun_servers;
    };
    EXPECT_EQ(servers("11.0.0.100"), (std::vector<Endpoint>{{"11.0.0.100", 3478}}));
    EXPECT_EQ(servers("stun:a.test:1, [::1]:2"), (std::vector<Endpoint>{{"a.test", 1}, {"::1", 2}}));
    EXPECT_TRUE(servers("None").empty());
    EXPECT_TRUE(contains(usage_error_of([&] { servers(""); }), "--stun: the address is empty"));
    EXPECT_TRUE(contains(usage_error_of([&] { servers("a,b,c,d,e"); }), "at most 4"));

    const ListenSettings from_file =
        combine_options(storage::ConfigFile{"file", "internet = true\nstun = [\"a.test\", \"b.test\"]"}, {})
            .listen;
    EXPECT_TRUE(from_file.internet);
    EXPECT_EQ(from_file.stun_servers.size(), 2U);
}

} // namespace
} // namespace buckshot::dedicated
