#pragma once

#include "common/net/address.hpp"

#include <future>

namespace buckshot {

/// Resolves a host name; the result is empty if the host is unknown. An IP address or "localhost" is ready at
/// once. Other names are looked up on a detached thread, so discarding the future never blocks.
std::shared_future<std::optional<Ip>> resolve_host(const std::string& host);

} // namespace buckshot
