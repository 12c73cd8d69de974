#pragma once

#include "client/session/client_options.hpp"

#include <span>

namespace buckshot::app {

inline constexpr std::string_view program_name = "spider-buckshot";

/// Nothing if it has answered --help or --version instead. Throws a UsageError.
std::optional<ClientOptions> parse_options(std::span<const std::string> arguments);

} // namespace buckshot::app
