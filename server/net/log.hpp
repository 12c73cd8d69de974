#pragma once

#include <functional>
#include <string_view>

namespace buckshot::server {

/// Writes one line to the server's log.
using Log = std::function<void(std::string_view)>;

inline void no_log(std::string_view /*line*/) {}

} // namespace buckshot::server
