// Fuzzes both ends of the handshake. The fuzzer sits between a real client and a real server, and changes,
// drops, repeats and swaps their packets. It also has a recording of an earlier handshake to draw on.

#include "client/net/server_connection.hpp"
#include "common/net/memory_transport.hpp"
#include "server/app/server.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace buckshot::fuzz {
namespace {

constexpr int rounds = 5;
constexpr std::size_t max_forged_size = 200;

class ManInTheMiddle {
public:
    explicit ManInTheMiddle(FuzzInput& data) : data_(data) {
        server_.connections().attach(server_side_.listen(), server::TransportKind::network);
    }

    /// Relays one client's attempt to join, and checks the outcome.
    void relay(bool honest) {
        const Identity identity = Identity::generate();
        const MemoryNetwork client_side;
        ServerConnection client(client_side.client(), {.name = "Ann", .identity = identity});
        const std::unique_ptr<Transport> to_client = client_side.listen();
        const std::unique_ptr<Transport> to_server = server_side_.client();
        const PeerId server_peer = to_server->connect();
        client.receive(now_);
        const PeerId client_peer = to_client->poll(now_).value_or(NetEvent{}).peer;
        const int seats_before = server_.roster().human_count();
        for (int round = 0; round < rounds; ++round) {
            forward(*to_client, *to_server, server_peer, honest);
            server_.update(now_);
            forward(*to_server, *to_client, client_peer, honest);
            client.receive(now_);
            now_ += tick_duration;
        }
        const int new_seats = server_.roster().human_count() - seats_before;
        const PlayerSlot* const newest = new_seats > 0 ? &server_.roster().slots().back() : nullptr;
        require(new_seats <= 1, "a handshake takes at most one seat");
        require(newest == nullptr ||
                    (newest->key == identity.key() && newest->player.name.starts_with("Ann")),
                "only the client's own key and name get a seat");
        require(client.server_key().value_or(identity_.key()) == identity_.key(),
                "the client believes only the server's key");
        require(client.state() != ConnectionState::joined ||
                    (newest != nullptr && newest->seat == client.welcome().seat),
                "a client that has joined has the seat that it was told");
        require(!honest || client.state() == ConnectionState::joined, "an undisturbed client joins");
    }

private:
    using PlayerSlot = server::PlayerSlot;

    void forward(Transport& from, Transport& to, PeerId peer, bool honest) {
        while (std::optional<NetEvent> event = from.poll(now_)) {
            if (event->kind != NetEvent::Kind::received) {
                continue;
            }
            recording_.push_back(event->bytes);
            switch (honest ? 0 : data_.ConsumeIntegralInRange(0, 9)) {
            case 1: flip_bits(data_, event->bytes); break;
            case 2: event->bytes = recorded_packet(); break;
            case 3: to.send(peer, Channel::reliable, recorded_packet()); break;
            case 4: to.send(peer, Channel::reliable, some_bytes(data_, max_forged_size)); break;
            case 5:
                event->bytes.resize(data_.ConsumeIntegralInRange<std::size_t>(0, event->bytes.size() + 1));
                break;
            case 6: event->channel = Channel::unreliable; break;
            case 7: continue;
            default: break;
            }
            to.send(peer, event->channel, event->bytes);
        }
    }

    Bytes recorded_packet() {
        return recording_[data_.ConsumeIntegralInRange<std::size_t>(0, recording_.size() - 1)];
    }

    FuzzInput& data_;
    Instant now_{1h};
    Identity identity_ = Identity::generate();
    MemoryNetwork server_side_;
    server::Server server_{{}, {}, {}, server::no_log, identity_};
    std::vector<Bytes> recording_;
};

} // namespace
} // namespace buckshot::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    buckshot::fuzz::FuzzInput fuzz_input(data, size);
    buckshot::fuzz::ManInTheMiddle attacker(fuzz_input);
    attacker.relay(true);
    attacker.relay(false);
    return 0;
}
