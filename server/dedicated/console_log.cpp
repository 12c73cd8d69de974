#include "server/dedicated/console_log.hpp"

#include "common/platform/local_time.hpp"

#include <fmt/format.h>

#include <utility>

namespace buckshot::dedicated {
namespace {

std::string with_timestamp(std::string_view line) {
    return fmt::format("{} {}\n", format_local_time("%Y-%m-%d %H:%M:%S"), line);
}

} // namespace

void ConsoleLog::write(std::string_view line) {
    if (lines_lost_ > 0 || backlog_.size() >= max_backlog_bytes) {
        ++lines_lost_;
    } else {
        backlog_ += with_timestamp(line);
    }
    flush();
}

void ConsoleLog::write_picture(std::string_view lines) {
    if (lines_lost_ == 0 && backlog_.size() < max_backlog_bytes) {
        backlog_ += lines;
    }
    flush();
}

void ConsoleLog::flush() {
    backlog_.erase(0, output_(backlog_));
    if (backlog_.empty() && lines_lost_ > 0) {
        write(fmt::format("{} lines were lost, as nothing was reading them", std::exchange(lines_lost_, 0)));
    }
}

} // namespace buckshot::dedicated
