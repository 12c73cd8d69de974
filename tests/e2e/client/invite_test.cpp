// The screens for invites and replies, with each device, on a simulated internet.

#include "client/ui/clipboard/clipboard.hpp"
#include "tests/e2e/client/client.hpp"
#include "tests/support/internet_fixture.hpp"

namespace buckshot::app {
namespace {

using test::RouterSettings;

struct InviteScreens : testing::TestWithParam<TestDevice>, test::InternetFixture {
    InviteScreens() {
        client.before_frame = [this] { update(now = client.now); };
    }

    /// Starts the game on a machine of the simulated internet.
    void start(const Machine& machine, Arguments arguments = {}) {
        client.network = &machine;
        client.now = now;
        arguments.insert(arguments.end(), {"--bind", "::"});
        client.restart(arguments);
        client.use_device(GetParam());
    }

    void go(std::string_view widget, const std::string& expected) {
        client.choose(widget);
        client.wait_for(expected);
        EXPECT_TRUE(client.fits());
    }

    void open_join_screen(const std::string& clipboard, const std::string& expected) {
        SDL_SetClipboardText(clipboard.c_str());
        client.choose("coop");
        go("join_by_address", expected);
    }

    /// Has a guest in a new home try the clipboard's invite, and puts their reply on the clipboard.
    GameClient& get_reply(const RouterSettings& router = {}) {
        GameClient& guest = join(internet.add_home(router), ui::clipboard_text());
        client.wait_until([&] { return !guest.search_status().reply.empty(); });
        SDL_SetClipboardText(("here: " + guest.search_status().reply).c_str());
        return guest;
    }

