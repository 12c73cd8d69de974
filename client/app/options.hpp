#pragma once

#include "client/session/client_options.hpp"

#include <span>

namespace buckshot::app {

inline constexpr std::string_view program_name = "spider-buckshot";

/// Returns nothing after printing --help or --version. Throws a UsageError for bad arguments.
std::optional<ClientOptions> parse_options(std::span<const std::string> arguments);

} // namespace buckshot::app
