#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace buckshot {

/// The body of a main(): runs `body` on the arguments, and turns what it throws into one line on
/// stderr and the exit status.
int run_program(std::string_view name, int argc, char** argv,
                const std::function<void(std::span<const std::string>)>& body);

/// Whether SIGINT or SIGTERM has arrived since `run_program` began.
bool stop_requested();

} // namespace buckshot
