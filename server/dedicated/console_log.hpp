#pragma once

#include "common/platform/stdio.hpp"

#include <functional>

namespace buckshot::dedicated {

/// Writes each line after the date and time, and never waits: a reader who has stopped must not stop
/// the game. Lines are kept for a slow one, up to a limit, and after that they are counted.
class ConsoleLog {
public:
    static constexpr std::size_t max_backlog_bytes = 256 * 1024;

    /// Takes what it can of some text, and returns how much.
    using Output = std::function<std::size_t(std::string_view)>;

    explicit ConsoleLog(Output output = write_standard_output) : output_(std::move(output)) {}

    void write(std::string_view line);
    /// Offers the output what it has not yet taken.
    void flush();

private:
    Output output_;
    std::string backlog_;
    std::size_t lines_lost_ = 0;
};

} // namespace buckshot::dedicated
