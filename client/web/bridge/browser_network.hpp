#pragma once

#include "common/net/network.hpp"

namespace buckshot::web {

/// The network of the page that the game is running in: its script's WebSocket and WebRTC.
std::unique_ptr<Network> make_browser_network();

} // namespace buckshot::web