    Client client;
};

TEST_P(InviteScreens, AHostOpensTheGameAndLetsFriendsInFromTheLobbyAndInMidRun) {
    const Machine& machine = internet.add_home();
    start(machine, {"--practice"});
    client.choose("coop");
    go("host_a_game", "192.168.1.2:27616");
    go("internet", "Finds a way in");
    go("host", "may have to send you a reply");
    go("copy_invite", "COPIED");
    get_reply();
    go("paste_reply", "The way is open for Ann");
    EXPECT_TRUE(client.shows("does not answer UPnP, NAT-PMP or PCP"));
    go("back", "2 OF 8");

    const GameClient& stranger = join(internet.add_neighbour(machine), "192.168.1.2");
    client.wait_until([&] { return stranger.end_reason() == EndReason::needs_invite; });

    guests.front().set_ready(true);
    client.choose("ready");
    client.wait_for_play();
    client.pause();
    go("copy_invite", "COPIED");
    const GameClient& late = get_reply();
    go("paste_reply", "The way is open");
    client.wait_until([&] { return late.in_run(); });
    EXPECT_TRUE(client.app->profile().hosting().internet);
}

TEST_P(InviteScreens, AHostCanOpenTheGameLaterAndRevokeTheInvite) {
    const Machine& machine = internet.add_home({.mapping = PortMapping::State::mapped});
    start(machine, {"--host"});
    client.wait_for("Friends on your network or VPN can join");
    EXPECT_EQ(machine.requests_to_router, 0);
    go("open_to_the_internet", "forwards 11.0.0.1:27616 by UPnP");
    go("copy_invite", "COPIED");
    const std::string old = ui::clipboard_text();
    go("paste_reply", "That is an invite");
    go("new_invite", "REVOKE");
    go("yes", "INVITE FRIENDS");
    go("copy_invite", "COPIED");
    const GameClient& refused = join(internet.add_home(), old);
    const GameClient& welcome = join(internet.add_home(), ui::clipboard_text());
    client.wait_until([&] {
        return refused.end_reason() == EndReason::revoked_invite &&
               welcome.state() == ConnectionState::joined;
    });
    go("internet", "not asked");
    EXPECT_TRUE(machine.home.forwarded.empty());
}

TEST_P(InviteScreens, AHostSeesEveryAddress) {
    Machine& machine = internet.add_home({.ipv6 = true});
    machine.interfaces.push_back({"docker0", parse_ip("172.17.0.1").value()});
    machine.interfaces.push_back({"tun0", parse_ip("10.8.0.1").value()});
    machine.interfaces.push_back({"eth0", parse_ip("2001:db8:1:aaaa:bbbb:cccc:dddd:eeee").value()});
    start(machine);
    client.choose("coop");
    go("host_a_game", "10.8.0.1:27616");
    go("page", "[2001:db8:1:aaaa:bbbb:cccc:dddd:eeee]:27616");
    go("host", "READY");
    go("invite", "INVITE FRIENDS");
    go("addresses", "172.17.0.1:27616");
}

TEST_P(InviteScreens, AGuestIsOfferedTheInviteSendsAReplyAndFindsTheGameAgainLater) {
    const std::string invite = host(internet.add_home(), {.name = "The Hollow", .internet = true});
    const Machine& away = internet.add_home();
    start(away);
    open_join_screen("come and play: " + invite + "!", "There is an invite on your clipboard");
    go("join_with_invite", "Trying the addresses");
    client.wait_for("SEND THIS REPLY");
    go("copy_reply", "COPIED");
    server->accept_reply(ui::clipboard_text());
    client.wait_for("The Hollow", 3s);

    start(away);
    open_join_screen(invite.substr(0, 40), "this invite is mistyped or cut short");
    if (client.device == TestDevice::keyboard) {
        client.press(SDL_SCANCODE_ESCAPE);
    }
    EXPECT_TRUE(client.shows("The Hollow"));
    go("invite_1", "SEND THIS REPLY");
    go("back", "JOIN A GAME");
}

TEST_P(InviteScreens, WithSymmetricNatsBothScreensSayWhyAndWhatToDo) {
    const RouterSettings symmetric{.symmetric = true};
    start(internet.add_home(symmetric), {"--connect", host(internet.add_home(symmetric))});
    client.wait_for("PROBABLY NO WAY IN");
    EXPECT_TRUE(client.shows("Both routers use a new port"));
    EXPECT_TRUE(client.shows("VPN"));
    EXPECT_TRUE(client.fits());

    // The longest invite, and so the fullest screen.
    Machine& machine = internet.add_home({.symmetric = true, .ipv6 = true});
    for (std::uint32_t i = 1; i <= 4; ++i) {
        machine.interfaces.push_back({"eth1", Ip::v4(0x0A000000 + i)});
    }
    start(machine, {"--host", "--internet", "--bots", "15", "--max-players", "16"});
    client.wait_for("only if they have IPv6");
    go("copy_invite", "COPIED");
    get_reply(symmetric);
    go("paste_reply", "There is probably no way in for Ann");
    EXPECT_TRUE(client.shows("Both routers use a new port"));
    EXPECT_TRUE(client.shows("VPN"));
}

INSTANTIATE_TEST_SUITE_P(EachDevice, InviteScreens,
                         testing::Values(TestDevice::keyboard, TestDevice::mouse, TestDevice::touch,
                                         TestDevice::gamepad),
                         device_name);

struct PastedByKeyboard : InviteScreens {};

TEST_P(PastedByKeyboard, AReplyGoesToTheServerAndNotIntoTheChat) {
    start(internet.add_home(), {"--host", "--internet"});
    client.wait_for("send you a reply");
    EXPECT_TRUE(client.shows("no --password"));
    client.choose("copy_invite");
    const GameClient& guest = get_reply();
    client.choose("say");
    client.press(SDL_SCANCODE_V, KMOD_LCTRL);
    client.wait_for("The way is open for Ann");
    client.wait_until([&] { return guest.state() == ConnectionState::joined; });
    EXPECT_FALSE(client.shows("SBREP"));
}

TEST_P(PastedByKeyboard, AnInviteThatIsCopiedWhileTheJoinScreenIsOpenIsOffered) {
    const Machine& machine = internet.add_home();
    const std::string invite = host(machine, {.name = "The Hollow"});
    start(internet.add_neighbour(machine));
    open_join_screen("", "Copy the host's invite");
    SDL_SetClipboardText(invite.c_str());
    client.wait_for("JOIN WITH THIS INVITE");
    client.press(SDL_SCANCODE_RETURN);
    client.wait_for("The Hollow");
}

INSTANTIATE_TEST_SUITE_P(Only, PastedByKeyboard, testing::Values(TestDevice::keyboard), device_name);

} // namespace
} // namespace buckshot::app
