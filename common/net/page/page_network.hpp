#pragma once

#include "common/net/endpoint.hpp"
#include "common/net/transport.hpp"

#include <memory>

namespace buckshot {

/// Identifies one RTCPeerConnection of a transport.
enum class PeerConnectionId : std::uint32_t {};

enum class PeerConnectionState : std::uint8_t {
    gathering, ///< The browser is finding this machine's addresses.
    waiting,   ///< There is a local description, and no way to the other end, or none any more.
    connected,
    failed, ///< The browser has no WebRTC, or refused a description. This is final.
};

/// A transport over WebRTC data channels. The two ends must first exchange an offer and an answer, both in
/// SDP. A host makes one offer for each guest. A guest answers one, and its `connect` then goes to that host.
/// A peer connection outlasts the connections that it carries, so redialling needs no new exchange.
class WebRtcTransport : public Transport {
public:
    virtual PeerConnectionId offer() = 0;
    virtual PeerConnectionId answer(const std::string& offer) = 0;
    virtual void accept(PeerConnectionId id, const std::string& answer) = 0;
    virtual void discard(PeerConnectionId id) = 0;

    [[nodiscard]] virtual PeerConnectionState state(PeerConnectionId id) const = 0;
    /// The offer or the answer, once the state is past `gathering`.
    [[nodiscard]] virtual std::string local_description(PeerConnectionId id) const = 0;
};

/// A game server that gave out the page.
struct PageServer {
    Endpoint address;
    std::string name;
    std::string version;
    int protocol = 0;
};

/// The network of a web page, which has no UDP.
class PageNetwork {
public:
    PageNetwork() = default;
    PageNetwork(const PageNetwork&) = delete;
    PageNetwork& operator=(const PageNetwork&) = delete;
    virtual ~PageNetwork() = default;

    /// The page's address, without a query or a fragment.
    [[nodiscard]] virtual std::string site_url() const = 0;
    /// Empty if the page came from a static host.
    [[nodiscard]] virtual const std::optional<PageServer>& server() const = 0;
    /// Creates a client's transport to `server`.
    [[nodiscard]] virtual std::unique_ptr<Transport> open_websocket() const = 0;
    [[nodiscard]] virtual std::unique_ptr<WebRtcTransport>
    open_webrtc(std::span<const Endpoint> stun_servers) const = 0;
};

} // namespace buckshot
