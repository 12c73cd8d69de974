#include "tests/server/app/server_fixture.hpp"

namespace buckshot::test {
namespace {

constexpr const char* secret = "correct horse";

/// Keeps every packet that passes a client's end, in both directions.
class Tap final : public Transport {
public:
    explicit Tap(std::unique_ptr<Transport> inner) : inner_(std::move(inner)) {}

    PeerId dial() override { return inner_->dial(); }
    std::optional<NetEvent> poll(Instant now) override {
        auto event = inner_->poll(now);
        if (event) {
            everything.append(event->bytes.begin(), event->bytes.end());
        }
        return event;
    }
    void send(PeerId peer, Channel channel, ByteView bytes) override {
        everything.append(bytes.begin(), bytes.end());
        sent.push_back({.peer = peer, .channel = channel, .bytes = {bytes.begin(), bytes.end()}});
        inner_->send(peer, channel, bytes);
    }
    void flush() override {}
    void close(PeerId peer) override { inner_->close(peer); }
    void wait(Duration /*timeout*/) override {}

    std::string everything;
    std::vector<NetEvent> sent;

private:
    std::unique_ptr<Transport> inner_;
};

RawClient mute_client(const Party& party) {
    return {.transport = party.network.client(elsewhere), .greets = false};
}

/// Lowest bit first.
std::string bits_of(std::string_view bytes) {
    std::string bits;
    for (const char byte : bytes) {
        for (unsigned bit = 0; bit < 8; ++bit) {
            bits += (static_cast<unsigned>(byte) >> bit & 1U) != 0 ? '1' : '0';
        }
    }
    return bits;
}

/// A run with a bystander in it, and a client that the test makes misbehave.
struct Hostile : testing::Test {
    Party party;
    Guest& bystander = party.play();
    RawClient client = party.raw({"Mallory"});
    Welcome welcome = *client.latest<Welcome>();
    InputNumber next_input = 0;

    void send_inputs(Input input) {
        client.line.send(Channel::unreliable,
                         ClientMessage(Inputs{1, {}, next_input, std::vector(Inputs::max_count, input)}));
        next_input += Inputs::max_count;
    }

