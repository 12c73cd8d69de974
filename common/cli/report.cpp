#include "common/cli/report.hpp"

#include "common/base/error.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cerrno>
#include <cstring>
#include <fstream>

namespace buckshot {
namespace {

std::string cannot_write(const std::filesystem::path& file) {
    return fmt::format("cannot write {}: {}", file.string(), std::strerror(errno));
}

} // namespace

std::string format_json(const JsonObject& report) {
    return report.dump(2, ' ', false, JsonObject::error_handler_t::replace) + "\n";
}

std::string format_json_line(const JsonObject& value) {
    return value.dump(-1, ' ', false, JsonObject::error_handler_t::replace);
}

void write_report(const JsonObject& report, const std::filesystem::path& file) {
    std::ofstream stream(file, std::ios::binary);
    if (!(stream << format_json(report) << std::flush)) {
        throw RuntimeError(cannot_write(file));
    }
}

void check_writable(const std::filesystem::path& file) {
    std::error_code ignored;
    const bool existed = std::filesystem::exists(std::filesystem::symlink_status(file, ignored));
    if (!std::ofstream(file, std::ios::app)) {
        throw UsageError(cannot_write(file));
    }
    if (!existed) {
        std::filesystem::remove(file, ignored);
    }
}

} // namespace buckshot
