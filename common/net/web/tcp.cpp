#include "common/net/web/tcp.hpp"

#include "common/base/error.hpp"

#include <boost/asio/ip/v6_only.hpp>
#include <fmt/format.h>

namespace buckshot::web {
namespace {

Acceptor open_acceptor(asio::io_context& io, const SocketAddress& bind) {
    const Tcp::endpoint endpoint = bind.ip.is_v4()
                                       ? Tcp::endpoint(asio::ip::address_v4(bind.ip.v4_bits()), bind.port)
                                       : Tcp::endpoint(asio::ip::address_v6(bind.ip.octets()), bind.port);
    Acceptor acceptor(io.get_executor(), endpoint.protocol());
    // Without this, the closed connections of a server that has just exited hold the port for a minute.
    acceptor.set_option(Acceptor::reuse_address(true));
    if (!bind.ip.is_v4()) {
        acceptor.set_option(asio::ip::v6_only(true));
    }
    acceptor.bind(endpoint);
    acceptor.listen();
    return acceptor;
}

std::vector<Acceptor> open_acceptors(asio::io_context& io, const SocketAddress& bind) {
    const bool both_families = bind.ip == Ip{};
    std::vector<Acceptor> acceptors;
    acceptors.push_back(open_acceptor(io, {both_families ? Ip::v4(0) : bind.ip, bind.port}));
    try {
        if (both_families) {
            acceptors.push_back(open_acceptor(io, {Ip{}, acceptors.front().local_endpoint().port()}));
        }
    } catch (const boost::system::system_error& error) {
        // Any other error means that the system has no IPv6.
        if (error.code() == asio::error::address_in_use) {
            throw;
        }
    }
    return acceptors;
}

} // namespace

std::vector<Acceptor> open_tcp_port(asio::io_context& io, const SocketAddress& bind) {
    try {
        return open_acceptors(io, bind);
    } catch (const boost::system::system_error& error) {
        throw RuntimeError(fmt::format("cannot use TCP port {}{}: {}", bind.port,
                                       bind.ip == Ip{} ? "" : " on " + to_string(bind.ip),
                                       error.code().message()));
    }
}

std::optional<Ip> remote_address(const Socket& socket) {
    ErrorCode error;
    const asio::ip::address address = socket.remote_endpoint(error).address();
    if (error) {
        return std::nullopt;
    }
    return address.is_v4() ? Ip::v4(address.to_v4().to_uint()) : Ip::v6(address.to_v6().to_bytes());
}

void limit_unsent_bytes(Socket& socket, int bytes) {
    setsockopt(socket.native_handle(), IPPROTO_TCP, TCP_NOTSENT_LOWAT, &bytes, sizeof bytes);
}

} // namespace buckshot::web
