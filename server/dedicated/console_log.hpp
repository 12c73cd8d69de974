#pragma once

#include "common/platform/stdio.hpp"

#include <functional>

namespace buckshot::dedicated {

/// Writes timestamped lines without blocking, so that a stalled reader cannot stall the game. Unwritten lines
/// are buffered up to a limit; beyond it they are dropped and counted.
class ConsoleLog {
public:
    static constexpr std::size_t max_backlog_bytes = 256 * 1024;

    /// Writes as much of the text as it can without blocking, and returns the number of bytes written.
    using Output = std::function<std::size_t(std::string_view)>;

    explicit ConsoleLog(Output output = write_standard_output) : output_(std::move(output)) {}

    void write(std::string_view line);
    /// Writes whole lines as they are, with no timestamp. They are dropped if the backlog is full.
    void write_picture(std::string_view lines);
    /// Writes as much of the backlog as the output accepts.
    void flush();

private:
    Output output_;
    std::string backlog_;
    std::size_t lines_lost_ = 0;
};

} // namespace buckshot::dedicated
