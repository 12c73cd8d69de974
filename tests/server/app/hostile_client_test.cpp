#include "tests/server/app/server_fixture.hpp"

#include <utility>

namespace buckshot::test {
namespace {

constexpr const char* secret = "correct horse";

/// Records every packet that a client sends or receives.
class RecordingTransport final : public Transport {
public:
    explicit RecordingTransport(std::unique_ptr<Transport> inner) : inner_(std::move(inner)) {}

    PeerId connect() override { return inner_->connect(); }
    std::optional<NetEvent> poll(Instant now) override {
        auto event = inner_->poll(now);
        if (event) {
            all_bytes.append(event->bytes.begin(), event->bytes.end());
        }
        return event;
    }
    void send(PeerId peer, Channel channel, ByteView bytes) override {
        all_bytes.append(bytes.begin(), bytes.end());
        sent.push_back({.peer = peer, .channel = channel, .bytes = {bytes.begin(), bytes.end()}});
        inner_->send(peer, channel, bytes);
    }
    void flush() override {}
    void close(PeerId peer) override { inner_->close(peer); }
    void wait(Duration /*timeout*/) override {}

    std::string all_bytes;
    std::vector<NetEvent> sent;

private:
    std::unique_ptr<Transport> inner_;
};

RawClient client_without_handshake(const ServerFixture& fixture) {
    return {.transport = fixture.network.client(elsewhere), .auto_handshake = false};
}

/// The bytes as a string of '0' and '1', lowest bit first.
std::string bits_of(std::string_view bytes) {
    std::string bits;
    for (const char byte : bytes) {
        for (unsigned bit = 0; bit < 8; ++bit) {
            bits += (static_cast<unsigned>(byte) >> bit & 1U) != 0 ? '1' : '0';
        }
    }
    return bits;
}

/// A run with one normal client, which must be unaffected, and one client that the test makes misbehave.
struct HostileClient : testing::Test {
    ServerFixture fixture;
    Guest& bystander = fixture.play();
    RawClient client = fixture.raw({"Mallory"});
    Welcome welcome = *client.latest<Welcome>();
    InputNumber next_input = 0;

    void send_inputs(UserCmd cmd) {
        client.connection.send(
            Channel::unreliable,
            ClientMessage(
                UserCmds{1, {}, {{welcome.player, next_input, std::vector(PlayerCmds::max_count, cmd)}}}));
        next_input += PlayerCmds::max_count;
    }

