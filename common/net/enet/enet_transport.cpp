#include "common/net/enet/enet_transport.hpp"

#include "common/base/error.hpp"
#include "common/net/enet/datagram.hpp"
#include "common/net/enet/loopback_bridge.hpp"

#include <enet/enet.h>
#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <deque>
#include <utility>

namespace buckshot {
namespace {

/// Far more than there are players, so that a full server can still say that it is full.
constexpr std::size_t server_peers = 96;
/// Enough for sixteen players behind one router to rejoin at once (two peers each), plus a few spare.
constexpr std::size_t peers_per_address = 40;
/// One for each address of a host name, and some that are still closing.
constexpr std::size_t client_peers = 12;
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
/// Datagrams are passed to ENet this many at a time, which its socket's buffer has room for.
constexpr std::size_t batch_size = 64;
/// Limits the work of one poll, so that a flood delays packets but not the tick.
constexpr int max_batches_per_poll = 8;
constexpr std::size_t max_queued_connectionless = 256;

/// Keeps ENet initialised for the lifetime of this object.
struct EnetLibrary {
    EnetLibrary() { enet_initialize(); }
    EnetLibrary(const EnetLibrary&) = delete;
    EnetLibrary& operator=(const EnetLibrary&) = delete;
    ~EnetLibrary() { enet_deinitialize(); }
};

ENetAddress on_loopback(std::uint16_t port) {
    return {ENET_HOST_TO_NET_32(loopback_ip.v4_bits()), port};
}

ENetHost* create_host(std::size_t peers) {
    const ENetAddress local = on_loopback(0);
    ENetHost* const host = enet_host_create(&local, peers, channel_count, 0, 0);
    if (host == nullptr) {
        throw RuntimeError(
            fmt::format("cannot use UDP on 127.0.0.1, which the game needs: {}", std::strerror(errno)));
    }
    return host;
}

/// A view of a port that receives only what is put in its queue.
class ConnectionlessSocket final : public DatagramSocket {
public:
    explicit ConnectionlessSocket(DatagramSocket& socket) : socket_(socket) {}

    void enqueue(Datagram datagram) {
        if (queue_.size() < max_queued_connectionless) {
            queue_.push_back(std::move(datagram));
        }
    }

    [[nodiscard]] std::uint16_t port() const override { return socket_.port(); }
    void send(const Path& path, ByteView bytes) override { socket_.send(path, bytes); }
    std::optional<Datagram> receive() override {
        if (queue_.empty()) {
            return std::nullopt;
        }
        Datagram datagram = std::move(queue_.front());
        queue_.pop_front();
        return datagram;
    }
    void wait(Duration timeout) override { socket_.wait(timeout); }
    [[nodiscard]] std::function<void()> waker() override { return socket_.waker(); }

private:
    DatagramSocket& socket_;
    std::deque<Datagram> queue_;
};

class BridgedTransport final : public EnetTransport {
public:
    BridgedTransport(std::unique_ptr<DatagramSocket> socket, Side side)
        : side_(side),
          socket_(std::move(socket)),
          connectionless_(*socket_),
          queued_(side == Side::server ? server_peers : client_peers),
          host_(create_host(queued_.size()), enet_host_destroy),
          peer_states_(queued_.size()),
          // Each datagram of a batch may open a link, before ENet has said which of them get a peer.
          bridge_(*socket_, host_->address.port, queued_.size() + batch_size) {
        host_->maximumPacketSize = max_packet_size;
        host_->maximumWaitingData = max_waiting_bytes;
        // ENetHost has no user-data field, so borrow the compressor's. With no callbacks, ENet never uses it.
        host_->compressor.context = this;
        host_->intercept = [](ENetHost* host, ENetEvent*) {
            return static_cast<BridgedTransport*>(host->compressor.context)->intercept() ? 1 : 0;
        };
    }

    PeerId connect_to(const Path& path) override {
        for (ENetPeer& peer : peers()) {
            peer.mtu = max_datagram_size; // ENet ignores the host's MTU here.
        }
        const std::optional<std::uint16_t> link = bridge_.dial(path);
        const ENetAddress address = on_loopback(link.value_or(0));
        const ENetPeer* const peer =
            link ? enet_host_connect(host_.get(), &address, channel_count, 0) : nullptr;
        return peer == nullptr ? PeerId::none : (state_of(*peer) = {new_id()}).id;
    }

    DatagramSocket& connectionless() override { return connectionless_; }

