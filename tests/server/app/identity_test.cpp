#include "tests/server/app/server_fixture.hpp"
#include "tests/support/temp_directory.hpp"

namespace buckshot::test {
namespace {

TEST(Seats, AKilledGameThatIsStartedAgainHasItsSeatWithinFiveSecondsOnAFullServer) {
    for (const Duration downtime : {0ms, 700ms, 4000ms, 60'000ms}) {
        ServerFixture fixture({.mode = Mode::campaign, .seed = 1, .practice = true}, {.max_players = 2});
        const Identity identity = Identity::generate();
        fixture.play();
        const Guest& before = fixture.play(bad_wifi, identity);
        const PlayerId id = before.session.self();
        fixture.edit_world().predicted(*fixture.world().find(id)).status.build.upgrades[Upgrade::fire] = 3;
        fixture.kill(before);
        fixture.run(downtime);

        const Guest& after = fixture.join({.name = "Guest", .identity = identity}, bad_wifi, elsewhere);
        ASSERT_TRUE(fixture.run_until(5s, [&] { return after.session.in_run(); })) << downtime.count();
        EXPECT_EQ(after.session.self(), id);
        EXPECT_EQ(after.session.view().primary()->status.build.upgrades[Upgrade::fire], 3);
        EXPECT_EQ(fixture.human_count(), 2);
    }
}

TEST(Seats, ASecondCopyThatJoinsWhileTheFirstAnswersIsANewPlayer) {
    ServerFixture fixture(practice, {.max_players = 2});
    const Identity identity = Identity::generate();
    const Guest& first = fixture.play(bad_wifi, identity);
    const PlayerId id = first.session.self();
    const Guest& second = fixture.play(bad_wifi, identity);
    const Guest& third = fixture.enter_as(identity, "Guest");
    fixture.run(5s);
    EXPECT_EQ(first.session.self(), id);
    EXPECT_EQ(first.reported("rejoins"), 0);
    EXPECT_TRUE(joined(second));
    EXPECT_NE(second.session.self(), id);
    EXPECT_TRUE(ended(third, EndReason::full));
}

TEST(Seats, AnOutageAtAnyMomentOfTheFirstJoinTakesOneSeat) {
    for (Duration until_outage{}; until_outage < 600ms; until_outage += 25ms) {
        ServerFixture fixture;
        const Guest& guest = fixture.join({"Bob"}, {.round_trip = 150ms});
        fixture.run(until_outage);
        guest.simulator->set_conditions({.cut = true});
        fixture.run(2500ms);
        guest.simulator->set_conditions({.round_trip = 150ms});
        EXPECT_FALSE(fixture.run_until(8s, [&] { return fixture.human_count() > 1; }));
        EXPECT_TRUE(joined(guest));
    }
}

TEST(Seats, ANameGivesNeitherASeatNorAnAdminsRights) {
    ServerFixture fixture;
    const Guest& admin = fixture.enter_as_admin("Ann");
    const PlayerId id = admin.session.self();
    fixture.kill(admin);
    fixture.run(11s);
    Guest& pretender = fixture.enter("Ann");
    EXPECT_NE(pretender.session.self(), id);
    EXPECT_EQ(fixture.type(pretender, "/bot add"), "Only the host or an admin can do that.");
}

TEST(Seats, NamesThatLookAlikeCannotBePresentTogether) {
    ServerFixture fixture(practice, {.max_players = 8});
    fixture.enter("Bill");
    const auto name_of = [](const Guest& guest) {
        return guest.session.lobby().find(guest.session.self())->name;
    };
    EXPECT_EQ(name_of(fixture.enter("BiII")), "BiII 2");
    EXPECT_EQ(name_of(fixture.enter("Вill")), "Вill 3") << "a Cyrillic В";
    Guest& other = fixture.enter("Ball");
    EXPECT_EQ(name_of(other), "Ball");
    other.session.rename("b i\u200dll");
    fixture.run(300ms);
    EXPECT_TRUE(name_of(other).ends_with(" 4"));
}

TEST(Signatures, AJoinThatWasSignedForAnotherConnectionIsRefused) {
    ServerFixture fixture;
    const Identity admin = Identity::generate();
    fixture.server.connections().admission().admins().add({admin.key(), "Ann"});
    // A server that Ann has visited knows her whole Join, and can encrypt it for a connection of its own.
    const RawClient ann = fixture.raw({"Ann"}, loopback_ip, admin);
    ASSERT_NE(ann.latest<Welcome>(), nullptr);
    RawClient thief{.transport = fixture.network.client(elsewhere),
                    .tamper = [&ann](Join& join) { join = ann.request; },
                    .own_keys = ann.own_keys};
    fixture.run_with(thief, 100ms);
    EXPECT_EQ(thief.refusal, ConnectionDenied{.reason = DisconnectReason::bad_handshake});
}

TEST(Signatures, CoverEveryFieldOfTheJoin) {
    const std::array<std::function<void(Join&)>, 4> changes{
        [](Join& join) { join.name = "Eve"; }, [](Join& join) { join.instance = InstanceId{1}; },
        [](Join& join) { join.last_run = RunId{1}; }, [](Join& join) { join.signature[5] ^= 1U; }};
    ServerFixture fixture;
    for (const auto& change : changes) {
        RawClient client{.transport = fixture.network.client(), .request = {"Ann"}, .tamper = change};
        fixture.run_with(client, 100ms);
        EXPECT_EQ(client.refusal, ConnectionDenied{.reason = DisconnectReason::bad_handshake});
    }
    EXPECT_EQ(fixture.human_count(), 0);
}

TEST(Signatures, AServerThatClaimsAnothersKeyGetsNoJoin) {
    const MemoryNetwork network;
    const std::unique_ptr<Transport> impostor = network.listen();
    const IdentityKey known = Identity::generate().key();
    GameClient client(network.client(), {.name = "Ann", .password = "pw", .known_server_key = known});
    client.update({}, {});
    const PeerId peer = impostor->poll({})->peer;
    const Hello hello = decode<Hello>(impostor->poll({})->bytes).value();
    Challenge challenge{KeyPair::generate().public_key, {}, true, known};
    challenge.signature = Identity::generate().sign(server_transcript(hello, challenge));
    impostor->send(peer, Channel::reliable, encode(challenge));
    client.update({}, {});
    EXPECT_EQ(client.end_reason(), EndReason::bad_handshake);
    EXPECT_FALSE(client.server_key().has_value());
    EXPECT_EQ(impostor->poll({})->kind, NetEvent::Kind::closed);
}

TEST(ServerKey, APasswordGoesOnlyToTheKnownKey) {
    ServerFixture fixture(practice, {.password = "pw"});
    const IdentityKey key = fixture.server_identity.key();
    const Guest& first_visit = fixture.join({.name = "Ann", .password = "pw"});
    const Guest& same_key = fixture.join({.name = "Bob", .password = "pw", .known_server_key = key});
    const Guest& other_key =
        fixture.join({.name = "Cy", .password = "pw", .known_server_key = Identity::generate().key()});
    fixture.run(300ms);
    EXPECT_TRUE(joined(first_visit) && joined(same_key));
    EXPECT_TRUE(ended(other_key, EndReason::server_key_changed));
    EXPECT_EQ(other_key.session.server_key(), key);
    EXPECT_EQ(fixture.human_count(), 2);

    fixture.server_identity = Identity::generate();
    fixture.replace_server(1s, practice, {.password = "pw"});
    fixture.run(8s);
    EXPECT_TRUE(ended(first_visit, EndReason::server_key_changed)) << "redialling is no exception";
}

TEST(Admission, ABanGoesByKeyFromAnyAddressAndGivesItsReason) {
    ServerFixture fixture;
    const Identity eve = Identity::generate();
    fixture.server.connections().bans().add({.key = eve.key(), .reason = "spam"});
    const Guest& banned = fixture.enter_as(eve, "Someone else", elsewhere);
    EXPECT_TRUE(ended(banned, EndReason::banned));
    EXPECT_TRUE(contains(banned.session.end_message(), "spam"));
    EXPECT_TRUE(joined(fixture.enter("Eve", "", elsewhere)));
}

TEST(Admission, TheAllowListAdmitsItsKeysAndAdminsAndRemovesAnyoneElse) {
    ServerFixture fixture;
    const Guest& early = fixture.enter("Early");
    const Identity bob = Identity::generate();
    fixture.server.connections().admission().allowed().add({bob.key(), "Bob"});
    fixture.server.set_rules({.allow_list = true});
    EXPECT_TRUE(joined(fixture.enter_as(bob, "Bob")));
    EXPECT_TRUE(joined(fixture.enter_as_admin("Ann")));
    const Identity stranger = Identity::generate();
    const Guest& refused = fixture.enter_as(stranger, "Bob");
    EXPECT_TRUE(ended(refused, EndReason::not_allowed));
    EXPECT_TRUE(contains(refused.session.end_message(), fingerprint(stranger.key())));
    fixture.run(1s);
    EXPECT_TRUE(ended(early, EndReason::not_allowed));
}

TEST(RefusalLog, NamesTheAddressAndTheCause) {
    ServerFixture fixture(practice, {.max_players = 1, .password = "pw"});
    fixture.enter("Ann", "pw");
    fixture.enter("Bob", "wrong", elsewhere);
    fixture.enter("Cy", "pw", elsewhere);
    EXPECT_EQ(fixture.log_lines_with("refused 10.0.0.7: wrong password"), 1);
    EXPECT_EQ(fixture.log_lines_with("refused 10.0.0.7: the server is full"), 1);
}

TEST(RefusalLog, CountsWhatItsRateLimitLeavesOut) {
    ServerFixture fixture;
    for (std::uint32_t address = 1; address <= 200; ++address) {
        const std::unique_ptr<Transport> transport = fixture.network.client(Ip::v4(address));
        transport->send(transport->connect(), Channel::reliable, encode(Hello{.protocol = 1}));
    }
    fixture.run(11s);
    EXPECT_EQ(fixture.log_lines_with("another protocol version"), 10);
    EXPECT_EQ(fixture.log_lines_with("refused 190 more joins"), 1);
}

} // namespace
} // namespace buckshot::test
