// Fuzzes the server's connection handling. The fuzzer drives a hostile client, before and after a real
// handshake, while time passes and a well-behaved client stays connected.

#include "common/game/modes/campaign_defs.hpp"
#include "common/net/memory_transport.hpp"
#include "server/app/server.hpp"
#include "tests/fuzz/fuzz.hpp"
#include "tests/support/raw_client.hpp"

namespace buckshot::fuzz {
namespace {

using test::RawClient;

constexpr int max_steps = 40;
constexpr std::size_t max_noise_size = 255;

UserCmds some_inputs(FuzzInput& data) {
    UserCmds message{.run = data.PickValueInArray<RunTag>({1, 2}),
                     .acks = {data.ConsumeIntegral<std::uint8_t>(), data.ConsumeIntegral<std::uint32_t>()}};
    message.players.resize(data.ConsumeIntegralInRange<std::size_t>(0, max_local_players));
    for (PlayerCmds& input : message.players) {
        input = {PlayerId{data.ConsumeIntegralInRange(0U, 8U)}, data.ConsumeIntegral<InputNumber>()};
        const UserCmd cmd =
            UserCmd::from(some_intent(data), data.ConsumeIntegralInRange<Tick>(0, INT32_MAX - 1));
        input.cmds.assign(data.ConsumeIntegralInRange<std::size_t>(0, PlayerCmds::max_count), cmd);
    }
    return message;
}

/// Half of the matches begin in a lull, with coins to spend. After a boss, there is a road to vote for.
MatchSettings some_match(FuzzInput& data) {
    const MatchSettings match{.seed = 1, .bots = data.ConsumeIntegralInRange(0, 2), .population = 20};
    const Checkpoint point{.wave = data.ConsumeIntegralInRange(1, last_campaign_wave - 1),
                           .players = {{"Hostile", 50, 300}}};
    return data.ConsumeBool() ? match.resuming(point) : match;
}

class Harness {
public:
    explicit Harness(FuzzInput& data)
        : data_(data), server_(some_match(data), {.max_players = data.ConsumeIntegralInRange(2, 5)}) {
        server_.connections().attach(network_.listen(), server::TransportKind::network);
        handshake();
        if (data.ConsumeBool()) {
            server_.restart();
        }
    }

    /// Most choices keep the connection alive, so that a fuzz input gets far before the server drops it.
    void step() {
        if (hostile_.closed) {
            reconnect();
        }
        const Channel channel = data_.ConsumeBool() ? Channel::reliable : Channel::unreliable;
        switch (data_.ConsumeIntegralInRange(0, 23)) {
        case 1: send_sealed(channel, some_bytes(data_, max_noise_size)); break;
        case 2: send_sealed(channel, corrupted(some_request())); break;
        case 3: hostile_.send_raw(channel, some_bytes(data_, max_noise_size)); break;
        case 4: hostile_.send_raw(channel, corrupted(Hello{.key = {9}})); break;
        case 5: reconnect(); break;
        case 6: flood(channel); break;
        case 7:
            require(server_.answer_query(corrupted(StatusQuery{})).size() <= StatusQuery::size,
                    "a reply is no longer than its request");
            break;
        case 8:
            hostile_.transport->close(hostile_.connection.peer);
            hostile_.closed = true;
            break;
        case 9: advance_time(data_.PickValueInArray<Duration>({3s, 11s, 121s})); break;
        default: send_sealed(channel, encode(some_request())); break;
        }
        advance_time(data_.PickValueInArray<Duration>({tick_duration, 0ms, 50ms}));
    }

private:
    template <typename Message>
    Bytes corrupted(const Message& message) {
        Bytes bytes = encode(message);
        flip_bits(data_, bytes);
        return bytes;
    }

    PlayerId some_player() { return PlayerId{data_.ConsumeIntegralInRange(0U, 8U)}; }
    LocalIndex some_index() { return data_.ConsumeIntegralInRange<LocalIndex>(0, max_local_players - 1); }