    std::optional<NetEvent> poll(Instant now) override {
        for (int batches = 0;;) {
            ENetEvent event{};
            // An error here is only an oversized datagram from some other program on this machine.
            if (enet_host_service(host_.get(), &event, 0) > 0) {
                if (auto translated = translate(event)) {
                    return translated;
                }
                continue;
            }
            forward_out();
            update_peers(now);
            if (++batches > max_batches_per_poll || !forward_batch_in()) {
                return std::nullopt;
            }
        }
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

    void flush() override {
        enet_host_flush(host_.get());
        forward_out();
    }

    void close(PeerId id) override {
        if (ENetPeer* const peer = find(id)) {
            state_of(*peer) = {};
            enet_peer_disconnect_later(peer, 0);
        }
    }

    void wait(Duration timeout) override { socket_->wait(timeout); }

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

    /// Sorts the next datagrams that have reached the port. Returns whether there were any.
    bool forward_batch_in() {
        for (std::size_t count = 0; count < batch_size; ++count) {
            std::optional<Datagram> datagram = socket_->receive();
            if (!datagram) {
                return count > 0;
            }
            const DatagramKind kind = classify_datagram(datagram->bytes);
            if (kind == DatagramKind::connectionless) {
                connectionless_.enqueue(std::move(*datagram));
            } else if (kind == DatagramKind::connected ||
                       (kind == DatagramKind::connect_request && side_ == Side::server &&
                        bridge_.open(datagram->path))) {
                bridge_.forward_in(*datagram);
            }
        }
        return true;
    }

    void forward_out() {
        if (std::exchange(host_->totalSentPackets, 0) > 0) {
            bridge_.forward_out();
        }
    }

    /// Returns true if ENet must not see the datagram that it has just received: one that did not come by the
    /// bridge, or a request from an address that has its share of the peers. ENet's own limit is of no use,
    /// as to ENet every peer is 127.0.0.1.
    bool intercept() {
        const ENetAddress& sender = host_->receivedAddress;
        const Path* const path = sender.host == on_loopback(0).host ? bridge_.path_of(sender.port) : nullptr;
        const DatagramKind kind = classify_datagram({host_->receivedData, host_->receivedDataLength});
        return path == nullptr || (kind == DatagramKind::connect_request
                                       ? peers_in(subscriber_range(path->remote.ip)) >= peers_per_address
                                       : kind != DatagramKind::connected);
    }

    std::size_t peers_in(const IpRange& range) {
        return static_cast<std::size_t>(std::ranges::count_if(peers(), [&](const ENetPeer& peer) {
            return peer.state != ENET_PEER_STATE_DISCONNECTED && range.contains(real_address(peer));
        }));
    }

    /// A peer's link is closed only by `update_peers`, once the peer's last event has been handled.
    Ip real_address(const ENetPeer& peer) const { return bridge_.path_of(peer.address.port)->remote.ip; }

    std::optional<NetEvent> translate(const ENetEvent& event) {
        const std::unique_ptr<ENetPacket, decltype(&enet_packet_destroy)> packet(event.packet,
                                                                                 enet_packet_destroy);
        PeerState& peer_state = state_of(*event.peer);
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            accept(*event.peer);
        }
        NetEvent result{NetEvent::Kind::connected, peer_state.id, real_address(*event.peer)};
        result.route = result.address.is_v4() ? Route::ipv4 : Route::ipv6;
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

    void accept(ENetPeer& peer) {
        if (side_ == Side::server) {
            state_of(peer) = {new_id()};
        }
        peer.mtu = max_datagram_size;
        // ENet's throttle would drop unreliable packets whenever the round trip rises, as it does with
        // jitter. A deceleration of 0 turns it off. The server has congestion control of its own.
        enet_peer_throttle_configure(&peer, 5000, ENET_PEER_PACKET_THROTTLE_SCALE, 0);
        enet_peer_timeout(&peer, 0, unacknowledged_limit_ms, unacknowledged_limit_ms);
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
        bridge_.close_unless([this](std::uint16_t link_port) {
            return std::ranges::any_of(peers(), [link_port](const ENetPeer& peer) {
                return peer.state != ENET_PEER_STATE_DISCONNECTED && peer.address.port == link_port;
            });
        });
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

    Side side_;
    std::unique_ptr<DatagramSocket> socket_;
    ConnectionlessSocket connectionless_;
    EnetLibrary library_;
    std::vector<std::size_t> queued_; ///< Packets queued in ENet, per peer. Must outlive `host_`.
    std::unique_ptr<ENetHost, decltype(&enet_host_destroy)> host_;
    std::vector<PeerState> peer_states_;
    LoopbackBridge bridge_;
    std::uint32_t last_id_ = 0;
};

} // namespace

std::unique_ptr<EnetTransport> EnetTransport::create(std::unique_ptr<DatagramSocket> socket, Side side) {
    return std::make_unique<BridgedTransport>(std::move(socket), side);
}

OpenPort listen_enet(std::unique_ptr<DatagramSocket> socket) {
    std::unique_ptr<EnetTransport> transport =
        EnetTransport::create(std::move(socket), EnetTransport::Side::server);
    DatagramSocket& connectionless = transport->connectionless();
    return {std::move(transport), connectionless.port(), &connectionless};
}

} // namespace buckshot