    void TearDown() override {
        const double snapshots = bystander.reported("snapshots");
        fixture.run(1s);
        EXPECT_NEAR(bystander.reported("snapshots") - snapshots, 20, 1);
        EXPECT_EQ(bystander.reported("rejoins") + bystander.reported("corrections"), 0);
        EXPECT_EQ(fixture.server.late_ticks(), 0U);
    }
};

TEST(Handshake, AnotherVersionIsDeniedWithTheServersVersion) {
    ServerFixture fixture;
    RawClient client = client_without_handshake(fixture);
    client.connection.send_plain(Hello{protocol_version + 1, client.own_keys.public_key});
    fixture.run_with(client, 100ms);
    EXPECT_EQ(client.refusal, (ConnectionDenied{protocol_version, DisconnectReason::other_version}));
    EXPECT_TRUE(fixture.server.connections().empty());
}

TEST(Handshake, AClientNamesBothVersions) {
    const MemoryNetwork network;
    const auto server = network.listen();
    GameClient client(network.client(), {});
    client.update({}, {});
    SecureConnection{server.get(), server->poll({})->peer}.send_plain(
        ConnectionDenied{777, DisconnectReason::other_version});
    client.update({}, {});
    EXPECT_EQ(client.end_message(), "Other version: the server speaks protocol 777, and this game protocol " +
                                        std::to_string(protocol_version) + ". You need to update.");
}

TEST(Handshake, AnInvalidHelloIsClosedAtOnceAndAMissingOneAfterTenSeconds) {
    ServerFixture fixture;
    for (const Bytes& greeting : {Bytes{}, Bytes(max_packet_size, 0xFF), encode(Hello{})}) {
        RawClient client = client_without_handshake(fixture);
        client.send_raw(Channel::reliable, greeting);
        fixture.run_with(client, 100ms);
        EXPECT_TRUE(client.closed);
    }
    RawClient client = client_without_handshake(fixture);
    fixture.run_with(client, 9900ms, [&] { client.send_raw(Channel::unreliable, Bytes{1}); });
    EXPECT_FALSE(client.closed);
    fixture.run_with(client, 200ms);
    EXPECT_TRUE(client.closed);
    EXPECT_EQ(fixture.human_count(), 0);
}

TEST(Handshake, AnAddressThatKeepsJoiningIsSlowedToOnceASecond) {
    ServerFixture fixture;
    int admitted = 0;
    for (const Instant end = fixture.now + 10s; fixture.now < end;) {
        if (RawClient client = fixture.raw({"Pest"}); client.latest<Welcome>() != nullptr) {
            ++admitted;
            client.send(Leave{});
        }
    }
    EXPECT_NEAR(admitted, 48 + 10, 1);
    EXPECT_TRUE(joined(fixture.enter("Ann")));
}

TEST(Password, OnlyTheRightOneAdmitsAndAnOpenServerIgnoresIt) {
    ServerFixture locked(practice, {.password = secret});
    EXPECT_TRUE(ended(locked.enter("Ann", ""), EndReason::wrong_password));
    EXPECT_TRUE(ended(locked.enter("Ann", "Correct horse"), EndReason::wrong_password));
    EXPECT_EQ(locked.human_count(), 0);
    EXPECT_TRUE(joined(locked.enter("Ann", secret)));
    EXPECT_TRUE(joined(ServerFixture().enter("Ann", secret)));
}

TEST(Password, GuessesAreRateLimitedPerAddress) {
    ServerFixture fixture(practice, {.password = secret});
    // All at once, so that no guess has failed yet when the server answers each Hello.
    for (int guess = 0; guess < 7; ++guess) {
        fixture.join({"Eve"}, {}, elsewhere);
    }
    fixture.run(300ms);
    EXPECT_EQ(
        std::ranges::count_if(fixture.guests,
                              [](const Guest& eve) { return bool(ended(eve, EndReason::wrong_password)); }),
        5);
    EXPECT_TRUE(ended(fixture.enter("Eve", secret, elsewhere), EndReason::too_many_tries));
    EXPECT_TRUE(joined(fixture.enter("Ann", secret)));
    fixture.run(5s);
    EXPECT_TRUE(joined(fixture.enter("Eve", secret, elsewhere)));
}

TEST(Password, ARecordingHoldsNoSecretsAndIsRefusedWhenPlayedBack) {
    ServerFixture fixture(practice, {.password = secret});
    auto owned = std::make_unique<RecordingTransport>(fixture.network.client());
    const RecordingTransport& recorder = *owned;
    GameClient client(std::move(owned), {.name = "Ann", .password = secret, .auto_ready = true});
    fixture.run_until(1s, [&] {
        client.update(fixture.now, {});
        client.say(secret);
        return false;
    });
    ASSERT_TRUE(client.in_run());
    // Text in a message is not aligned to bytes, so look for it bit by bit, plain and as it is packed.
    const Bytes packed = encode(ClientMessage(Chat{.text = secret}));
    const std::string wire = bits_of(recorder.all_bytes);
    EXPECT_NE(wire.find(bits_of("SPBK")), std::string::npos);
    EXPECT_EQ(wire.find(bits_of(secret)), std::string::npos);
    EXPECT_EQ(wire.find(bits_of(std::string(packed.begin() + 4, packed.end() - 1))), std::string::npos);

    RawClient eve = client_without_handshake(fixture);
    for (const NetEvent& packet : recorder.sent) {
        eve.send_raw(packet.channel, packet.bytes);
    }
    fixture.run_with(eve, 100ms);
    EXPECT_EQ(eve.refusal, ConnectionDenied{.reason = DisconnectReason::wrong_password});
    EXPECT_EQ(fixture.human_count(), 1);
}

TEST(Status, TruncatedQueriesAreIgnoredAndRepliesAreRateLimited) {
    ServerFixture fixture;
    const Bytes query = encode(StatusQuery{});
    for (std::size_t size = 0; size < query.size(); ++size) {
        EXPECT_TRUE(fixture.server.answer_query(ByteView(query).first(size)).empty());
    }
    int answers = 0;
    for (int asked = 0; asked < 300; ++asked) {
        answers += fixture.server.answer_query(query).empty() ? 0 : 1;
    }
    EXPECT_EQ(answers, 200);
}

TEST_F(HostileClient, InputsSentTenTimesTooFastMoveAndFireNoFaster) {
    const Vec2 start = fixture.predicted(welcome.player).position;
    bystander.intent.fire = true;
    fixture.run_with(client, 3s, [&] { send_inputs({UserCmd::max_axis, UserCmd::max_axis, {}, true}); });
    EXPECT_NEAR(distance(fixture.predicted(welcome.player).position, start), 3 * tuning::player_speed, 5);
    EXPECT_EQ(fixture.predicted(welcome.player).weapon.shots,
              fixture.predicted(bystander.session.self()).weapon.shots);
}

TEST_F(HostileClient, AFalseViewTickStaysWithinTheLagLimitAndNeverGoesBackwards) {
    fixture.run(1s);
    Random random{1};
    Tick view_tick = fixture.world().find(welcome.player)->view_tick;
    fixture.run_with(client, 3s, [&] {
        const sim::World& world = fixture.world();
        const Tick before = std::exchange(view_tick, world.find(welcome.player)->view_tick);
        EXPECT_GE(view_tick, std::max(before, world.tick - tuning::max_lag_compensation));
        EXPECT_LE(view_tick, std::min(before + 2, world.tick));
        send_inputs({.view_tick = random.chance(0.5F) ? 0 : INT32_MAX - 100});
        client.send(Ping{random.next_int<Timestamp16>(65535), true, random.next_int<Timestamp16>(65535)});
    });
    EXPECT_FALSE(client.closed);
}

TEST_F(HostileClient, ChatMapPingsAndRenamesShareOneLimitThatSurvivesReconnecting) {
    for (int i = 0; i < 20; ++i) {
        client.send(Chat{.text = "spam"});
    }
    client.send(MapPing{});
    client.send(Rename{"Eve"});
    fixture.run(100ms);
    client = fixture.raw({"Mallory"}, elsewhere, client.identity);
    client.send(Chat{.text = "spam"});
    fixture.run(200ms);
    EXPECT_EQ(chat_lines(bystander, "spam"), 6);
    EXPECT_TRUE(bystander.session.view().map_pings.empty());
    EXPECT_EQ(bystander.session.lobby().find(welcome.player)->name, "Mallory");

    fixture.run(1s);
    client.send(MapPing{.position = {40, 50}});
    client.send(MapPing{.position = {60, 70}});
    fixture.run(100ms);
    EXPECT_EQ(bystander.session.view().map_pings.at(0).position, (Vec2{40, 50}));
}

TEST_F(HostileClient, CannotImpersonateAPlayerOrSendControlCharacters) {
    client.send(Chat{bystander.session.self(), "a\n\x1B[2J{}" + std::string(200, 'z')});
    client.send(Rename{"Guest"});
    client.send(Join{"Twin"});
    client.send(SetPaused{true});
    fixture.run(300ms);
    const ChatLine& line = bystander.session.chat().back();
    EXPECT_EQ(line.from, welcome.player);
    EXPECT_EQ(line.text.size(), 120U);
    EXPECT_EQ(line.text.find_first_of("\n\x1B"), std::string::npos);
    EXPECT_EQ(std::ranges::count(fixture.log, "<Mallory> " + line.text), 1);
    EXPECT_EQ(bystander.session.lobby().find(welcome.player)->name, "Guest 2");
    EXPECT_EQ(fixture.human_count(), 2);
}

TEST_F(HostileClient, AFloodIsKicked) {
    fixture.run_with(client, 500ms, [&] {
        for (int i = 0; i < 200; ++i) {
            client.send_raw(Channel::unreliable, Bytes(40));
        }
    });
    ASSERT_NE(client.latest<Disconnect>(), nullptr);
    EXPECT_EQ(client.latest<Disconnect>()->reason, DisconnectReason::kicked);
    EXPECT_EQ(fixture.human_count(), 1);
}

TEST_F(HostileClient, ForgedAndReplayedPacketsAreIgnoredButAMalformedMessageIsKicked) {
    const Bytes packet =
        client.connection.keys->seal(Channel::reliable, encode(ClientMessage(Chat{.text = "once"})));
    Bytes forged = packet;
    forged.back() ^= 1U;
    for (const Bytes& bytes : {forged, packet, packet, Bytes{}}) {
        client.send_raw(Channel::reliable, bytes);
        client.send_raw(Channel::unreliable, bytes);
    }
    fixture.run_with(client, 100ms);
    EXPECT_EQ(chat_lines(bystander, "once"), 1);
    EXPECT_FALSE(client.closed);

    client.send_sealed(Channel::reliable, Bytes(9, 0xFF));
    fixture.run_with(client, 100ms);
    EXPECT_TRUE(client.closed);
    EXPECT_EQ(fixture.human_count(), 1);
}

} // namespace
} // namespace buckshot::test