    ClientMessage some_request() {
        const auto coordinate = [this] {
            return static_cast<float>(data_.ConsumeIntegral<std::uint8_t>()) * 9;
        };
        switch (data_.ConsumeIntegralInRange(0, 19)) {
        case 1: return SetReady{data_.ConsumeBool()};
        case 2:
            return ChooseMode{data_.PickValueInArray(modes).mode,
                              data_.PickValueInArray(enum_values<Difficulty>())};
        case 3: return Rename{data_.ConsumeRandomLengthString(40), some_index()};
        case 4: return Chat{.text = data_.ConsumeRandomLengthString(max_noise_size)};
        case 5: return MapPing{some_player(), {coordinate(), coordinate()}};
        case 6: return SetViewSize{{{coordinate(), coordinate()}, {coordinate(), coordinate()}}};
        case 7: return Ping{data_.ConsumeIntegral<Timestamp16>(), true, data_.ConsumeIntegral<Timestamp16>()};
        case 8: return data_.PickValueInArray<ClientMessage>({SetPaused{true}, Join{}, Leave{}});
        case 9:
        case 10:
            return Buy{1,
                       {data_.PickValueInArray(enum_values<Ware>()), data_.ConsumeIntegralInRange(0U, 3U)},
                       some_index()};
        case 11: return Control{data_.PickValueInArray(enum_values<ControlKind>()), some_player()};
        case 12:
            return data_.PickValueInArray<ClientMessage>(
                {CastBallot{true}, Mute{some_player(), true}, Unban{"Honest"},
                 ChooseColor{data_.ConsumeIntegralInRange<std::uint8_t>(0, 15), some_index()}});
        case 13:
        case 14: return AddLocalPlayer{some_index(), "Extra"};
        case 15:
            return data_.PickValueInArray<ClientMessage>(
                {RemoveLocalPlayer{some_player()}, Watch{some_player()}, TakePlace{}});
        case 16:
            return VoteForRoad{data_.PickValueInArray<RunTag>({1, 2}),
                               data_.PickValueInArray(enum_values<Road>()), some_index()};
        default: return some_inputs(data_);
        }
    }

    void send_sealed(Channel channel, const Bytes& bytes) {
        if (hostile_.connection.keys) {
            hostile_.send_sealed(channel, bytes);
        }
    }

    void flood(Channel channel) {
        for (int packets = data_.PickValueInArray({1, 1500}); packets > 0; --packets) {
            hostile_.send_raw(channel, {});
        }
        // An update handles a limited number of packets. Drain the rest before any long pause.
        advance_time(0ms);
    }

    void reconnect() {
        hostile_ = {.transport = network_.client(Ip::v4(data_.ConsumeIntegralInRange<std::uint32_t>(1, 2))),
                    .request = {.name = "Hostile",
                                .instance = InstanceId{data_.ConsumeIntegralInRange(0U, 1U)},
                                .spectate = data_.ConsumeIntegralInRange(0, 3) == 1},
                    .identity = data_.ConsumeBool() ? hostile_.identity : Identity::generate(),
                    .auto_handshake = data_.ConsumeIntegralInRange(0, 7) != 1};
        handshake();
    }

    void handshake() {
        for (int turn = 0; turn < 3; ++turn) {
            advance_time(0ms);
        }
    }

    void advance_time(Duration time) {
        now_ += time;
        if (honest_.latest<Welcome>() != nullptr) {
            honest_.send(Ping{});
        }
        server_.update(now_);
        hostile_.update(now_);
        honest_.update(now_);
        require(honest_.unreadable == 0, "all that a server sends is valid");
        require(!honest_.closed, "nobody else is disturbed");
        require(std::ssize(server_.roster().slots()) <= server_.roster().max_players(),
                "the player limit holds");
        require(server_.roster().spectators().size() <= max_spectators, "the spectator limit holds");
        require(votes_are_on_offer(), "only a road that is on offer has votes");
    }

    bool votes_are_on_offer() {
        const auto& world = server_.match().world();
        return !world || std::ranges::all_of(world->players, [&world](const sim::Player& player) {
            const CampaignState* const campaign = world->match_state.campaign();
            return !player.road_vote || (campaign != nullptr && campaign->road_offer &&
                                         std::ranges::count(*campaign->road_offer, *player.road_vote) > 0);
        });
    }

    FuzzInput& data_;
    Instant now_{1h};
    MemoryNetwork network_;
    server::Server server_;
    // The hostile client joins first, so that it leads the lobby and can choose the mode.
    RawClient hostile_{network_.client(Ip::v4(1)), {"Hostile"}};
    RawClient honest_{network_.client(), {"Honest"}};
};

} // namespace
} // namespace buckshot::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    buckshot::fuzz::FuzzInput fuzz_input(data, size);
    buckshot::fuzz::Harness harness(fuzz_input);
    for (int step = 0; step < buckshot::fuzz::max_steps && fuzz_input.remaining_bytes() > 0; ++step) {
        harness.step();
    }
    return 0;
}
