#include "common/net/local_addresses.hpp"
#include "tests/server/dedicated/helpers.hpp"
#include "tests/support/loopback.hpp"

namespace buckshot {
namespace {

using dedicated::usage_error_of;

TEST(Addresses, AreReadAsPeopleTypeThem) {
    EXPECT_EQ(parse_endpoint(" 127.0.0.1 "), (Endpoint{"127.0.0.1", default_port}));
    EXPECT_EQ(parse_endpoint("localhost"), (Endpoint{"localhost", default_port}));
    EXPECT_EQ(parse_endpoint("my-host.example : 65535\r\n"), (Endpoint{"my-host.example", 65535}));
    EXPECT_EQ(parse_endpoint("wood.example.").host, "wood.example.");
    EXPECT_EQ(parse_endpoint("192.168.001.020").host, "192.168.1.20");
    for (const auto& [typed, words] : {std::pair{"127.0.0.1:99999", "port must be"},
                                       {"127.0.0.1:0", "port must be"},
                                       {"127.0.0.1:", "port must be"},
                                       {":27616", "empty"},
                                       {"\"\"", "empty"},
                                       {"127.0.0.256", "four numbers"},
                                       {"1.2.3.4.5", "four numbers"},
                                       {"127.1", "four numbers"},
                                       {"two words", "neither"},
                                       {"[::1]:0", "port must be"},
                                       {"2001:db8::7:27616", "with a port, write [2001:db8::7]:27616"},
                                       {"fe80::1%eth0", "link-local"}}) {
        EXPECT_TRUE(contains(usage_error_of([text = typed] { parse_endpoint(text); }), words)) << typed;
    }
}

TEST(Addresses, AreCleanedOfWhatComesAlongWithAPaste) {
    for (const char* pasted :
         {"http://127.0.0.1:4000", "udp://127.0.0.1:4000/", "HTTPS://127.0.0.1:4000/play?x=1#y",
          "\"127.0.0.1:4000\"", "“127.0.0.1:4000”", "<127.0.0.1:4000>", "[127.0.0.1:4000]",
          "[127.0.0.1]:4000", "(127.0.0.1:4000).", "`127.0.0.1:4000`", "127.0.0.1:4000.",
          "\u00A0127.0.0.1:4000\u200B", "\uFEFF127.0.0.1\u202F:\u20094000", "\u202A127.0.0.1:4000\u202C",
          "１２７.０.０.１：４０００", "\t'http://127.0.0.1:4000/',\r\n"}) {
        EXPECT_EQ(parse_endpoint(pasted), (Endpoint{"127.0.0.1", 4000})) << pasted;
    }
}

TEST(Addresses, MayBeIpv6) {
    for (const char* typed :
         {"2001:db8::7", "[2001:db8::7]", "[2001:DB8:0::7]:27616", "http://[2001:db8::7]/",
          "\"[2001:db8::7]:27616\"", "[[2001:db8::7]:27616]", "2001:db8::7/64"}) {
        EXPECT_EQ(to_string(parse_endpoint(typed)), "[2001:db8::7]:27616") << typed;
    }
    EXPECT_EQ(parse_endpoint("[::1]:5"), (Endpoint{"::1", 5}));
    EXPECT_EQ(parse_ip("::ffff:10.0.0.1"), parse_ip("10.0.0.1"));
}

TEST(Addresses, AnIpv6Slash64CountsAsOneAndNoRangeCoversTheOtherFamily) {
    const IpRange home = parse_ip_range("2001:db8:1:2::7").value();
    EXPECT_EQ(to_string(home), "2001:db8:1:2::/64");
    EXPECT_TRUE(home.contains(ip_of("2001:db8:1:2:ffff::1")));
    EXPECT_FALSE(home.contains(ip_of("2001:db8:1:3::7")));
    EXPECT_EQ(to_string(parse_ip_range("2001:db8:ff::1/44").value()), "2001:db8:f0::/44");
    EXPECT_FALSE(parse_ip_range("::/0")->contains(loopback_ip));
    EXPECT_FALSE(subscriber_range(loopback_ipv6).contains(loopback_ip));
    EXPECT_FALSE(parse_ip_range("0.0.0.0/0")->contains(loopback_ipv6));
    EXPECT_FALSE(parse_ip_range("::/129"));
    EXPECT_FALSE(parse_ip_range("10.0.0.0/33"));
}

TEST(Addresses, OnlyThoseOfTheInternetArePublic) {
    for (const char* text : {"11.0.0.1", "172.32.0.1", "100.128.0.1", "2001:db8::1"}) {
        EXPECT_TRUE(is_public(ip_of(text))) << text;
    }
    for (const char* text :
         {"10.1.1.1", "172.31.0.1", "192.168.0.1", "100.64.0.1", "127.0.0.1", "169.254.1.1", "192.0.0.2",
          "0.0.0.0", "224.0.0.1", "255.255.255.255", "fd00::1", "fe80::1", "::1"}) {
        EXPECT_FALSE(is_public(ip_of(text))) << text;
    }
}

TEST(LocalAddresses, AreAllListedWithTheLikeliestFirst) {
    const std::vector<InterfaceAddress> interfaces{
        {"docker0", ip_of("172.17.0.1")},
        {"eth0", ip_of("fe80::1")},
        {.interface_name = "eth0", .ip = ip_of("2001:db8::aaaa"), .temporary = true},
        {"eth0", ip_of("2001:db8::ffff")},
        {"tailscale0", ip_of("100.100.1.1")},
        {"eth1", ip_of("10.0.0.5")},
        {"eth0", ip_of("192.168.1.20"), 120, ip_of("192.168.1.1")}};
    const auto listed = [&](Ip bind) {
        std::string text;
        for (const LocalAddress& each : reachable_addresses(interfaces, bind)) {
            text += to_string(each.ip) + " " + std::string(to_string(each.kind)) + ", ";
        }
        return text;
    };
    EXPECT_EQ(
        listed({}),
        "192.168.1.20 LAN, 10.0.0.5 LAN, 100.100.1.1 VPN, 2001:db8::ffff public, 172.17.0.1 containers, ");
    EXPECT_EQ(listed(Ip::v4(0)), "192.168.1.20 LAN, 10.0.0.5 LAN, 100.100.1.1 VPN, 172.17.0.1 containers, ");
    EXPECT_EQ(listed(ip_of("10.0.0.5")), "10.0.0.5 LAN, ");
    EXPECT_EQ(listed(loopback_ipv6), "::1 this machine, ");
    EXPECT_EQ(reachable_addresses(interfaces, {}).front().broadcast(), ip_of("192.168.1.255"));
}

TEST(LocalAddresses, AreNeverNoneOrAllZeros) {
    EXPECT_EQ(reachable_addresses({}, {}).at(0).ip, loopback_ip);
    const std::vector<LocalAddress> own = udp_network().local_addresses({});
    EXPECT_FALSE(own.empty());
    EXPECT_TRUE(std::ranges::all_of(own, is_dialable, &LocalAddress::ip));
}

} // namespace
} // namespace buckshot
