#include "common/net/enet/udp_transport.hpp"

#include "common/base/error.hpp"
#include "common/net/enet/datagram.hpp"
#include "common/net/enet/enet.hpp"
#include "common/net/enet/resolver.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <utility>

namespace buckshot {
namespace {

/// Far more than there are players, so that a full server can still say that it is full.
constexpr std::size_t server_peers = 96;
/// Enough for sixteen players behind one router to rejoin at once (two peers each), plus a few spare.
constexpr std::size_t peers_per_address = 40;
constexpr std::size_t client_peers = 4;
constexpr std::size_t channel_count = 2;
constexpr std::size_t max_waiting_bytes = 256 * 1024;
/// How long a peer may stay half open or half closed.
constexpr Duration half_open_timeout = 2s;
/// Drops a peer that keeps sending but acknowledges nothing. The game drops a silent one sooner.
constexpr enet_uint32 unacknowledged_limit_ms = 15'000;
/// Caps the resend timeout. ENet doubles it after each loss, which stalls a lossy link for many seconds.
constexpr enet_uint32 max_resend_wait_ms = 600;
/// Limits a peer's send queue. A peer that acknowledges only occasionally never times out, so its queue would
/// otherwise grow without bound.
constexpr std::size_t max_unacknowledged_packets = 2048;
constexpr int max_bad_reads = 64;

class UdpTransport final : public Transport {
public:
    UdpTransport(const ENetAddress& local, std::size_t peers, QueryHandler on_query)
        : queued_(peers),
          host_(enet_host_create(&local, peers, channel_count, 0, 0), enet_host_destroy),
          peer_states_(peers),
          on_query_(std::move(on_query)) {
        if (!host_) {
            const std::string port = local.port != 0 ? fmt::format(" port {}", local.port) : "";
            throw RuntimeError(fmt::format("cannot use UDP{} on {}: {}", port, to_string(ip_of(local)),
                                           std::strerror(errno)));
        }
        host_->maximumPacketSize = max_packet_size;
        host_->maximumWaitingData = max_waiting_bytes;
        host_->duplicatePeers = peers_per_address;
        // ENetHost has no user-data field, so borrow the compressor's. With no callbacks, ENet never uses it.
        host_->compressor.context = this;
        host_->intercept = [](ENetHost* host, ENetEvent*) {
            return static_cast<UdpTransport*>(host->compressor.context)->intercept() ? 1 : 0;
        };
    }

    void set_server(const Endpoint& server) {
        server_ip_ = resolve_host(server.host);
        server_port_ = server.port;
    }
    [[nodiscard]] std::uint16_t port() const { return host_->address.port; }

    PeerId connect() override { return connecting_ = new_id(); }

    std::optional<NetEvent> poll(Instant now) override {
        if (auto failure = start_pending_connect()) {
            return failure;
        }
        for (int bad_reads = 0; bad_reads < max_bad_reads;) {
            ENetEvent event{};
            const int result = enet_host_service(host_.get(), &event, 0);
            if (result == 0) {
                break;
            }
            if (result < 0) {
                ++bad_reads; // An oversized datagram causes this, and must not delay the others.
            } else if (auto translated = translate(event)) {
                return translated;
            }
        }
        update_peers(now);
        return std::nullopt;
    }

    void send(PeerId id, Channel channel, ByteView bytes) override {
        ENetPeer* const peer = find(id);
        if (peer == nullptr || bytes.size() > max_packet_size) {
            return;
        }
        std::size_t& queued = queued_[peer->incomingPeerID];
        if (queued >= max_unacknowledged_packets) {
            enet_peer_disconnect(peer, 0);
            return;
        }
        const enet_uint32 flags =
            channel == Channel::reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED;
        ENetPacket* const packet = enet_packet_create(bytes.data(), bytes.size(), flags);
        if (packet == nullptr) {
            return;
        }
        ++queued;
        packet->userData = &queued;
        packet->freeCallback = [](ENetPacket* done) { --*static_cast<std::size_t*>(done->userData); };
        if (enet_peer_send(peer, static_cast<enet_uint8>(channel), packet) != 0) {
            enet_packet_destroy(packet);
        }
    }

    void flush() override { enet_host_flush(host_.get()); }

    void close(PeerId id) override {
        if (id == connecting_) {
            connecting_ = PeerId::none;
        } else if (ENetPeer* const peer = find(id)) {
            state_of(*peer) = {};
            enet_peer_disconnect_later(peer, 0);
        }
    }

    void wait(Duration timeout) override {
        enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
        const auto timeout_ms = std::chrono::ceil<std::chrono::milliseconds>(std::max(timeout, Duration{}));
        enet_socket_wait(host_->socket, &condition, static_cast<enet_uint32>(timeout_ms.count()));
    }

private:
    /// This transport's state for the ENet peer with the same index.
    struct PeerState {
        PeerId id = PeerId::none;
        std::optional<Instant> half_open_since;
    };

    std::span<ENetPeer> peers() { return {host_->peers, host_->peerCount}; }
    PeerState& state_of(const ENetPeer& peer) { return peer_states_[peer.incomingPeerID]; }
    PeerId new_id() { return PeerId{++last_id_}; }

    ENetPeer* find(PeerId id) {
        const auto found = std::ranges::find(peer_states_, id, &PeerState::id);
        return id == PeerId::none || found == peer_states_.end()
                   ? nullptr
                   : host_->peers + (found - peer_states_.begin());
    }

