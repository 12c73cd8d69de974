// Joining by invite, through simulated routers. tests/net does the same through real ones.

#include "common/protocol/discovery/lan_discovery.hpp"
#include "common/protocol/wire.hpp"
#include "server/invites/hole_puncher.hpp"
#include "tests/server/dedicated/helpers.hpp"
#include "tests/support/internet_fixture.hpp"
#include "tests/support/loopback.hpp"

#include <nlohmann/json.hpp>

namespace buckshot::test {
namespace {

using dedicated::usage_error_of;
using MappingState = PortMapping::State;

struct Invites : testing::Test, InternetFixture {
    [[nodiscard]] std::string reply_advice() const {
        const Advice advice = advice_for(server->hosting().replies.back(), default_port);
        return advice.summary + advice.cause + advice.next_step;
    }
};

/// The most datagrams that `machine` has sent to one IP address within any second.
std::ptrdiff_t peak_rate(const FakeInternet::Machine& machine, Ip to) {
    std::ptrdiff_t peak = 0;
    for (const FakeInternet::Sent& first : machine.sent) {
        peak =
            std::max(peak, std::ranges::count_if(machine.sent, [&](const FakeInternet::Sent& each) {
                         return each.to.ip == to && each.time >= first.time && each.time <= first.time + 1s;
                     }));
    }
    return peak;
}

TEST_F(Invites, StandInForThePasswordAndNothingLeavesTheLanUnlessAskedTo) {
    const Machine& machine = internet.add_home({.mapping = MappingState::mapped});
    const Machine& neighbour = internet.add_neighbour(machine);
    EXPECT_TRUE(gets_in(join(neighbour, host(machine, {.password = "owl"})), 1s));
    run(1min);
    EXPECT_EQ(machine.requests_to_router + machine.lookups + neighbour.lookups, 0);
    EXPECT_TRUE(machine.home.flows.empty());
}

TEST_F(Invites, AreEnoughBehindARouterThatMapsThePort) {
    const Machine& machine = internet.add_home({.symmetric = true, .mapping = MappingState::mapped});
    const Machine& away = internet.add_home({.symmetric = true});
    const GameClient& guest = join(away, host(machine));
    EXPECT_TRUE(gets_in(guest, 1s));
    EXPECT_EQ(guest.report()["route"], "ipv4");
    EXPECT_EQ(away.lookups, 0) << "the guest had no need of STUN";
    EXPECT_EQ(advice_for(server->hosting()).summary, "Friends anywhere can join with the invite.");

    server->set_internet(false);
    EXPECT_TRUE(machine.home.forwarded.empty());
    EXPECT_FALSE(find_invite(server->hosting().invite)->host.public_address(true));
}

TEST_F(Invites, AreEnoughWithIpv6AndAnOpenFirewall) {
    const std::string invite = host(internet.add_home({.ipv6 = true, .ipv6_open = true}));
    const GameClient& guest = join(internet.add_home({.ipv6 = true}), invite);
    EXPECT_TRUE(gets_in(guest, 1s));
    EXPECT_EQ(guest.report()["route"], "ipv6");
}

TEST_F(Invites, WorkThroughAPortThatWasForwardedByHand) {
    const Machine& machine = internet.add_home({.symmetric = true});
    const std::string invite = host(machine);
    machine.home.forwarded[default_port] = {machine.interfaces[0].ip, default_port};
    EXPECT_TRUE(gets_in(join(internet.add_home(), invite), 1s));
}

TEST_F(Invites, AreGivenOutThoughTheRouterAndStunNeverAnswer) {
    internet.stun_answers = false;
    const Machine& machine = internet.add_home({.mapping = MappingState::asking});
    const std::string invite = host(machine);
    EXPECT_TRUE(contains(advice_for(server->hosting()).next_step, "forward UDP port 27616"));
    EXPECT_TRUE(gets_in(join(internet.add_neighbour(machine), invite), 1s));
    EXPECT_TRUE(
        contains(refusal_of(join(internet.add_home(), invite)), "could not learn its public address"));

    internet.stun_answers = true;
    run(16s);
    EXPECT_TRUE(find_invite(server->hosting().invite)->host.public_address(true));
}

TEST_F(Invites, HoldAnAddressOfEachSortFromAMachineWithMany) {
    Machine& machine = internet.add_home({.ipv6 = true, .mapping = MappingState::mapped});
    for (std::uint32_t i = 1; i <= 6; ++i) {
        machine.interfaces.push_back({"eth1", Ip::v4(0x0A000000 + i)});
    }
    machine.interfaces.push_back({"wg0", ip_of("10.8.0.1")});
    machine.interfaces.push_back({"docker0", ip_of("172.17.0.1")});
    const std::vector<SocketAddress> listed = find_invite(host(machine))->host.addresses;
    for (const char* const ip : {"192.168.1.2", "11.0.0.1", "10.8.0.1", "2001:db8:1::2"}) {
        EXPECT_EQ(std::ranges::count(listed, ip_of(ip), &SocketAddress::ip), 1) << ip;
    }
    EXPECT_EQ(std::ranges::count(listed, ip_of("172.17.0.1"), &SocketAddress::ip), 0);
}

struct Replies : Invites, testing::WithParamInterface<bool> {
    const RouterSettings router{.symmetric = GetParam(), .ipv6 = GetParam()};
};

TEST_P(Replies, LetInThreeGuestsAfterFourMinutesAndOneWhoIsCutOffComesBack) {
    const Machine& machine = internet.add_home(router);
    const std::string invite = host(machine);
    const Machine& away = internet.add_home(router);
    for (const Machine* each :
         {&away, &std::as_const(internet.add_neighbour(away)), &std::as_const(internet.add_home(router))}) {
        join(*each, invite);
    }
    run(2900ms);
    EXPECT_EQ(away.lookups, 0);
    std::vector<std::string> replies;
    for (const GameClient& guest : guests) {
        replies.push_back(reply_of(guest));
        EXPECT_EQ(guest.search_status().obstacle, "");
    }
    run(4min);
    ASSERT_EQ(server->roster().human_count(), 0);
    for (const std::string& reply : replies) {
        server->accept_reply(reply);
    }
    ASSERT_TRUE(run_until(3s, [&] { return server->roster().human_count() == 3; }));
    run(5min);
    EXPECT_EQ(reply_advice(), "The way is open for Ann.");
    EXPECT_EQ(guests.front().report()["route"], GetParam() ? "ipv6" : "ipv4");

    away.home.cut_off = true;
    run(90s);
    ASSERT_EQ(guests.front().state(), ConnectionState::rejoining);
    away.home.cut_off = false;
    EXPECT_TRUE(gets_in(guests.front(), 3s));
}

INSTANTIATE_TEST_SUITE_P(ByIpv4OrIpv6, Replies, testing::Bool());

TEST_F(Invites, WithSymmetricNatsAndNoIpv6BothEndsAreToldAndTheGuestGivesUpAfterFiveMinutes) {
    const std::string invite = host(internet.add_home());
    const GameClient& guest = join(internet.add_home({.symmetric = true, .ipv6 = true}), invite);
    server->accept_reply(reply_of(guest));
    EXPECT_TRUE(contains(reply_advice(), "Your friend's router uses a new port for every destination"));
    EXPECT_TRUE(contains(reply_advice(), "let your friend host, share a VPN, use a UDP tunnel, or forward"));
    EXPECT_TRUE(contains(guest.search_status().obstacle, "Your router uses a new port"));
    EXPECT_EQ(refusal_of(guest, 299s), "it has not ended");
    EXPECT_TRUE(contains(refusal_of(guest), "symmetric NAT"));
}

TEST_F(Invites, AGuestWithNoStunIsToldThatAReplyCannotBeMade) {
    const std::string invite = host(internet.add_home());
    const GameClient& guest = join(internet.add_home(), invite, {.name = "Ann"}, {.stun_servers = {}});
    EXPECT_EQ(reply_of(guest), "");
    EXPECT_TRUE(contains(guest.search_status().obstacle, "Your public IPv4 address is unknown"));
}

TEST_F(Invites, NoInviteOrReplyGetsMoreThanThreeSmallDatagramsASecondSentToAVictim) {
    const Ip victim = ip_of("198.51.100.1");
    Candidates ports;
    for (std::uint16_t port = 1; port <= Candidates::max_count; ++port) {
        ports.addresses.push_back({victim, port});
    }
    const Machine& machine = internet.add_home();
    const Machine& away = internet.add_home();
    const Invite invite = find_invite(host(machine)).value();
    join(away, to_text(Invite{.takes_replies = true, .host = ports}));
    for (std::uint8_t token = 0; token < 100; ++token) {
        server->accept_reply(to_text(InviteReply::answering(invite, {token}, ports, "")));
        run(100ms);
    }
    EXPECT_EQ(server->hosting().replies.size(), server::HolePuncher::max_guests);
    run(5min);
    for (const Machine* sender : {&machine, &away}) {
        EXPECT_EQ(peak_rate(*sender, victim), 3);
        EXPECT_LE(std::ranges::max(sender->sent, {}, [](const auto& each) { return each.bytes.size(); })
                      .bytes.size(),
                  Probe::size);
        sender->sent.clear();
    }
    run(1min);
    EXPECT_EQ(peak_rate(machine, victim) + peak_rate(away, victim), 0) << "in the end both stop";
}

TEST_F(Invites, AFloodOfProbesGetsFewAnswersAndShutsOutNobodyElse) {
    const Machine& machine = internet.add_home();
    const std::string invite = host(machine, {});
    const Machine& flooder = internet.add_neighbour(machine);
    const auto socket = flooder.open_socket({});
    const GameClient& guest = join(internet.add_neighbour(machine), invite);
    run_until(3s, [&] {
        for (int count = 0; count < 20; ++count) {
            socket->send({{machine.interfaces[0].ip, default_port}}, encode(Probe{}));
        }
        return false;
    });
    EXPECT_EQ(guest.state(), ConnectionState::joined);
    EXPECT_LE(peak_rate(machine, flooder.interfaces[0].ip), 50);
    EXPECT_EQ(encode(ProbeAnswer{}).size(), encode(Probe{}).size());
}

TEST_F(Invites, AStrangerAtTheSamePrivateAddressGetsOnlyProbes) {
    const std::string invite = host(internet.add_home());
    const Machine& strangers = internet.add_home();
    server::Server stranger({}, {});
    stranger.listen(strangers);
    const Machine& away = internet.add_neighbour(strangers);
    const GameClient& guest = join(away, invite);
    run_until(4s, [&] {
        stranger.update(now);
        return false;
    });
    ASSERT_FALSE(strangers.sent.empty());
    server->accept_reply(reply_of(guest));
    EXPECT_TRUE(gets_in(guest, 3s));
    for (const FakeInternet::Sent& sent : away.sent) {
        EXPECT_TRUE(sent.to.ip != strangers.interfaces[0].ip || decode<Probe>(sent.bytes));
    }
}

TEST_F(Invites, AHousematesServerOnTheForwardedPortDoesNotPreventAReply) {
    const Machine& machine = internet.add_home({.symmetric = true, .ipv6 = true});
    const std::string invite =
        host(machine, {.internet = true, .stun_servers = {default_stun_servers().front()}});
    const Machine& housemates = internet.add_neighbour(machine);
    server::Server housemate({}, {});
    housemate.listen(housemates);
    machine.home.forwarded[default_port] = {housemates.interfaces[0].ip, default_port};
    const GameClient& guest = join(internet.add_home({.ipv6 = true}), invite);
    run_until(4s, [&] {
        housemate.update(now);
        return false;
    });
    ASSERT_FALSE(housemates.sent.empty());
    ASSERT_EQ(guest.state(), ConnectionState::joining) << guest.end_message();
    server->accept_reply(reply_of(guest));
    EXPECT_TRUE(gets_in(guest, 3s));
}

TEST_F(Invites, AJoinEndsIfTheHostGoesJustAfterAnsweringTheProbe) {
    const Machine& machine = internet.add_home();
    const GameClient& guest = join(internet.add_neighbour(machine), host(machine));
    ASSERT_TRUE(run_until(1s, [&] { return guest.search_status().step == SearchStep::finished; }));
    server.reset();
    EXPECT_TRUE(contains(refusal_of(guest, 21s), "did not answer in time"));
}

TEST_F(Invites, AProxysTunnelIsNotTakenForAPublicAddress) {
    Machine& machine = internet.add_home({.mapping = MappingState::mapped});
    machine.interfaces.push_back({"Meta", ip_of("198.18.0.1")});
    machine.interfaces.push_back({"eth9", ip_of("26.1.2.3")});
    EXPECT_TRUE(gets_in(join(internet.add_home(), host(machine)), 1s));
}

TEST_F(Invites, AServerWithAnotherKeyIsRefused) {
    const Machine& machine = internet.add_home({.mapping = MappingState::mapped});
    const std::string invite = host(machine);
    identity = Identity::generate();
    host(machine);
    EXPECT_TRUE(contains(refusal_of(join(internet.add_home(), invite)), "has another key"));
    EXPECT_TRUE(contains(refusal_of(join(internet.add_neighbour(machine), invite)), "has another key"));

    // The handshake checks too, in case someone has passed the probes on to the real server.
    guests.emplace_back(dial(machine, Endpoint{"192.168.1.2"}, {}, ""),
                        JoinSettings{.name = "Ann", .invite = find_invite(invite)});
    EXPECT_TRUE(contains(refusal_of(guests.back()), "another key than the invite"));
    EXPECT_EQ(server->roster().human_count(), 0);
}

TEST_F(Invites, AnotherKeyIsNamedAsTheCauseWhenTheInviteHasOnlyPrivateAddresses) {
    const Machine& machine = internet.add_home();
    for (const bool open : {false, true}) {
        const std::string invite = host(machine, {.internet = open, .stun_servers = {}});
        identity = Identity::generate();
        host(machine, {});
        EXPECT_TRUE(contains(refusal_of(join(internet.add_neighbour(machine), invite)), "has another key"));
    }
}

TEST_F(Invites, ARevokedOneLetsInNobodyNewButThoseWithSeatsCanComeBack) {
    const std::string old = host(internet.add_home({.mapping = MappingState::mapped}));
    const Machine& away = internet.add_home();
    const GameClient& seated = join(away, old);
    ASSERT_TRUE(gets_in(seated, 1s));
    server->new_invite([](const auto&) {});
    EXPECT_TRUE(contains(refusal_of(join(away, old)), "This invite has been revoked"));
    EXPECT_TRUE(gets_in(join(away, server->hosting().invite), 1s));

    away.home.cut_off = true;
    run(15s);
    away.home.cut_off = false;
    EXPECT_TRUE(gets_in(seated, 3s));
    EXPECT_EQ(away.lookups, 0) << "one who needed no reply asks no STUN server to get back in";
    const std::string reply =
        to_text(InviteReply::answering(*find_invite(old), {}, {{{loopback_ip, 1}}}, ""));
    EXPECT_TRUE(contains(usage_error_of([&] { server->accept_reply(reply); }), "a revoked one"));
}

TEST_F(Invites, AnInviteOnlyGameAdmitsOnlyTheInviteOrThePassword) {
    const Machine& machine = internet.add_home();
    const Machine& neighbour = internet.add_neighbour(machine);
    const std::string invite = host(machine, {.internet = true, .invite_only = true});
    EXPECT_TRUE(contains(refusal_of(join(neighbour, "192.168.1.2")), "only those with its invite"));
    EXPECT_TRUE(gets_in(join(neighbour, invite), 1s));
    host(machine, {.password = "owl", .internet = true, .invite_only = true});
    EXPECT_TRUE(gets_in(join(neighbour, "192.168.1.2", {.name = "Bo", .password = "owl"}), 1s));
}

TEST_F(Invites, StayTheSameAcrossRestartsWithOneSecretForEachAddressAndPort) {
    const TempDirectory files;
    const std::string sample = dedicated::sample("version-1/invite-secrets.toml");
    files.write("invite-secrets.toml", sample);
    const Machine& machine = internet.add_home({.symmetric = true});
    const std::string first = host(machine, {.internet = true}, files.path);
    EXPECT_EQ(to_string(find_invite(first)->secret), "a1a2a3a4a5a6a7a8a9");
    run(1min);
    EXPECT_NE(find_invite(host(machine, {.port = 9}, files.path))->secret, find_invite(first)->secret);
    EXPECT_NE(find_invite(host(machine, {.bind = machine.interfaces[0].ip}, files.path))->secret,
              find_invite(first)->secret);
    EXPECT_EQ(host(machine, {.internet = true}, files.path), first);
    EXPECT_TRUE(files.read("invite-secrets.toml").starts_with(sample.substr(0, sample.find("\n]"))));

    server->new_invite([](const auto& error) { EXPECT_EQ(error, std::nullopt); });
    const std::string second = server->hosting().invite;
    EXPECT_EQ(host(machine, {.internet = true}, files.path), second);
    EXPECT_NE(second, first);
    using std::filesystem::perms;
    EXPECT_EQ(std::filesystem::status(files.path / "invite-secrets.toml").permissions(),
              perms::owner_read | perms::owner_write);
    EXPECT_TRUE(warnings.empty());
}

TEST_F(Invites, AHostIsToldIfARevocationCouldNotBeSaved) {
    const TempDirectory files;
    files.write("invite-secrets.toml", "version = 99\n");
    host(internet.add_home(), {}, files.path);
    std::optional<std::string> error;
    server->new_invite([&](const auto& cause) { error = cause; });
    server->stop();
    EXPECT_TRUE(contains(error.value_or(""), "newer"));
    EXPECT_EQ(files.read("invite-secrets.toml"), "version = 99\n");
}

TEST_F(Invites, TheLanSearchListsEachServerOnceThoughItHasSeveralAddresses) {
    Machine& machine = internet.add_home({.ipv6 = true});
    machine.interfaces.push_back({"wlan0", ip_of("192.168.1.77"), 120});
    host(machine, {.internet = true, .invite_only = true});
    server::Server twin({}, {});
    twin.listen(internet.add_neighbour(machine));
    LanDiscovery search(internet.add_neighbour(machine), {}, default_port);
    run_until(2s, [&] {
        search.update(now);
        twin.update(now);
        return false;
    });
    std::map<std::string, bool> listed;
    for (const FoundServer& found : search.servers()) {
        listed[found.endpoint.host] = found.invite_only;
    }
    EXPECT_EQ(listed, (std::map<std::string, bool>{{"192.168.1.2", true}, {"192.168.1.3", false}}));
}

TEST_F(Invites, ANameIsTriedAtEachAddressAndItsLookUpHasItsOwnTimeLimit) {
    const Machine& machine = internet.add_home({.ipv6 = true});
    Machine& neighbour = internet.add_neighbour(machine);
    host(machine, {});
    const GameClient& patient = join(neighbour, "slow.test");
    const GameClient& hopeless = join(neighbour, "never.test");
    run(6s);
    neighbour.names = {{"slow.test", {ip_of("192.168.1.99"), ip_of("2001:db8:1::2")}}, {"unknown.test", {}}};
    EXPECT_TRUE(gets_in(patient, 1s));
    EXPECT_EQ(patient.report()["route"], "ipv6");
    EXPECT_TRUE(contains(refusal_of(join(neighbour, "unknown.test")), "Unknown host: unknown.test"));
    EXPECT_TRUE(contains(refusal_of(hopeless, 7s), "The look-up of never.test took more than 12 s"));
}

} // namespace
} // namespace buckshot::test
