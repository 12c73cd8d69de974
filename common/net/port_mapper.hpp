#pragma once

#include "common/net/address.hpp"

namespace buckshot {

/// A port of this machine.
struct Port {
    enum class Protocol : std::uint8_t { udp, tcp };

    std::uint16_t number = 0;
    Protocol protocol = Protocol::udp;

    [[nodiscard]] bool is_tcp() const { return protocol == Protocol::tcp; }
};

/// What has come of asking the home router to forward a port.
struct PortMapping {
    enum class State : std::uint8_t {
        asking,
        mapped,
        no_answer,   ///< No router speaks any of the protocols, or they are switched off.
        refused,     ///< A router answered, and gave no port.
        carrier_nat, ///< The router's own outer address is private, so forwarding there would not help.
    };

    State state = State::asking;
    std::string_view protocol{}; ///< "UPnP", "NAT-PMP" or "PCP", once a router has answered.
    SocketAddress outer{};       ///< Where the internet can reach the port, if it is `mapped`.

    bool operator==(const PortMapping&) const = default;
};

/// Keeps a port forwarded on the home router for as long as this object lives.
class PortMapper {
public:
    PortMapper() = default;
    PortMapper(const PortMapper&) = delete;
    PortMapper& operator=(const PortMapper&) = delete;
    /// Removes the mapping, and waits a moment for the router to do so. That moment counts from
    /// `set_wanted(false)`, if it came first, so that several mappers can share it.
    virtual ~PortMapper() = default;

    /// Neither of these ever blocks.
    [[nodiscard]] virtual PortMapping mapping() const = 0;
    /// Starts removing the mapping, or asks for it again.
    virtual void set_wanted(bool wanted) = 0;
};

} // namespace buckshot
