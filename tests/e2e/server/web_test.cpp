// Tests --web on the real server program.

#include "tests/e2e/server/dedicated.hpp"
#include "tests/support/fake_site.hpp"
#include "tests/support/web_client.hpp"

namespace buckshot {
namespace {

struct DedicatedWeb : Dedicated {
    test::FakeSite site;

    std::string answer_to(const std::string& line) const {
        Process caller(command({"--command", line}));
        EXPECT_EQ(caller.finish(), 0);
        return caller.out();
    }
};

TEST_F(DedicatedWeb, PrintsItsLinkAndBansAForwardedAddress) {
    start({"--web", "--web-root", site.path, "--trusted-proxy", "127.0.0.1", "--name", "Wood"});
    EXPECT_TRUE(contains(test::TcpClient(port).get("/server.json").body, R"("name":"Wood")"));
    const std::string link = "link: http://" + address() + "/#SB";
    EXPECT_TRUE(eventually([&] { return bool(contains(server->out(), link)); }));
    const std::string invite = answer_to("invite");
    EXPECT_TRUE(contains(invite, link));
    EXPECT_FALSE(contains(server->out() + invite, "\x1b")) << "only a terminal gets the QR code";

    const auto browser = [&](const std::string& from) {
        return GameClient(std::make_unique<test::WebSocketClient>(port, "X-Forwarded-For: " + from + "\r\n"),
                          {.name = "Ann", .auto_ready = true});
    };
    answer_to("ban 203.0.113.7");
    GameClient banned = browser("203.0.113.7");
    EXPECT_TRUE(is_disconnected(banned, EndReason::banned));
    GameClient welcome = browser("203.0.113.8");
    ASSERT_TRUE(enters_run(welcome));
    server->signal(SIGTERM);
    EXPECT_TRUE(is_disconnected(welcome, EndReason::host_left));
    EXPECT_EQ(server->finish(), 0);
}

TEST_F(DedicatedWeb, WithNoSiteItSaysHowToBuildOne) {
    Process(command({"--web", "--web-root", files.path / "none"})).expect_error(1, "./run web --build");
}

} // namespace
} // namespace buckshot