    /// Answers connectionless queries. Returns true if ENet must not see the datagram just received.
    bool intercept() {
        const ByteView datagram(host_->receivedData, host_->receivedDataLength);
        const DatagramKind kind = classify_datagram(datagram);
        if (kind == DatagramKind::connectionless && on_query_) {
            if (Bytes reply = on_query_(datagram); !reply.empty()) {
                send_datagram(host_->socket, host_->receivedAddress, std::move(reply));
            }
        }
        return kind != DatagramKind::connected;
    }

    std::optional<NetEvent> start_pending_connect() {
        if (connecting_ == PeerId::none || server_ip_.wait_for(0s) != std::future_status::ready) {
            return std::nullopt;
        }
        const PeerId id = std::exchange(connecting_, PeerId::none);
        if (!server_ip_.get()) {
            return NetEvent{NetEvent::Kind::unknown_host, id};
        }
        for (ENetPeer& peer : peers()) {
            peer.mtu = max_datagram_size; // ENet ignores the host's MTU here.
        }
        const ENetAddress address = to_enet(*server_ip_.get(), server_port_);
        ENetPeer* const peer = enet_host_connect(host_.get(), &address, channel_count, 0);
        if (peer == nullptr) {
            return NetEvent{NetEvent::Kind::closed, id};
        }
        state_of(*peer) = {id};
        return std::nullopt;
    }

    std::optional<NetEvent> translate(const ENetEvent& event) {
        const std::unique_ptr<ENetPacket, decltype(&enet_packet_destroy)> packet(event.packet,
                                                                                 enet_packet_destroy);
        PeerState& peer_state = state_of(*event.peer);
        if (event.type == ENET_EVENT_TYPE_CONNECT && !accept(*event.peer)) {
            return std::nullopt;
        }
        NetEvent result{NetEvent::Kind::connected, peer_state.id, ip_of(event.peer->address)};
        if (event.type == ENET_EVENT_TYPE_DISCONNECT) {
            result.kind = NetEvent::Kind::closed;
            peer_state = {};
        } else if (packet) {
            result.kind = NetEvent::Kind::received;
            result.channel = event.channelID == 0 ? Channel::reliable : Channel::unreliable;
            result.bytes.assign(packet->data, packet->data + packet->dataLength);
        }
        return result.peer == PeerId::none ? std::nullopt : std::optional(std::move(result));
    }

    bool accept(ENetPeer& peer) {
        if (!server_ip_.valid()) {
            state_of(peer) = {new_id()};
        } else if (state_of(peer).id == PeerId::none) {
            enet_peer_reset(&peer); // A client accepts no incoming connections.
            return false;
        }
        peer.mtu = max_datagram_size;
        // ENet's throttle would drop unreliable packets whenever the round trip rises, as it does with
        // jitter. A deceleration of 0 turns it off. The server has congestion control of its own.
        enet_peer_throttle_configure(&peer, 5000, ENET_PEER_PACKET_THROTTLE_SCALE, 0);
        enet_peer_timeout(&peer, 0, unacknowledged_limit_ms, unacknowledged_limit_ms);
        return true;
    }

    void update_peers(Instant now) {
        for (ENetPeer& peer : peers()) {
            PeerState& peer_state = state_of(peer);
            if (peer.state == ENET_PEER_STATE_DISCONNECTED) {
                peer_state = {};
                continue;
            }
            cap_resend_timeouts(peer);
            if (peer_state.id == PeerId::none) {
                peer_state.half_open_since = peer_state.half_open_since.value_or(now);
                if (now - *peer_state.half_open_since > half_open_timeout) {
                    enet_peer_reset(&peer);
                    peer_state = {};
                }
            }
        }
    }

    static void cap_resend_timeouts(ENetPeer& peer) {
        const enet_uint32 max_timeout = std::max(max_resend_wait_ms, peer.roundTripTime * 3 / 2);
        ENetList* const sent = &peer.sentReliableCommands;
        for (ENetListNode* node = enet_list_begin(sent); node != enet_list_end(sent); node = node->next) {
            auto& command = *reinterpret_cast<ENetOutgoingCommand*>(node);
            if (command.roundTripTimeout > max_timeout) {
                command.roundTripTimeout = max_timeout;
                peer.nextTimeout = command.sentTime;
            }
        }
    }

    EnetLibrary library_;
    std::vector<std::size_t> queued_; ///< Packets queued in ENet, per peer. Must outlive `host_`.
    std::unique_ptr<ENetHost, decltype(&enet_host_destroy)> host_;
    std::vector<PeerState> peer_states_;
    QueryHandler on_query_;
    std::shared_future<std::optional<Ip>> server_ip_; ///< Valid only on a client.
    std::uint16_t server_port_ = 0;
    PeerId connecting_ = PeerId::none;
    std::uint32_t last_id_ = 0;
};

} // namespace

OpenPort listen_udp(Ip bind, std::uint16_t port, QueryHandler on_query) {
    auto transport = std::make_unique<UdpTransport>(to_enet(bind, port), server_peers, std::move(on_query));
    const std::uint16_t bound_port = transport->port();
    return {std::move(transport), bound_port};
}

std::unique_ptr<Transport> connect_udp(const Endpoint& server, Ip bind) {
    auto transport = std::make_unique<UdpTransport>(to_enet(bind, 0), client_peers, nullptr);
    transport->set_server(server);
    return transport;
}

} // namespace buckshot
