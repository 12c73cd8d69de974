// The game as it runs in a web page, with a fake page in place of the browser. tests/web has a real one.

#include "client/app/page_layout.hpp"
#include "client/net/transports/page_transports.hpp"
#include "client/session/data_import.hpp"
#include "client/ui/clipboard/clipboard.hpp"
#include "common/base/error.hpp"
#include "server/app/server.hpp"
#include "tests/e2e/client/client.hpp"
#include "tests/e2e/client/phone_rules.hpp"
#include "tests/support/fake_page.hpp"
#include "tests/support/fake_site.hpp"
#include "tests/support/internet_fixture.hpp"

#include <list>

namespace buckshot::app {
namespace {

struct PageScreens : testing::TestWithParam<TestDevice> {
    PageScreens() {
        client.before_frame = [this] {
            for (GameClient& guest : guests) {
                guest.update(client.now, {});
            }
            if (server) {
                server->update(client.now);
            }
        };
    }

    void open(const Arguments& arguments = {}) {
        client.network = &page;
        client.page = &page;
        client.restart(arguments);
        client.use_device(GetParam());
    }

    void go(std::string_view widget, const std::string& expected) {
        client.choose(widget);
        client.wait_for(expected);
        EXPECT_TRUE(client.fits());
        if (client.device == TestDevice::touch) {
            for (const PhoneShape& shape : phone_shapes) {
                turn_to(shape);
                EXPECT_EQ(layout_faults(client.app->gui()), "") << expected << " at " << shape.name();
            }
            turn_to({gfx::smallest_canvas});
        }
    }

    void turn_to(const PhoneShape& shape) {
        SDL_SetWindowSize(client.app->window().handle(), shape.size.x, shape.size.y);
        client.app->set_min_touch_target(shape.min_target);
        client.wait(2 * client.frame_time);
    }

    void host_and_invite() {
        open({"--practice"});
        go("coop", "HOST A GAME");
        EXPECT_FALSE(client.shows("SEARCH THE LAN"));
        go("host_a_game", "runs in this page");
        go("host", "a link of their own");
        go("team", "INVITE…");
        go("invite", "Paste it here");
    }

    /// Has a guest open `link`, and returns their reply.
    std::string reply_to(const std::string& link, const std::string& name) {
        const WebRtcInvite invite = find_webrtc_invite(link).value();
        GameClient& guest = guests.emplace_back(dial(page, invite, {}, name),
                                                JoinSettings{.name = name, .invite = invite_in(invite)});
        client.wait_until([&] { return !guest.search_status().reply.empty(); });
        return guest.search_status().reply;
    }

    void paste(std::string_view widget, const std::string& text, const std::string& expected) {
        SDL_SetClipboardText(text.c_str());
        go(widget, expected);
    }

