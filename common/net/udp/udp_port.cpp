#include "common/net/udp/udp_port.hpp"

#include "common/base/error.hpp"
#include "common/net/local_addresses.hpp"

#include <fmt/format.h>

#include <system_error>

namespace buckshot {
namespace {

/// A port that is free in IPv4 may be taken in IPv6.
constexpr int max_free_port_tries = 8;
constexpr int max_wakes_per_wait = 16;

class UdpPort final : public DatagramSocket {
public:
    UdpPort(const SocketAddress& bind, PortUse use) : bind_(bind.ip) {
        const UdpOptions options{.may_broadcast = use == PortUse::search};
        if (bind.ip == Ip{}) {
            open_both_families(bind.port, options);
        } else {
            sockets_.emplace_back(bind, options);
        }
        if (use == PortUse::server && !bind.ip.is_unspecified() && !bind.ip.is_loopback()) {
            listen_for_broadcasts();
        }
    }

    [[nodiscard]] std::uint16_t port() const override { return sockets_.front().address().port; }

    void send(const Path& path, ByteView bytes) override {
        const auto socket = std::ranges::find(sockets_, path.remote.ip.is_v4(), [](const UdpSocket& each) {
            return each.address().ip.is_v4();
        });
        if (socket != sockets_.end()) {
            socket->send(bind_.is_unspecified() ? path : Path{path.remote, bind_, path.interface_index},
                         bytes);
        }
    }

    std::optional<Datagram> receive() override {
        // The sockets take turns, so that a flood on one cannot starve another.
        for (std::size_t tried = 0; tried < sockets_.size(); ++tried) {
            turn_ = (turn_ + 1) % sockets_.size();
            if (std::optional<Datagram> datagram = sockets_[turn_].receive()) {
                return datagram;
            }
        }
        return std::nullopt;
    }

    void wait(Duration timeout) override {
        std::vector<const UdpSocket*> all;
        all.reserve(sockets_.size() + 1);
        for (const UdpSocket& socket : sockets_) {
            all.push_back(&socket);
        }
        if (wake_socket_) {
            all.push_back(wake_socket_.get());
        }
        UdpSocket::wait_for_any(all, timeout);
        for (int count = 0; count < max_wakes_per_wait && wake_socket_ && wake_socket_->receive();) {
            ++count;
        }
    }

    /// The self-pipe trick, with a socket that sends to itself.
    [[nodiscard]] std::function<void()> waker() override {
        if (!wake_socket_) {
            wake_socket_ = std::make_shared<const UdpSocket>(SocketAddress{loopback_ip, 0});
        }
        return [socket = wake_socket_] { socket->send({socket->address()}, Bytes{0}); };
    }

private:
    void open_both_families(std::uint16_t wanted_port, const UdpOptions& options) {
        for (int tries = 1;; ++tries) {
            sockets_.clear();
            sockets_.emplace_back(SocketAddress{Ip::v4(0), wanted_port}, options);
            try {
                sockets_.emplace_back(SocketAddress{Ip{}, port()}, options);
                return;
            } catch (const std::system_error& error) {
                if (error.code() != std::errc::address_in_use) {
                    return; // The system has no IPv6.
                }
                if (wanted_port != 0 || tries == max_free_port_tries) {
                    throw;
                }
            }
        }
    }

    /// A socket that is bound to one address gets no broadcasts, so they need one of their own.
    void listen_for_broadcasts() {
        const LocalAddress local = reachable_addresses(interface_addresses(), bind_).front();
        try {
            sockets_.emplace_back(SocketAddress{local.broadcast(), port()},
                                  UdpOptions{.shared = true, .interface_index = local.interface_index});
        } catch (const std::system_error&) {
            return; // A tunnel has no broadcast address.
        }
    }

    Ip bind_;
    std::vector<UdpSocket> sockets_; ///< The first of each family does the sending.
    std::size_t turn_ = 0;
    std::shared_ptr<const UdpSocket> wake_socket_;
};

} // namespace

std::unique_ptr<DatagramSocket> open_udp_port(const SocketAddress& bind, PortUse use) {
    try {
        return std::make_unique<UdpPort>(bind, use);
    } catch (const std::system_error& error) {
        throw RuntimeError(
            fmt::format("cannot use UDP{}{}: {}", bind.port != 0 ? fmt::format(" port {}", bind.port) : "",
                        bind.ip == Ip{} ? "" : " on " + to_string(bind.ip), error.code().message()));
    }
}

} // namespace buckshot