    void TearDown() override {
        const double snapshots = bystander.reported("snapshots");
        party.run(1s);
        EXPECT_NEAR(bystander.reported("snapshots") - snapshots, 20, 1);
        EXPECT_EQ(bystander.reported("rejoins") + bystander.reported("corrections"), 0);
        EXPECT_EQ(party.server.late_ticks(), 0U);
    }
};

TEST(Handshake, AnotherVersionIsToldTheServersNumber) {
    Party party;
    RawClient client = mute_client(party);
    client.line.send_plain(Hello{protocol_version + 1, client.own_keys.shown});
    party.run_with(client, 100ms);
    EXPECT_EQ(client.refusal, (Refusal{protocol_version, Reason::other_version}));
    EXPECT_TRUE(party.server.clients().empty());
}

TEST(Handshake, AClientNamesBothVersions) {
    const MemoryNetwork network;
    const auto server = network.listen();
    Session session(network.client(), {});
    session.update({}, {});
    Line{server.get(), server->poll({})->peer}.send_plain(Refusal{777, Reason::other_version});
    session.update({}, {});
    EXPECT_EQ(session.ending_message(),
              "Other version: the server speaks protocol 777, and this game protocol " +
                  std::to_string(protocol_version) + ".");
}

TEST(Handshake, NonsenseAndUselessKeysAreClosedAtOnceAndSilenceAfterTenSeconds) {
    Party party;
    for (const Bytes& greeting : {Bytes{}, Bytes(max_packet_size, 0xFF), encode(Hello{})}) {
        RawClient client = mute_client(party);
        client.send_raw(Channel::reliable, greeting);
        party.run_with(client, 100ms);
        EXPECT_TRUE(client.closed);
    }
    RawClient client = mute_client(party);
    party.run_with(client, 9900ms, [&] { client.send_raw(Channel::unreliable, Bytes{1}); });
    EXPECT_FALSE(client.closed);
    party.run_with(client, 200ms);
    EXPECT_TRUE(client.closed);
    EXPECT_EQ(party.people(), 0);
}

TEST(Handshake, AnAddressThatKeepsJoiningIsSlowedToOnceASecond) {
    Party party;
    int admitted = 0;
    for (const Instant end = party.now + 10s; party.now < end;) {
        if (RawClient client = party.raw({"Pest"}); client.latest<Welcome>() != nullptr) {
            ++admitted;
            client.send(Leave{});
        }
    }
    EXPECT_NEAR(admitted, 48 + 10, 1);
    EXPECT_TRUE(joined(party.enter("Ann")));
}

TEST(Password, OnlyTheRightOneAdmitsAndAnOpenServerIgnoresIt) {
    Party locked(practice, {.password = secret});
    EXPECT_TRUE(ended(locked.enter("Ann", ""), Ending::wrong_password));
    EXPECT_TRUE(ended(locked.enter("Ann", "Correct horse"), Ending::wrong_password));
    EXPECT_EQ(locked.people(), 0);
    EXPECT_TRUE(joined(locked.enter("Ann", secret)));
    EXPECT_TRUE(joined(Party().enter("Ann", secret)));
}

TEST(Password, GuessesAreSlowedForTheirAddressAlone) {
    Party party(practice, {.password = secret});
    // All at once, so that none has failed yet when the others are greeted.
    for (int guess = 0; guess < 7; ++guess) {
        party.join({"Eve"}, {}, elsewhere);
    }
    party.run(300ms);
    EXPECT_EQ(std::ranges::count_if(
                  party.guests, [](const Guest& eve) { return bool(ended(eve, Ending::wrong_password)); }),
              5);
    EXPECT_TRUE(ended(party.enter("Eve", secret, elsewhere), Ending::too_many_tries));
    EXPECT_TRUE(joined(party.enter("Ann", secret)));
    party.run(5s);
    EXPECT_TRUE(joined(party.enter("Eve", secret, elsewhere)));
}

TEST(Password, ARecordingHoldsNoSecretsAndIsRefusedWhenPlayedBack) {
    Party party(practice, {.password = secret});
    auto owned = std::make_unique<Tap>(party.network.client());
    const Tap& tap = *owned;
    Session session(std::move(owned), {.name = "Ann", .password = secret, .auto_ready = true});
    party.run_until(1s, [&] {
        session.update(party.now, {});
        session.say(secret);
        return false;
    });
    ASSERT_TRUE(session.in_run());
    // Text in a message is not aligned to bytes, so look for it bit by bit, plain and as it is packed.
    const Bytes packed = encode(ClientMessage(Chat{.text = secret}));
    const std::string wire = bits_of(tap.everything);
    EXPECT_NE(wire.find(bits_of("SPBK")), std::string::npos);
    EXPECT_EQ(wire.find(bits_of(secret)), std::string::npos);
    EXPECT_EQ(wire.find(bits_of(std::string(packed.begin() + 4, packed.end() - 1))), std::string::npos);

    RawClient eve = mute_client(party);
    for (const NetEvent& packet : tap.sent) {
        eve.send_raw(packet.channel, packet.bytes);
    }
    party.run_with(eve, 100ms);
    EXPECT_EQ(eve.refusal, Refusal{.reason = Reason::wrong_password});
    EXPECT_EQ(party.people(), 1);
}

TEST(Status, OnlyAWholeQueryIsAnsweredAndOnlySoOften) {
    Party party;
    const Bytes query = encode(StatusQuery{});
    for (std::size_t size = 0; size < query.size(); ++size) {
        EXPECT_TRUE(party.server.answer_query(ByteView(query).first(size)).empty());
    }
    int answers = 0;
    for (int asked = 0; asked < 300; ++asked) {
        answers += party.server.answer_query(query).empty() ? 0 : 1;
    }
    EXPECT_EQ(answers, 200);
}

TEST_F(Hostile, InputsSentTenTimesTooFastMoveAndFireNoFaster) {
    const Vec2 start = party.body(welcome.player).position;
    bystander.intent.fire = true;
    party.run_with(client, 3s, [&] { send_inputs({Input::full_tilt, Input::full_tilt, {}, true}); });
    EXPECT_NEAR(distance(party.body(welcome.player).position, start), 3 * rules::player_speed, 5);
    EXPECT_EQ(party.body(welcome.player).gun.shots, party.body(bystander.session.self()).gun.shots);
}

TEST_F(Hostile, LiesAboutTimeReachNoFurtherThanTheLagLimitAndNeverBackwards) {
    party.run(1s);
    Random random{1};
    Tick judged = party.world().find(welcome.player)->seen_tick;
    party.run_with(client, 3s, [&] {
        const sim::World& world = party.world();
        const Tick before = std::exchange(judged, world.find(welcome.player)->seen_tick);
        EXPECT_GE(judged, std::max(before, world.tick - rules::max_lag));
        EXPECT_LE(judged, std::min(before + 2, world.tick));
        send_inputs({.seen_tick = random.chance(0.5F) ? 0 : INT32_MAX - 100});
        client.send(Beat{random.below<Stamp>(65535), true, random.below<Stamp>(65535)});
    });
    EXPECT_FALSE(client.closed);
}

TEST_F(Hostile, ChatMarkersAndNamesShareOneLimitThatReconnectingDoesNotLift) {
    for (int i = 0; i < 20; ++i) {
        client.send(Chat{.text = "spam"});
    }
    client.send(Marker{});
    client.send(Rename{"Eve"});
    party.run(100ms);
    client = party.raw({"Mallory", welcome.token});
    client.send(Chat{.text = "spam"});
    party.run(200ms);
    EXPECT_EQ(lines_heard(bystander, "spam"), 6);
    EXPECT_TRUE(bystander.session.view().markers.empty());
    EXPECT_EQ(bystander.session.lobby().find(welcome.player)->name, "Mallory");

    party.run(1s);
    client.send(Marker{.position = {40, 50}});
    client.send(Marker{.position = {60, 70}});
    party.run(100ms);
    EXPECT_EQ(bystander.session.view().markers.at(0).position, (Vec2{40, 50}));
}

TEST_F(Hostile, ItSpeaksOnlyAsItselfAndOnlyInPlainText) {
    client.send(Chat{bystander.session.self(), "a\n\x1B[2J{}" + std::string(200, 'z')});
    client.send(Rename{"Guest"});
    client.send(Join{"Twin"});
    client.send(SetPaused{true});
    party.run(300ms);
    const ChatLine& line = bystander.session.chat().back();
    EXPECT_EQ(line.from, welcome.player);
    EXPECT_EQ(line.text.size(), 120U);
    EXPECT_EQ(line.text.find_first_of("\n\x1B"), std::string::npos);
    EXPECT_EQ(std::ranges::count(party.log, "<Mallory> " + line.text), 1);
    EXPECT_EQ(bystander.session.lobby().find(welcome.player)->name, "Guest 2");
    EXPECT_EQ(party.people(), 2);
}

TEST_F(Hostile, AFloodIsKicked) {
    party.run_with(client, 500ms, [&] {
        for (int i = 0; i < 200; ++i) {
            client.send_raw(Channel::unreliable, Bytes(40));
        }
    });
    ASSERT_NE(client.latest<Farewell>(), nullptr);
    EXPECT_EQ(client.latest<Farewell>()->reason, Reason::kicked);
    EXPECT_EQ(party.people(), 1);
}

TEST_F(Hostile, ForgedAndRepeatedPacketsAreIgnoredButSealedNonsenseIsKicked) {
    const Bytes packet =
        client.line.keys->seal(Channel::reliable, encode(ClientMessage(Chat{.text = "once"})));
    Bytes forged = packet;
    forged.back() ^= 1U;
    for (const Bytes& bytes : {forged, packet, packet, Bytes{}}) {
        client.send_raw(Channel::reliable, bytes);
        client.send_raw(Channel::unreliable, bytes);
    }
    party.run_with(client, 100ms);
    EXPECT_EQ(lines_heard(bystander, "once"), 1);
    EXPECT_FALSE(client.closed);

    client.send_sealed(Channel::reliable, Bytes(9, 0xFF));
    party.run_with(client, 100ms);
    EXPECT_TRUE(client.closed);
    EXPECT_EQ(party.people(), 1);
}

} // namespace
} // namespace buckshot::test
