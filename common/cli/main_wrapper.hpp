#pragma once

#include "common/base/time.hpp"

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace buckshot {

/// The body of a main(): runs `body` on the arguments, and turns what it throws into one line on
/// stderr and the exit status.
int run_program(std::string_view name, int argc, char** argv,
                const std::function<void(std::span<const std::string>)>& body);

/// Whether SIGINT, SIGTERM or SIGHUP has arrived since `run_program` began.
bool stop_requested();

/// The end of --quit-after, counted from now. Without one, it never comes.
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