    test::FakeWeb web;
    test::FakePage page{web};
    std::optional<server::Server> server;
    std::list<GameClient> guests;
    Client client;
};

TEST_P(PageScreens, AHostGivesEachFriendALinkAndTakesTheirReplies) {
    host_and_invite();
    go("copy_link", "COPIED");
    const std::string first = ui::clipboard_text();
    client.choose("share_link");
    EXPECT_TRUE(first.starts_with("https://games.example/buckshot/#SBWEB1"));
    EXPECT_NE(page.shared, first);

    const std::string ann = reply_to(first, "Ann");
    const std::string bo = reply_to(page.shared, "Bo");
    paste("paste_reply", bo, "open for Bo");
    paste("paste_reply", ann, "open for Ann");
    paste("paste_reply", reply_to(first, "Cy"), "Ann has used that link");
    paste("paste_reply", "hello", "not a reply");
    client.wait_until([this] { return client.game_client().lobby().players.size() == 3; });
    EXPECT_EQ(guests.back().state(), ConnectionState::joining);
}

TEST_P(PageScreens, AGuestPastesALinkAndSendsBackTheReply) {
    server.emplace(MatchSettings{}, ListenSettings{.name = "Ann's game"});
    server->listen_by_webrtc(page);
    open();
    client.choose("coop");
    go("join_by_address", "PASTE A LINK");
    paste("paste_link", "192.168.1.2", "not a host's link");
    paste("paste_link", "https://news.example/#today", "not a host's link");
    EXPECT_EQ(page.opened, "");
    const std::string invite = to_text(Invite{.host = {{{loopback_ip, 9}}}});
    paste("paste_link", invite, "needs the host's link");
    paste("paste_link", "Join me: <http://192.168.1.2:27616/#" + invite + ">!", "PASTE A LINK");
    EXPECT_EQ(page.opened, "http://192.168.1.2:27616/#" + invite);

    paste("paste_link", server->hosting().link, "SEND THIS REPLY");
    go("copy_reply", "COPIED");
    client.choose("share_reply");
    EXPECT_EQ(page.shared, ui::clipboard_text());
    server->accept_reply(page.shared);
    client.wait_for("Ann's game");
}

TEST_P(PageScreens, FilesAreExportedAndImported) {
    open();
    EXPECT_FALSE(client.shows("QUIT"));
    go("options", "YOUR FILES");
    EXPECT_FALSE(client.shows("FULL SCREEN"));
    go("your_files", "kept in this browser");
    client.choose("export");
    EXPECT_TRUE(page.exported);

    page.chosen = {{{"backup/settings (1).toml", "name = 'Zed'\nversion = 1\n"}, {"bans.toml", ""}}};
    go("import", "Left out: bans.toml");
    EXPECT_FALSE(page.reloaded);
    client.choose("yes");
    EXPECT_TRUE(page.reloaded);
    open();
    EXPECT_EQ(client.settings().name, "Zed");
}

TEST_P(PageScreens, ADesktopHostTurnsOnBrowsersAndShowsTheLink) {
    test::FakeInternet internet(client.now);
    const test::FakeSite site(100);
    client.network = &internet.add_home();
    client.restart({"--web-root", site.path, "--bind", "::"});
    client.use_device(GetParam());
    client.choose("coop");
    go("host_a_game", "BROWSERS CAN JOIN");
    client.choose("web");
    go("host", "192.168.1.2:27616");
    go("link", "JOIN IN A BROWSER");
    go("copy_link", "COPIED");
    EXPECT_TRUE(ui::clipboard_text().starts_with("http://192.168.1.2:27616/#SBINV1"));
    client.network = &udp_network();
    client.restart();
    EXPECT_TRUE(client.app->profile().hosting().web);
}

INSTANTIATE_TEST_SUITE_P(EachDevice, PageScreens,
                         testing::Values(TestDevice::keyboard, TestDevice::mouse, TestDevice::touch,
                                         TestDevice::gamepad),
                         device_name);

struct PageHosting : PageScreens {};
INSTANTIATE_TEST_SUITE_P(ByMouse, PageHosting, testing::Values(TestDevice::mouse), device_name);

TEST_P(PageHosting, BothEndsAreToldWhenThereIsNoWayThrough) {
    host_and_invite();
    web.blocked = true;
    go("copy_link", "COPIED");
    paste("paste_reply", reply_to(ui::clipboard_text(), "Ann"), "Opening the way for Ann");
    client.frame_time = 1s;
    client.wait_for("No answer from Ann", 30s);
    EXPECT_TRUE(client.shows("same Wi-Fi"));
    client.wait(webrtc_reply_time);
    EXPECT_TRUE(contains(guests.front().end_message(), "Ask for a new link"));
    EXPECT_EQ(web.connections.size(), 3U) << "the guest's, and the host's two fresh offers";
}

TEST_P(PageHosting, OnlyTheLatestUnansweredLinksAreKept) {
    host_and_invite();
    go("copy_link", "COPIED");
    const std::string oldest = ui::clipboard_text();
    for (int count = 0; count < 16; ++count) {
        client.choose("next_link");
    }
    paste("paste_reply", reply_to(oldest, "Ann"), "no longer works");
}

TEST_P(PageHosting, AHostWhoWasOfflineGetsALinkOnceBack) {
    const std::vector<IceCandidate> online = std::exchange(page.candidates, {});
    open({"--host"});
    client.wait_for("Nobody can join from here");
    page.candidates = online;
    client.wait_for("a link of their own", 10s);
}

TEST_P(PageHosting, AGuestWhoseTabWasFrozenWhileRediallingTriesAgain) {
    host_and_invite();
    go("copy_link", "COPIED");
    paste("paste_reply", reply_to(ui::clipboard_text(), "Ann"), "open for Ann");
    const GameClient& guest = guests.front();
    client.wait_until([&] { return guest.state() == ConnectionState::joined; });
    web.blocked = true;
    client.wait_until([&] { return guest.state() == ConnectionState::rejoining; });
    client.now += rejoin_time + 10s;
    client.frame();
    web.blocked = false;
    client.wait_until([&] { return guest.state() == ConnectionState::joined; }, 10s);
}

TEST(PageAddress, TakesFlagsButNoFilesOrAddresses) {
    const ClientOptions options = parse_page_options(
        {{{"start", ""}, {"mode", "Horde"}, {"utm_source", "chat"}, {"stun", "none"}}}, {});
    EXPECT_TRUE(options.start);
    EXPECT_EQ(options.match.mode, Mode::horde);
    EXPECT_TRUE(options.listen.stun_servers.empty());
    EXPECT_FALSE(options.connect);
    for (const char* const name : {"connect", "data-dir", "screenshot", "report", "bind", "stun", "web-root",
                                   "trusted-proxy", "mode"}) {
        EXPECT_THROW(parse_page_options({{{name, "127.0.0.1"}}}, {}), UsageError) << name;
    }
}

TEST(PageAddress, JoinsItsServerUnlessItHosts) {
    const PageServer server{{"friend.example", 443}};
    const Invite invite{.host = {{{loopback_ip, 9}}}};
    EXPECT_EQ(parse_page_options({}, server).connect, JoinTarget(server.address));
    EXPECT_EQ(parse_page_options({.fragment = to_text(invite)}, server).connect, JoinTarget(invite));
    EXPECT_FALSE(parse_page_options({{{"host", ""}}}, server).connect);
}

TEST(PageAddress, TheDesktopGameSendsAPagesLinkToABrowser) {
    const JoinTarget link =
        parse_join_target("https://games.example/#" +
                          to_text(WebRtcInvite{.offer = {"user", "pass", {}, {MdnsAddress{{}, 9}}}}));
    EXPECT_THROW((void)dial(udp_network(), link, {}, "Ann"), UsageError);
}

TEST(PageLayout, CoversAnyWindowWithACanvasThatTheScreensFit) {
    Random random(1);
    for (int count = 0; count < 5000; ++count) {
        const Vec2 area{random.next_float() * 3000 + 100, random.next_float() * 3000 + 100};
        const float ratio = 1 + static_cast<float>(random.next_int(9)) / 4;
        const PageLayout layout = lay_out_page(area, ratio, true);
        const auto [short_side, long_side] = std::minmax(layout.art_size.x, layout.art_size.y);
        ASSERT_GE(short_side, gfx::smallest_canvas.y);
        ASSERT_GE(long_side, gfx::smallest_canvas.x);
        ASSERT_NEAR(static_cast<float>(layout.art_size.x) * layout.css_pixels_per_art_pixel, area.x,
                    layout.css_pixels_per_art_pixel + 0.5F);
        ASSERT_GE(static_cast<float>(layout.min_touch_target) * layout.css_pixels_per_art_pixel, 43.99F);
    }
    EXPECT_EQ(lay_out_page({1280, 720}, 1, false).art_size, (gfx::Point{640, 360}));
    EXPECT_EQ(lay_out_page({844, 390}, 3, true).art_size, (gfx::Point{633, 293}));
}

TEST(PageLayout, DrawsFinerThanTheArtOnlyForAFractionalScaleOrResizedText) {
    EXPECT_EQ(lay_out_page({1920, 1080}, 1, false).canvas_scale, 1);
    EXPECT_EQ(lay_out_page({1920, 1080}, 1, false, true).canvas_scale, 3);
    EXPECT_EQ(lay_out_page({375, 667}, 2, true, true).canvas_scale, 2);
    EXPECT_FALSE(lay_out_page({375, 667}, 2, true, true).shrunk);

    const PageLayout small = lay_out_page({800, 600}, 1, false);
    EXPECT_EQ(small.art_size, (gfx::Point{555, 416}));
    EXPECT_EQ(small.canvas_scale, 2);
    EXPECT_TRUE(small.shrunk);
}

TEST(DataImport, KeepsWhatItReplacesAndRefusesWhatTheGameCannotRead) {
    const TempDirectory data;
    const TempDirectory scratch;
    const auto import_of = [&](const std::vector<NamedFile>& files) {
        return DataImport(files, scratch.path / "check");
    };
    const std::string settings = "name = 'Zed'\nversion = 1\n";
    data.write("settings.toml", "name = 'Old'\nversion = 1\n");
    import_of({{"a\\settings.toml", settings}, {"__MACOSX/._settings.toml", "?"}, {"../../notes.toml", ""}})
        .install(data.path);
    EXPECT_EQ(data.names(), (std::set<std::string>{"settings.toml", "settings.toml.replaced"}));
    EXPECT_EQ(data.read("settings.toml"), settings);
    EXPECT_TRUE(contains(data.read("settings.toml.replaced"), "Old"));

    for (const NamedFile& bad : std::vector<NamedFile>{{"scores.toml", "version = 99"},
                                                       {"identity.toml", "version = 1"},
                                                       {"0123456789abcdef.toml", "["},
                                                       {"b/settings.toml", settings}}) {
        EXPECT_THROW(import_of({{"settings.toml", settings}, bad}), UsageError) << bad.name;
    }
    EXPECT_THROW(import_of({{"holiday.png", ""}}), UsageError);
    EXPECT_TRUE(scratch.names().empty());
}

} // namespace
} // namespace buckshot::app
