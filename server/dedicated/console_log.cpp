#include "server/dedicated/console_log.hpp"

#include <fmt/format.h>
#include <spdlog/pattern_formatter.h>

#include <utility>

namespace buckshot::dedicated {
namespace {

std::string stamped(std::string_view line) {
    spdlog::memory_buf_t text;
    spdlog::pattern_formatter("%Y-%m-%d %H:%M:%S %v")
        .format({"", spdlog::level::info, {line.data(), line.size()}}, text);
    return {text.data(), text.size()};
}

} // namespace

void ConsoleLog::write(std::string_view line) {
    if (lines_lost_ > 0 || backlog_.size() >= max_backlog_bytes) {
        ++lines_lost_;
    } else {
        backlog_ += stamped(line);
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
