#pragma once

#include "common/net/transport.hpp"

#include <functional>
#include <memory>

namespace buckshot {

/// Called for each connectionless datagram. Returns the reply, or no bytes to send nothing.
using QueryHandler = std::function<Bytes(ByteView request)>;

/// A server's transport, and the port that it is bound to.
struct OpenPort {
    std::unique_ptr<Transport> transport;
    std::uint16_t port = 0;
};

struct Datagram {
    Ip address;
    std::uint16_t port = 0;
    Bytes bytes;
};

/// A non-blocking socket for connectionless datagrams. It can broadcast.
class DatagramSocket {
public:
    DatagramSocket() = default;
    DatagramSocket(const DatagramSocket&) = delete;
    DatagramSocket& operator=(const DatagramSocket&) = delete;
    virtual ~DatagramSocket() = default;

    virtual void send(Datagram datagram) = 0;
    /// The next datagram, with its sender's address. After a read error, the datagram has no bytes.
    virtual std::optional<Datagram> receive() = 0;
};

/// Creates transports and sockets. Only a program's top layer chooses the implementation, and passes it down.
/// If an address or port cannot be used, each function throws a RuntimeError that names it.
class Network {
public:
    Network() = default;
    Network(const Network&) = delete;
    Network& operator=(const Network&) = delete;
    virtual ~Network() = default;

    /// Creates a server's transport. Port 0 picks any free port.
    [[nodiscard]] virtual OpenPort listen(Ip bind, std::uint16_t port, QueryHandler on_query) const = 0;
    /// Creates a client's transport. A host name is resolved in the background.
    [[nodiscard]] virtual std::unique_ptr<Transport> connect(const Endpoint& server, Ip bind) const = 0;
    [[nodiscard]] virtual std::unique_ptr<DatagramSocket> open_socket(Ip bind) const = 0;
};

} // namespace buckshot
