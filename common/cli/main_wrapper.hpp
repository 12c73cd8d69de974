#pragma once

#include "common/base/time.hpp"

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace buckshot {

/// Implements main(): runs `body` on the arguments, and turns an exception into one line on stderr and
/// an exit status.
int run_program(std::string_view name, int argc, char** argv,
                const std::function<void(std::span<const std::string>)>& body);

/// Prints each on a line of stderr, as "PROGRAM: warning: TEXT".
void print_warnings(std::string_view program, std::span<const std::string> warnings);

/// Whether SIGINT, SIGTERM or SIGHUP has arrived since `run_program` began.
bool stop_requested();

/// The --quit-after time limit, counted from construction. Without `seconds`, it never passes.
class Deadline {
public:
    explicit Deadline(std::optional<double> seconds) : start_(Clock::now()), seconds_(seconds) {}

    [[nodiscard]] bool passed(Instant now) const {
        return seconds_ && std::chrono::duration<double>(now - start_).count() >= *seconds_;
    }

private:
    Instant start_;
    std::optional<double> seconds_;
};

} // namespace buckshot
