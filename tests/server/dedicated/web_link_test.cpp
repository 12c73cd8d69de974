#include "server/dedicated/hosting_log.hpp"
#include "server/dedicated/live_settings.hpp"
#include "tests/server/dedicated/helpers.hpp"
#include "tests/support/fake_site.hpp"
#include "tests/support/internet_fixture.hpp"

namespace buckshot::dedicated {
namespace {

struct WebLink : testing::Test, test::InternetFixture {
    static constexpr test::RouterSettings helpful{.mapping = PortMapping::State::mapped};
    test::FakeSite site{10};

    const HostingStatus& host_web(const Machine& machine, ListenSettings settings = {.internet = true}) {
        settings.web = true;
        settings.web_root = site.path;
        host(machine, settings);
        return server->hosting();
    }
};

TEST_F(WebLink, ThereIsNoneWithoutWeb) {
    const Machine& machine = internet.add_home(helpful);
    host(machine);
    EXPECT_EQ(server->hosting().link + server->hosting().lan_link, "");
    EXPECT_EQ(link_advice_for(server->hosting()).outlook, Outlook::closed);
    EXPECT_TRUE(machine.home.forwarded_tcp.empty());
}

TEST_F(WebLink, NamesTheMappedPortOnlyWhileTheGameIsOpenToTheInternet) {
    const Machine& machine = internet.add_home(helpful);
    const HostingStatus& status = host_web(machine);
    EXPECT_EQ(status.link, "http://11.0.0.1:27616/#" + status.invite);
    EXPECT_EQ(status.lan_link, "http://192.168.1.2:27616/#" + status.invite);
    EXPECT_EQ(link_advice_for(status).outlook, Outlook::open);
    EXPECT_EQ(link_in(describe_hosting(status).back()), status.link);
    EXPECT_EQ(machine.home.forwarded_tcp.size(), 1);

    server->set_internet(false);
    server->new_invite([](const auto&) {});
    EXPECT_EQ(status.link, "http://192.168.1.2:27616/#" + status.invite);
    EXPECT_EQ(status.lan_link, "");
    EXPECT_TRUE(contains(link_advice_for(status).summary, "only for friends on your network"));
    EXPECT_TRUE(machine.home.forwarded_tcp.empty());
}

TEST_F(WebLink, WithNoMappingItIsLocalOrIpv6AndTheAdviceIsToForwardThePort) {
    const HostingStatus& status = host_web(internet.add_home());
    EXPECT_TRUE(status.link.starts_with("http://192.168.1.2:27616/#"));
    EXPECT_TRUE(
        contains(link_advice_for(status).next_step, "TCP port 27616 to this machine, and put 11.0.0.1"));

    const HostingStatus& with_ipv6 = host_web(internet.add_home({.ipv6 = true}));
    EXPECT_TRUE(with_ipv6.link.starts_with("http://[2001:db8:2:"));
    EXPECT_TRUE(with_ipv6.lan_link.starts_with("http://192.168.1."));
    EXPECT_TRUE(contains(link_advice_for(with_ipv6).summary, "IPv6"));
}

TEST_F(WebLink, AFreePortIsOneThatIsFreeInTcpToo) {
    Machine& machine = internet.add_home();
    const std::uint16_t last = host_web(machine, {.port = 0}).port;
    machine.taken_tcp_ports = {default_port, static_cast<std::uint16_t>(last + 1)};
    EXPECT_EQ(host_web(machine, {.port = 0}).port, last + 2);
    EXPECT_THROW(host_web(machine, {}), RuntimeError);
}

TEST_F(WebLink, TheWebSettingsAreReadFromTheFileButNeedARestart) {
    const storage::ConfigFile file{
        "server.toml", "web = true\nweb-root = \"/srv/site\"\ntrusted-proxy = [\"::1\", \"10.0.0.0/8\"]"};
    const ListenSettings settings = combine_options(file, {}).listen;
    EXPECT_TRUE(settings.web);
    EXPECT_EQ(settings.web_root, "/srv/site");
    EXPECT_EQ(settings.trusted_proxies, (std::vector{IpRange{loopback_ipv6}, *parse_ip_range("10.0.0.0/8")}));
    EXPECT_TRUE(contains(usage_error_of([] { read_options(Strings{"--trusted-proxy", "::1,proxy"}); }),
                         "not \"proxy\""));

    host(internet.add_home(), {});
    Reply reply;
    LiveSettings(*server, {}).reload(file, reply);
    const Strings lines = reply.take_lines();
    for (const std::string key : {"web", "web-root", "trusted-proxy"}) {
        EXPECT_EQ(std::ranges::count(lines, key + " changes only when the server is started again"), 1);
    }
}

} // namespace
} // namespace buckshot::dedicated
