#pragma once

#include "common/net/transport.hpp"

#include <functional>
#include <memory>

namespace buckshot {

/// Is shown each datagram that belongs to no connection, and returns the reply; an empty one is not sent.
using QueryHandler = std::function<Bytes(ByteView request)>;

/// A server's transport, and the port that it took.
struct OpenPort {
    std::unique_ptr<Transport> transport;
    std::uint16_t port = 0;
};

struct Datagram {
    Ip address;
    std::uint16_t port = 0;
    Bytes bytes;
};

/// Sends and receives datagrams that belong to no connection. It may broadcast, and never blocks.
class DatagramSocket {
public:
    DatagramSocket() = default;
    DatagramSocket(const DatagramSocket&) = delete;
    DatagramSocket& operator=(const DatagramSocket&) = delete;
    virtual ~DatagramSocket() = default;

    virtual void send(Datagram datagram) = 0;
    /// The next datagram, with its sender's address. One that could not be read has no bytes.
    virtual std::optional<Datagram> receive() = 0;
};

/// The way to other machines. Only a program's top layer chooses one; the rest are handed it.
/// Each function throws a RuntimeError that names the address or port if it cannot be used.
class Network {
public:
    Network() = default;
    Network(const Network&) = delete;
    Network& operator=(const Network&) = delete;
    virtual ~Network() = default;

    /// A server's end. Port 0 takes any free port.
    [[nodiscard]] virtual OpenPort listen(Ip bind, std::uint16_t port, QueryHandler on_query) const = 0;
    /// A client's end. A host name is resolved in the background.
    [[nodiscard]] virtual std::unique_ptr<Transport> connect(const Endpoint& server, Ip bind) const = 0;
    [[nodiscard]] virtual std::unique_ptr<DatagramSocket> open_socket(Ip bind) const = 0;
};

} // namespace buckshot
