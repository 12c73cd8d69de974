#pragma once

#include "common/net/server_locator.hpp"

#include <memory>

namespace buckshot {

/// Creates a client's ENet transport on `socket`. It has one connection at a time.
///
/// To connect, it waits for `locator`, and then tries the paths a quarter of a second apart and keeps the
/// first that answers. This is known as Happy Eyeballs (RFC 8305).
std::unique_ptr<Transport> make_client_transport(std::unique_ptr<DatagramSocket> socket,
                                                 std::unique_ptr<ServerLocator> locator);

} // namespace buckshot
