// What a player keeps about hosting, and about the servers that they have joined.

#include "common/storage/toml.hpp"
#include "tests/client/profile/profile_fixture.hpp"

namespace buckshot::profile {
namespace {

TEST_F(Profiles, HostingChoicesAreWrittenAndRead) {
    Hosting hosting{27700, 4, "sésame \"12.50\""};
    scratch.write("hosting.toml", sample("hosting.toml"));
    EXPECT_EQ(start().hosting(), hosting);
    hosting.internet = true;
    scratch.write("hosting.toml", sample("hosting.toml", 2));
    EXPECT_EQ(start().hosting(), hosting);
    hosting.web = true;
    start().remember_hosting(hosting);
    EXPECT_EQ(scratch.read("hosting.toml"), sample("hosting.toml", 3));
    EXPECT_EQ(start().hosting(), hosting);

    scratch.write("hosting.toml", "port = 70000\nmax-players = 4\nversion = 1");
    EXPECT_TRUE(has_only_warning(start().take_warnings(), "hosting.toml line 1: port must be"));
    EXPECT_EQ(start().hosting(), Hosting{.max_players = 4});
}

TEST_F(Profiles, TheLastThreeServersInvitesAreKeptWhereOnlyTheOwnerCanRead) {
    const auto invite = [](std::uint8_t server, std::uint8_t secret) {
        return Invite{{server}, {secret}, false, {{{loopback_ip, default_port}}}};
    };
    for (const RecentInvite& recent : {RecentInvite{"First", invite(1, 1)},
                                       {"Ann's game", invite(2, 1)},
                                       {"Bo", invite(3, 1)},
                                       {"Zoë \"Z\"", invite(4, 1)},
                                       {"Ann's game", invite(2, 2)}}) {
        start().remember_invite(recent);
    }
    EXPECT_EQ(scratch.read("recent-invites.toml"), sample("recent-invites.toml"));
    EXPECT_EQ(start().recent_invites(),
              (std::vector<RecentInvite>{
                  {"Ann's game", invite(2, 2)}, {"Zoë \"Z\"", invite(4, 1)}, {"Bo", invite(3, 1)}}));
    using std::filesystem::perms;
    EXPECT_EQ(std::filesystem::status(scratch.path / "recent-invites.toml").permissions(),
              perms::owner_read | perms::owner_write);

    std::string damaged = sample("recent-invites.toml");
    scratch.write("recent-invites.toml", damaged.erase(damaged.find("SBINV1") + 9, 1));
    EXPECT_TRUE(has_only_warning(start().take_warnings(), "line 2: invite cannot be used"));
    EXPECT_EQ(start().recent_invites().size(), 2U);
}

TEST_F(Profiles, EachServersLatestKeyIsWrittenAndRead) {
    start().remember_server_key("localhost:27616", {{1}});
    start().remember_server_key("127.0.0.1:27700", {{0xAB, 2}});
    start().remember_server_key("localhost:27616", {{3}});
    std::string text = sample("servers.toml");
    EXPECT_EQ(scratch.read("servers.toml"), text);
    EXPECT_EQ(start().server_key("localhost:27616"), IdentityKey{{3}});
    EXPECT_EQ(start().server_key("localhost:27700"), std::nullopt);

    scratch.write("servers.toml", text.erase(text.find("ab02"), 1));
    EXPECT_TRUE(has_only_warning(start().take_warnings(), "servers.toml line 2: key must be 64"));
    EXPECT_EQ(start().server_key("localhost:27616"), IdentityKey{{3}});
}

TEST(ServerKeys, TheServerJoinedLongestAgoIsForgottenFirstAndAFullFileCanBeRead) {
    const auto address = [](std::size_t number) {
        return std::string(250, 'a') + ":" + std::to_string(number);
    };
    storage::Table table;
    for (std::size_t number = 0; number < max_server_keys; ++number) {
        put_server_key(table, address(number), {});
    }
    put_server_key(table, address(0), {});
    put_server_key(table, "new", {});
    const ServerKeys keys =
        storage::read_quietly(storage::parse_toml(storage::to_toml(table)), read_server_keys);
    EXPECT_EQ(keys.size(), max_server_keys);
    EXPECT_TRUE(keys.contains(address(0)));
    EXPECT_FALSE(keys.contains(address(1)));
}

TEST_F(Profiles, KeepsTheLatestFiveServersOnceEach) {
    Profile profile = start();
    for (const char* address : {"a", "b", "c", "d", "e", "f", " d ", ""}) {
        profile.remember_server(address);
    }
    profile.remember_server(profile.recent_servers().back());
    EXPECT_EQ(profile.recent_servers(), (Texts{"b", "d", "f", "e", "c"}));
    profile.finish_saving();
    EXPECT_EQ(start().recent_servers(), profile.recent_servers());
}

} // namespace
} // namespace buckshot::profile
