// A server's handling of whole connections: a hostile client does as the fuzzer says, before and after
// a real handshake, while time passes and a well-behaved one plays on.

#include "common/game/modes/campaign_defs.hpp"
#include "common/net/memory_transport.hpp"
#include "server/app/server.hpp"
#include "tests/fuzz/fuzz.hpp"
#include "tests/support/raw_client.hpp"

namespace buckshot::fuzz {
namespace {

using test::RawClient;

constexpr int max_steps = 40;
constexpr std::size_t longest_noise = 255;

UserCmds some_inputs(FuzzInput& data) {
    UserCmds message{.run = data.PickValueInArray<RunTag>({1, 2}),
                     .acks = {data.ConsumeIntegral<std::uint8_t>(), data.ConsumeIntegral<std::uint32_t>()},
                     .first = data.ConsumeIntegral<InputNumber>()};
    const UserCmd cmd = UserCmd::from(some_intent(data), data.ConsumeIntegralInRange<Tick>(0, INT32_MAX - 1));
    message.cmds.assign(data.ConsumeIntegralInRange<std::size_t>(0, UserCmds::max_count), cmd);
    return message;
}

/// Half begin in a lull, with coins to spend.
MatchSettings some_match(FuzzInput& data) {
    const MatchSettings match{.seed = 1, .bots = data.ConsumeIntegralInRange(0, 2), .population = 20};
    const RecoveryPoint point{.wave = data.ConsumeIntegralInRange(1, last_campaign_wave - 1),
                              .players = {{"Hostile", 50, 300}}};
    return data.ConsumeBool() ? match.resuming(point) : match;
}

class Harness {
public:
    explicit Harness(FuzzInput& data)
        : dice_(data), server_(some_match(data), {.max_players = data.ConsumeIntegralInRange(2, 3)}) {
        server_.connections().attach(network_.listen(), server::TransportKind::network);
        handshake();
        if (data.ConsumeBool()) {
            server_.restart();
        }
    }

    /// Most choices keep the connection alive, so that an input gets far before it is thrown out.
    void step() {
        if (hostile_.closed) {
            reconnect();
        }
        const Channel channel = dice_.ConsumeBool() ? Channel::reliable : Channel::unreliable;
        switch (dice_.ConsumeIntegralInRange(0, 23)) {
        case 1: send_sealed(channel, some_bytes(dice_, longest_noise)); break;
        case 2: send_sealed(channel, damaged(some_request())); break;
        case 3: hostile_.send_raw(channel, some_bytes(dice_, longest_noise)); break;
        case 4: hostile_.send_raw(channel, damaged(Hello{.key = {9}})); break;
        case 5: reconnect(); break;
        case 6: flood(channel); break;
        case 7:
            require(server_.answer_query(damaged(StatusQuery{})).size() <= StatusQuery::size,
                    "a reply is no longer than its request");
            break;
        case 8:
            hostile_.transport->close(hostile_.line.peer);
            hostile_.closed = true;
            break;
        case 9: pass(dice_.PickValueInArray<Duration>({3s, 11s, 121s})); break;
        default: send_sealed(channel, encode(some_request())); break;
        }
        pass(dice_.PickValueInArray<Duration>({tick_duration, 0ms, 50ms}));
    }

private:
    template <typename Message>
    Bytes damaged(const Message& message) {
        Bytes bytes = encode(message);
        damage(dice_, bytes);
        return bytes;
    }

    ClientMessage some_request() {
        const auto coordinate = [this] {
            return static_cast<float>(dice_.ConsumeIntegral<std::uint8_t>()) * 9;
        };
        switch (dice_.ConsumeIntegralInRange(0, 15)) {
        case 1: return SetReady{dice_.ConsumeBool()};
        case 2:
            return ChooseMode{dice_.PickValueInArray(modes).mode,
                              dice_.PickValueInArray(enum_values<Difficulty>())};
        case 3: return Rename{dice_.ConsumeRandomLengthString(40)};
        case 4: return Chat{.text = dice_.ConsumeRandomLengthString(longest_noise)};
        case 5: return MapPing{.position = {coordinate(), coordinate()}};
        case 6: return SetViewSize{{coordinate(), coordinate()}};
        case 7: return Ping{dice_.ConsumeIntegral<Timestamp16>(), true, dice_.ConsumeIntegral<Timestamp16>()};
        case 8: return dice_.PickValueInArray<ClientMessage>({SetPaused{true}, Join{}, Leave{}});
        case 9:
        case 10:
            return Buy{1,
                       {dice_.PickValueInArray(enum_values<Ware>()), dice_.ConsumeIntegralInRange(0U, 3U)}};
        default: return some_inputs(dice_);
        }
    }

    void send_sealed(Channel channel, const Bytes& bytes) {
        if (hostile_.line.keys) {
            hostile_.send_sealed(channel, bytes);
        }
    }

    void flood(Channel channel) {
        for (int packets = dice_.PickValueInArray({1, 1500}); packets > 0; --packets) {
            hostile_.send_raw(channel, {});
        }
        pass(0ms); // One turn handles only so much, and what is left must not wait through a long pause.
    }

    void reconnect() {
        if (const auto* const welcome = hostile_.latest<Welcome>()) {
            token_ = welcome->token;
        }
        hostile_ = {.transport = network_.client(Ip{dice_.ConsumeIntegralInRange<std::uint32_t>(1, 2)}),
                    .request = {"Hostile", dice_.ConsumeBool() ? token_ : RejoinToken{}},
                    .greets = dice_.ConsumeIntegralInRange(0, 7) != 1};
        handshake();
    }

    void handshake() {
        for (int turn = 0; turn < 3; ++turn) {
            pass(0ms);
        }
    }

    void pass(Duration time) {
        now_ += time;
        if (honest_.latest<Welcome>() != nullptr) {
            honest_.send(Ping{});
        }
        server_.update(now_);
        hostile_.update(now_);
        honest_.update(now_);
        require(honest_.unreadable == 0, "all that a server sends is sound");
        require(!honest_.closed, "nobody else is disturbed");
        require(std::ssize(server_.roster().slots()) <= server_.roster().max_players(),
                "the seats are limited");
    }

    FuzzInput& dice_;
    Instant now_{1h};
    MemoryNetwork network_;
    server::Server server_;
    // The first to arrive leads, which lets the hostile one choose the mode.
    RawClient hostile_{network_.client(Ip{1}), {"Hostile"}};
    RawClient honest_{network_.client(), {"Honest"}};
    RejoinToken token_{};
};

} // namespace
} // namespace buckshot::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    buckshot::fuzz::FuzzInput dice(data, size);
    buckshot::fuzz::Harness harness(dice);
    for (int step = 0; step < buckshot::fuzz::max_steps && dice.remaining_bytes() > 0; ++step) {
        harness.step();
    }
    return 0;
}
