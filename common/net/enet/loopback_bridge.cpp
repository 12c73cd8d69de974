#include "common/net/enet/loopback_bridge.hpp"

#include <system_error>

namespace buckshot {
namespace {

/// More than a link's buffer holds. Without a limit, a program on this machine could keep the loop busy.
constexpr int max_datagrams_per_link = 1024;

} // namespace

std::optional<std::uint16_t> LoopbackBridge::open(const Path& path) {
    if (const Link* const link = find(path)) {
        return link->socket.address().port;
    }
    if (links_.size() >= max_links_) {
        return std::nullopt;
    }
    try {
        links_.push_back({path, UdpSocket({loopback_ip, 0})});
    } catch (const std::system_error&) {
        return std::nullopt; // Out of descriptors. The peer's request is lost, and it will ask again.
    }
    return links_.back().socket.address().port;
}

std::optional<std::uint16_t> LoopbackBridge::dial(const Path& path) {
    for (Link& link : links_) {
        if (link.path.remote == path.remote) {
            link.path = path;
        }
    }
    return open(path);
}

const Path* LoopbackBridge::path_of(std::uint16_t link_port) const {
    const auto found =
        std::ranges::find(links_, link_port, [](const Link& link) { return link.socket.address().port; });
    return found == links_.end() ? nullptr : &found->path;
}

void LoopbackBridge::close_unless(const std::function<bool(std::uint16_t)>& in_use) {
    std::erase_if(links_, [&in_use](const Link& link) { return !in_use(link.socket.address().port); });
}

void LoopbackBridge::forward_in(const Datagram& datagram) {
    if (Link* const link = find(datagram.path)) {
        link->path = datagram.path;
        link->socket.send(enet_, datagram.bytes);
    }
}

void LoopbackBridge::forward_out() {
    std::vector<const UdpSocket*> sockets;
    sockets.reserve(links_.size());
    for (const Link& link : links_) {
        sockets.push_back(&link.socket);
    }
    for (const std::size_t index : UdpSocket::wait_for_any(sockets, 0s)) {
        const Link& link = links_[index];
        for (int count = 0; count < max_datagrams_per_link; ++count) {
            const std::optional<Datagram> datagram = link.socket.receive();
            if (!datagram) {
                break;
            }
            if (datagram->path.remote == enet_.remote) {
                outside_.send(link.path, datagram->bytes);
            }
        }
    }
}

LoopbackBridge::Link* LoopbackBridge::find(const Path& path) {
    const auto found = std::ranges::find_if(links_, [&path](const Link& link) {
        return link.path.remote == path.remote &&
               (link.path.local == path.local || link.path.local.is_unspecified());
    });
    return found == links_.end() ? nullptr : &*found;
}

} // namespace buckshot
