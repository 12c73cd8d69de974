#include "common/platform/sockaddr_posix.hpp"
#include "common/platform/udp_socket.hpp"

#include <poll.h>
#include <sys/socket.h>

#include <cerrno>
#include <cstring>

// The local address of a datagram travels beside it as "packet info", in both directions (RFC 3542).

namespace buckshot {
namespace {

constexpr int udp_buffer_bytes = 256 * 1024;

int throw_if_negative(int result) {
    if (result < 0) {
        throw std::system_error(errno, std::generic_category());
    }
    return result;
}

/// Room for a socket address of either family.
struct PosixAddress {
    sockaddr_storage storage{};
    socklen_t size = sizeof storage;

    PosixAddress() = default;
    PosixAddress(const SocketAddress& address, unsigned interface_index) {
        if (address.ip.is_v4()) {
            sockaddr_in v4{};
            v4.sin_family = AF_INET;
            v4.sin_port = htons(address.port);
            v4.sin_addr = to_in_addr(address.ip);
            std::memcpy(&storage, &v4, size = sizeof v4);
        } else {
            sockaddr_in6 v6{};
            v6.sin6_family = AF_INET6;
            v6.sin6_port = htons(address.port);
            v6.sin6_addr = to_in6_addr(address.ip);
            v6.sin6_scope_id = interface_index;
            std::memcpy(&storage, &v6, size = sizeof v6);
        }
    }
    sockaddr* get() { return reinterpret_cast<sockaddr*>(&storage); }
};

/// The arguments of sendmsg or recvmsg for one datagram.
class PosixMessage {
public:
    PosixMessage(PosixAddress& address, std::span<std::uint8_t> bytes) : data_{bytes.data(), bytes.size()} {
        header.msg_name = address.get();
        header.msg_namelen = address.size;
        header.msg_iov = &data_;
        header.msg_iovlen = 1;
    }
    PosixMessage(const PosixMessage&) = delete;
    PosixMessage& operator=(const PosixMessage&) = delete;

    void expect_packet_info() {
        header.msg_control = control_.data();
        header.msg_controllen = control_.size();
    }

    template <typename Info>
    void set_packet_info(int level, int type, const Info& info) {
        header.msg_control = control_.data();
        header.msg_controllen = CMSG_SPACE(sizeof info);
        cmsghdr part{};
        part.cmsg_level = level;
        part.cmsg_type = type;
        part.cmsg_len = CMSG_LEN(sizeof info);
        std::memcpy(control_.data(), &part, sizeof part);
        std::memcpy(&control_[CMSG_LEN(0)], &info, sizeof info);
    }

    /// Packet info is the only control message that the socket asks for.
    template <typename Info>
    [[nodiscard]] Info packet_info() const {
        Info info{};
        std::memcpy(&info, &control_[CMSG_LEN(0)], sizeof info);
        return info;
    }

    msghdr header{};

private:
    iovec data_;
    alignas(cmsghdr) std::array<std::uint8_t, CMSG_SPACE(sizeof(in6_pktinfo))> control_{};
};

} // namespace

UdpSocket::UdpSocket(const SocketAddress& bind, const UdpOptions& options)
    : socket_(std::make_unique<storage::FileDescriptor>(throw_if_negative(
          socket(bind.ip.is_v4() ? AF_INET : AF_INET6, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)))) {
    const auto set = [this](int level, int name, int value) {
        throw_if_negative(setsockopt(socket_->get(), level, name, &value, sizeof value));
    };
    set(SOL_SOCKET, SO_RCVBUF, udp_buffer_bytes);
    set(SOL_SOCKET, SO_SNDBUF, udp_buffer_bytes);
    set(SOL_SOCKET, SO_BROADCAST, options.may_broadcast ? 1 : 0);
    set(SOL_SOCKET, SO_REUSEADDR, options.shared ? 1 : 0);
    if (bind.ip.is_v4()) {
        set(IPPROTO_IP, IP_PKTINFO, 1);
    } else {
        set(IPPROTO_IPV6, IPV6_V6ONLY, 1);
        set(IPPROTO_IPV6, IPV6_RECVPKTINFO, 1);
    }
    PosixAddress address(bind, options.interface_index);
    throw_if_negative(::bind(socket_->get(), address.get(), address.size));
    throw_if_negative(getsockname(socket_->get(), address.get(), &address.size));
    address_ = from_posix(address.get());
}

void UdpSocket::send(const Path& path, ByteView bytes) const {
    PosixAddress address(path.remote, path.interface_index);
    // sendmsg only reads the bytes, though its type does not say so.
    PosixMessage message(address, {const_cast<std::uint8_t*>(bytes.data()), bytes.size()});
    if (!path.local.is_unspecified() && path.local.is_v4()) {
        in_pktinfo info{};
        info.ipi_spec_dst = to_in_addr(path.local);
        message.set_packet_info(IPPROTO_IP, IP_PKTINFO, info);
    } else if (!path.local.is_unspecified()) {
        message.set_packet_info(IPPROTO_IPV6, IPV6_PKTINFO, in6_pktinfo{to_in6_addr(path.local), 0});
    }
    sendmsg(socket_->get(), &message.header, 0);
}

std::optional<Datagram> UdpSocket::receive() const {
    std::array<std::uint8_t, max_received_size> buffer;
    PosixAddress sender;
    PosixMessage message(sender, buffer);
    message.expect_packet_info();
    const auto size = recvmsg(socket_->get(), &message.header, 0);
    if (size < 0) {
        return std::nullopt;
    }
    Datagram datagram{{from_posix(sender.get())}, Bytes(buffer.begin(), buffer.begin() + size)};
    if (address_.ip.is_v4()) {
        // For a broadcast, this is the address of the interface that it came in by.
        datagram.path.local = from_posix(message.packet_info<in_pktinfo>().ipi_spec_dst);
    } else {
        const auto info = message.packet_info<in6_pktinfo>();
        datagram.path.local = IN6_IS_ADDR_MULTICAST(&info.ipi6_addr) ? Ip{} : from_posix(info.ipi6_addr);
        datagram.path.interface_index = info.ipi6_ifindex;
    }
    return datagram;
}

std::vector<std::size_t> UdpSocket::wait_for_any(std::span<const UdpSocket* const> sockets,
                                                 Duration timeout) {
    std::vector<pollfd> entries;
    entries.reserve(sockets.size());
    for (const UdpSocket* const each : sockets) {
        entries.push_back({each->socket_->get(), POLLIN, 0});
    }
    const auto timeout_ms = std::chrono::ceil<std::chrono::milliseconds>(std::max(timeout, Duration{}));
    poll(entries.data(), entries.size(), static_cast<int>(timeout_ms.count()));
    std::vector<std::size_t> readable;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (entries[i].revents != 0) {
            readable.push_back(i);
        }
    }
    return readable;
}

} // namespace buckshot
