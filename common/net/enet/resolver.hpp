#pragma once

#include "common/net/address.hpp"

#include <future>

namespace buckshot {

/// The address of a host, or nothing if it has none. An IP address and "localhost" are ready at
/// once; other names are looked up on a thread that nothing ever waits for.
std::shared_future<std::optional<Ip>> resolve_host(const std::string& host);

} // namespace buckshot
