#pragma once

#include "common/net/address.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>

#include <utility> // Asio 1.74 needs this first.

// TCP sockets, with Boost.Asio.

namespace buckshot::web {

namespace asio = boost::asio;
using ErrorCode = boost::system::error_code;
using Tcp = asio::ip::tcp;

// Naming the executor compiles faster than Asio's default, which can be any.
using Executor = asio::io_context::executor_type;
using Socket = asio::basic_stream_socket<Tcp, Executor>;
using Acceptor = asio::basic_socket_acceptor<Tcp, Executor>;
using Timer = asio::basic_waitable_timer<std::chrono::steady_clock,
                                         asio::wait_traits<std::chrono::steady_clock>, Executor>;

/// Listens on a TCP port. A `bind` of :: gives the same port number in both families, or in IPv4 alone on a
/// system without IPv6. Throws a RuntimeError that names the address and the port.
std::vector<Acceptor> open_tcp_port(asio::io_context& io, const SocketAddress& bind);

/// Returns nothing if the peer has already gone.
std::optional<Ip> remote_address(const Socket& socket);

/// Has the socket count as writable only while the kernel holds fewer than `bytes` that it has not sent yet.
/// Bytes that are on their way do not count, so this does not limit the speed as a small send buffer would.
void limit_unsent_bytes(Socket& socket, int bytes);

} // namespace buckshot::web
