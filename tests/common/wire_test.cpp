#include "common/protocol/secure_channel.hpp"
#include "common/protocol/serialize.hpp"
#include "common/protocol/wire.hpp"
#include "tests/common/allocations.hpp"
#include "tests/common/any_message.hpp"

#include <gtest/gtest.h>

namespace buckshot {
namespace {

using namespace std::string_view_literals;

/// Calls `check` with one message of every kind for each seed.
template <typename Check>
void for_every_message(Seed seeds, Check check) {
    for (Seed seed = 0; seed < seeds && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        AnyMessage any(seed);
        check(any.hello());
        check(any.challenge());
        check(any.connection_denied());
        check(any.query());
        check(any.reply());
        check(any.search_reply());
        check(any.probe());
        check(any.probe_answer());
        check(any.punch());
        std::ranges::for_each(any.from_client(), check);
        std::ranges::for_each(any.from_server(), check);
    }
}

/// Whether `bytes` are rejected or decode to a message that round-trips, and decoding allocates little.
template <typename Message>
bool is_harmless(ByteView bytes) {
    const std::size_t before = bytes_allocated();
    const std::optional<Message> message = decode<Message>(bytes);
    return bytes_allocated() - before < 16'000 && (!message || decode<Message>(encode(*message)) == message);
}

Bytes bytes_of(std::string_view text) {
    return {text.begin(), text.end()};
}

template <typename Message>
void expect_layout(const Message& message, const Bytes& bytes) {
    EXPECT_EQ(encode(message), bytes);
    EXPECT_TRUE(decode<Message>(bytes) == message);
}

/// Whether a field accepts the low `count` bits of `value`.
template <typename Field>
bool accepts(Field wrapper, std::uint64_t value, unsigned count) {
    BitWriter writer;
    writer.bits(value, count);
    const Bytes bytes = writer.take();
    BitReader reader(bytes);
    reader(wrapper);
    return reader.finish();
}

template <typename Variant, typename Message>
Message round_trip(const Message& sent) {
    return std::get<Message>(decode<Variant>(encode(Variant(sent))).value());
}

TEST(Wire, EveryMessageRoundTrips) {
    for_every_message(300, []<typename Message>(const Message& message) {
        EXPECT_TRUE(decode<Message>(encode(message)) == message);
    });
}

TEST(Wire, TheRandomMessagesIncludeEveryKind) {
    AnyMessage any(0);
    EXPECT_EQ(any.from_client().back().index(), std::variant_size_v<ClientMessage> - 1);
    EXPECT_EQ(any.from_server().back().index(), std::variant_size_v<ServerMessage> - 1);
}

TEST(Wire, TruncatedOrPaddedMessagesAreRefused) {
    for_every_message(8, []<typename Message>(const Message& message) {
        Bytes bytes = encode(message);
        for (std::size_t size = 0; size < bytes.size(); ++size) {
            EXPECT_FALSE(decode<Message>(ByteView(bytes).first(size)).has_value()) << size;
        }
        bytes.push_back(0);
        EXPECT_FALSE(decode<Message>(bytes).has_value());
    });
}

TEST(Wire, DamagedMessagesAreHarmless) {
    Random random{1};
    for_every_message(30, [&]<typename Message>(const Message& message) {
        for (int round = 0; round < 10; ++round) {
            Bytes bytes = encode(message);
            bytes[random.next_int(bytes.size())] ^= static_cast<std::uint8_t>(1U << random.next_int(8U));
            EXPECT_TRUE(is_harmless<Message>(bytes));
        }
    });
}

TEST(Wire, RandomBytesAreHarmless) {
    Random random{1};
    for (int round = 0; round < 5000; ++round) {
        Bytes bytes(random.next_int(round % 10 == 0 ? 1150U : 12U));
        std::ranges::generate(bytes, [&] { return static_cast<std::uint8_t>(random.next()); });
        ASSERT_TRUE(is_harmless<ClientMessage>(bytes)) << round;
        ASSERT_TRUE(is_harmless<ServerMessage>(bytes)) << round;
    }
}

TEST(Wire, OneUnencryptedMessageDoesNotDecodeAsAnother) {
    EXPECT_FALSE(decode<Challenge>(encode(ConnectionDenied{})).has_value());
    EXPECT_FALSE(decode<Hello>(encode(Challenge{})).has_value());
    EXPECT_FALSE(decode<StatusQuery>(encode(StatusReply{})).has_value());
    EXPECT_FALSE(decode<StatusReply>(encode(StatusQuery{})).has_value());
}

TEST(Wire, APositionThatIsNotInTheWorldIsRefused) {
    using Limits = std::numeric_limits<float>;
    for (const float x : {Limits::quiet_NaN(), Limits::infinity(), -Limits::infinity(), -0.5F, 2200.5F}) {
        const ServerMessage message =
            Snapshot{.state = SnapshotState{.locals = {{.predicted = {.position = {x, 5}}}}}};
        EXPECT_FALSE(decode<ServerMessage>(encode(message)).has_value()) << x;
    }
}

TEST(Wire, AnUnknownKindOfMessageOrReasonIsRefused) {
    constexpr std::uint8_t kinds = std::variant_size_v<ClientMessage>;
    EXPECT_TRUE(decode<ClientMessage>(Bytes{kinds - 1, 0, 0}).has_value());
    EXPECT_FALSE(decode<ClientMessage>(Bytes{kinds, 0, 0}).has_value());
    EXPECT_FALSE(decode<ClientMessage>(Bytes{kinds - 1, 0, 0x80}).has_value()) << "spare bits must be zero";
    EXPECT_FALSE(
        decode<ConnectionDenied>(encode(ConnectionDenied{.reason = DisconnectReason::count})).has_value());
}

TEST(Wire, TextArrivesCleanAndWithinItsLimit) {
    EXPECT_EQ(round_trip<ClientMessage>(Rename{" a\x1b\n\xFF"
                                               "b"})
                  .name,
              "ab");
    EXPECT_EQ(round_trip<ClientMessage>(Rename{std::string(17, 'x')}).name, std::string(16, 'x'));
    EXPECT_EQ(round_trip<ClientMessage>(Chat{.text = std::string(121, 'x')}).text, std::string(120, 'x'));
}

TEST(Wire, TheWriterClampsANumberThatIsOutOfRange) {
    EXPECT_EQ(round_trip<ClientMessage>(MapPing{.position = {-9, 1e9F}}).position, (Vec2{0, 2200}));
    const UserCmd cmd = round_trip<ClientMessage>(
                            UserCmds{.players = {{.cmds = {{.move_x = 99, .move_y = -99, .view_tick = -5}}}}})
                            .players.at(0)
                            .cmds.at(0);
    EXPECT_EQ(cmd, (UserCmd{.move_x = 31, .move_y = -31, .view_tick = 0}));
}

TEST(Serializers, RefuseWhatIsOutOfRange) {
    Outcome outcome{};
    EXPECT_TRUE(accepts(serializers::enum_value(outcome), 2, 2));
    EXPECT_FALSE(accepts(serializers::enum_value(outcome), 3, 2));
    int number = 0;
    EXPECT_TRUE(accepts(serializers::range(number, -2, 2), 4, 3));
    EXPECT_FALSE(accepts(serializers::range(number, -2, 2), 5, 3));
    EXPECT_TRUE(accepts(serializers::varint(number, 9), 9U << 3U, 7));
    EXPECT_FALSE(accepts(serializers::varint(number, 9), 10U << 3U, 7));
}

TEST(Serializers, AnOverlongListIsRefusedBeforeItIsAllocated) {
    Bytes bytes;
    EXPECT_TRUE(accepts(serializers::bytes(bytes, 2), 2, 2 + 16));
    bytes = Bytes();
    EXPECT_FALSE(accepts(serializers::bytes(bytes, 2), 3, 2 + 24));
    EXPECT_EQ(bytes.capacity(), 0U);
    EXPECT_THROW(encode(ClientMessage(UserCmds{.players = {{.cmds = std::vector<UserCmd>(11)}}})),
                 std::length_error);
}

TEST(Serializers, ControlCharactersInReceivedTextAreRemoved) {
    const auto ascii = [](std::uint64_t character) { return character << 1U | 1U; };
    std::string text;
    EXPECT_TRUE(accepts(serializers::text(text, 3),
                        3 | ascii('a') << 2U | ascii('\n') << 10U | ascii(0x1B) << 18U, 26));
    EXPECT_EQ(text, "a");
}

TEST(Sizes, TheLargestMessagesFitAPacket) {
    AnyMessage any = AnyMessage::largest();
    const auto sealed = [](const auto& message) { return encode(message).size() + SecureChannel::overhead; };
    ASSERT_EQ(any.lobby().players.size(), 16U);
    for (const ClientMessage& message : any.from_client()) {
        EXPECT_LE(sealed(message), 1150U) << message.index();
    }
    // The snapshot among these has the largest SnapshotState, and 144 bytes of entity code.
    for (const ServerMessage& message : any.from_server()) {
        EXPECT_LE(sealed(message), 1150U) << message.index();
    }
}

TEST(Sizes, TheSnapshotStateAndEventSizeLimitsHold) {
    const auto size_of = [](const SnapshotState& state) {
        return encode(ServerMessage(Snapshot{.state = state})).size();
    };
    SnapshotState state = AnyMessage::largest().state();
    const std::size_t with_few_events = size_of(state);
    EXPECT_LE(with_few_events, SnapshotState::max_size);
    state.events.resize(SnapshotState::min_events + 8, state.events.front());
    EXPECT_LE(size_of(state) - with_few_events, 8 * SnapshotState::max_event_size);
}

TEST(Sizes, AStatusReplyIsNeverLongerThanItsQuery) {
    StatusReply reply = AnyMessage::largest().reply();
    reply.status.name += reply.status.name;
    EXPECT_LE(encode(reply).size(), encode(StatusQuery{}).size());
    EXPECT_LE(encode(SearchReply{.reply = reply}).size(), encode(StatusQuery{}).size());
}

// Other versions of the game read these messages. Never change their bytes.

TEST(Layout, OfHello) {
    Bytes bytes = bytes_of("SPBKh\x02\x01\xAA\xBB");
    bytes.resize(5 + 2 + 32);
    expect_layout(Hello{0x0102, {0xAA, 0xBB}}, bytes);
}

TEST(Layout, OfConnectionDenied) {
    using enum DisconnectReason;
    std::uint8_t number = 0;
    for (const DisconnectReason reason :
         {other_version, full, wrong_password, too_many_tries, banned, kicked, host_left}) {
        expect_layout(ConnectionDenied{0x0102, reason}, {'S', 'P', 'B', 'K', 'r', 2, 1, number++});
    }
}

TEST(Layout, OfStatusQuery) {
    Bytes bytes = bytes_of("\xFF\xFFSPBKq\x02\x01");
    bytes.resize(256);
    expect_layout(StatusQuery{0x0102}, bytes);
}

TEST(Layout, OfStatusReply) {
    expect_layout(StatusReply{0x0102, {0x0304, "1.0", "Caf\u00E9", "horde", 0x0506, 7, 16, true}},
                  bytes_of("\xFF\xFFSPBKs\x02\x01\x04\x03\x06\x05\x07\x10"
                           "\xC7\x58\x57\x58\x89\xFE\x2E\x4F\x5E\x26\x0E\x87\x9B\xA5\x03\x00"sv));
}

TEST(Layout, OfTheSearchAndItsReply) {
    Bytes query = bytes_of("\xFF\xFFSPBKq\x02\x01\x01");
    query.resize(256);
    expect_layout(StatusQuery{0x0102, true}, query);
    expect_layout(SearchReply{ServerId{0x0807060504030201}, true},
                  bytes_of("\xFF\xFFSPBKf\x01\x02\x03\x04\x05\x06\x07\x08\xFF\xFF\xA7\xA0\x84\x96\xE6"
                           "\0\0\0\0\0\0\0\0\0\0\0"sv));
}

TEST(Layout, OfProbesAndPunches) {
    Bytes probe = bytes_of("\xFF\xFFSPBKp\xAA");
    probe.resize(103);
    expect_layout(Probe{{0xAA}}, probe);
    Bytes answer = bytes_of("\xFF\xFFSPBKa\xAA");
    answer.resize(103);
    answer[7 + 32] = 0xBB;
    expect_layout(ProbeAnswer{{{0xAA}}, {0xBB}}, answer);
    expect_layout(Punch{{0xAA}}, bytes_of("\xFF\xFFSPBKn\xAA\0\0\0\0\0\0\0"sv));
}

TEST(Wire, NoFlippedBitGivesAMessageThatCouldNotBeSent) {
    // Each optional field is one bit away from the value that means "absent".
    const Event hit{
        .kind = EventKind::hit, .angle = {1}, .entity = 1, .entity_type = EntityType::large, .number = 1};
    const SnapshotState state{.players = {{.life_state = LifeState::cocooned, .reload = 1, .rescue = 1}},
                              .events = {hit}};
    const Bytes valid = encode(ServerMessage(Snapshot{.state = state, .entities = {.baselines = {{1, 1}}}}));
    int accepted = 0;
    for (std::size_t bit = 0; bit < 8 * valid.size(); ++bit) {
        Bytes flipped = valid;
        flipped[bit / 8] ^= static_cast<std::uint8_t>(1U << bit % 8);
        if (const auto message = decode<ServerMessage>(flipped)) {
            ++accepted;
            EXPECT_TRUE(decode<ServerMessage>(encode(*message)) == message) << "bit " << bit;
        }
    }
    EXPECT_GT(accepted, 100);
}

} // namespace
} // namespace buckshot
