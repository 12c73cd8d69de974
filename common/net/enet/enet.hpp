#pragma once

#include "common/base/bytes.hpp"
#include "common/net/address.hpp"

#include <enet/enet.h>

namespace buckshot {

/// Keeps ENet initialised for the lifetime of this object.
struct EnetLibrary {
    EnetLibrary() { enet_initialize(); }
    EnetLibrary(const EnetLibrary&) = delete;
    EnetLibrary& operator=(const EnetLibrary&) = delete;
    ~EnetLibrary() { enet_deinitialize(); }
};

inline ENetAddress to_enet(Ip ip, std::uint16_t port) {
    return {ENET_HOST_TO_NET_32(ip.bits), port};
}

inline Ip ip_of(const ENetAddress& address) {
    return {ENET_NET_TO_HOST_32(address.host)};
}

/// Sends one connectionless datagram.
inline void send_datagram(ENetSocket socket, const ENetAddress& to, Bytes bytes) {
    ENetBuffer buffer{};
    buffer.data = bytes.data();
    buffer.dataLength = bytes.size();
    enet_socket_send(socket, &to, &buffer, 1);
}

} // namespace buckshot
