#pragma once

#include "common/net/datagram_socket.hpp"

#include <functional>

namespace buckshot {

/// Carries ENet's datagrams between the game's port and ENet's own socket, which is on loopback.
///
/// ENet opens that socket itself. It speaks only IPv4, and cannot choose the address that an answer leaves
/// from. So it is kept off the network, and each remote peer gets a *link*: a loopback socket that stands in
/// for the peer. ENet sees every peer as 127.0.0.1 with the port of its link.
///
///     remote peer  <-->  the game's port  <-->  link  <-->  ENet's socket
///
/// The bytes on the network are ENet's, unchanged. The cost is one more send and one more receive for each
/// datagram, and one descriptor for each peer.
class LoopbackBridge {
public:
    /// `outside` must outlive the bridge.
    LoopbackBridge(DatagramSocket& outside, std::uint16_t enet_port, std::size_t max_links)
        : outside_(outside), enet_{{loopback_ip, enet_port}}, max_links_(max_links) {}

    /// Opens a link for `path` unless it has one. Returns the link's port, or nothing if there is no room.
    std::optional<std::uint16_t> open(const Path& path);
    /// The same for a connection that this end starts. It takes over any link to the same remote address.
    std::optional<std::uint16_t> dial(const Path& path);
    /// The real path of the peer that ENet knows by `link_port`, or null.
    [[nodiscard]] const Path* path_of(std::uint16_t link_port) const;
    void close_unless(const std::function<bool(std::uint16_t link_port)>& in_use);

    /// Passes a datagram to ENet, if its path has a link.
    void forward_in(const Datagram& datagram);
    /// Sends on all that ENet has sent.
    void forward_out();

private:
    struct Link {
        Path path; ///< Its `local` is unspecified from when it is dialled until the first answer.
        UdpSocket socket;
    };

    Link* find(const Path& path);

    DatagramSocket& outside_;
    Path enet_;
    std::size_t max_links_;
    std::vector<Link> links_;
};

} // namespace buckshot
