#pragma once

#include <span>
#include <string>
#include <string_view>

namespace buckshot::headless {

inline constexpr std::string_view program_name = "spider-buckshot-bot";

/// The bot program: plays on a server with one or more clients that have no screen.
/// Throws a UsageError or a RuntimeError.
void run(std::span<const std::string> arguments);

} // namespace buckshot::headless
