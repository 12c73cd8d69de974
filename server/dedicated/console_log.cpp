#include "server/dedicated/console_log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

namespace buckshot::dedicated {

host::Log console_log() {
    auto logger = std::make_shared<spdlog::logger>("", std::make_shared<spdlog::sinks::stdout_sink_st>());
    logger->set_pattern("%Y-%m-%d %H:%M:%S %v");
    logger->set_error_handler([](const std::string&) {}); // A closed stdout must not stop the game.
    return [logger](std::string_view line) {
        logger->log(spdlog::level::info, spdlog::string_view_t(line.data(), line.size()));
    };
}

} // namespace buckshot::dedicated
