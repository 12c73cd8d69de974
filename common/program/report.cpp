#include "common/program/report.hpp"

#include "common/base/error.hpp"

#include <cereal/archives/json.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>
#include <fmt/core.h>

#include <cstring>
#include <fstream>
#include <sstream>

namespace buckshot {
namespace {

using Json = cereal::JSONOutputArchive;

void write_fields(Json& json, const Report& report);

template <typename Value>
void write_value(Json& json, const Value& value) {
    json(value);
}

void write_value(Json& json, const std::vector<Report>& objects) {
    json.startNode();
    json.makeArray();
    for (const Report& object : objects) {
        json.startNode();
        write_fields(json, object);
        json.finishNode();
    }
    json.finishNode();
}

void write_fields(Json& json, const Report& report) {
    for (const ReportField& field : report) {
        json.setNextName(field.key.c_str());
        std::visit([&json](const auto& value) { write_value(json, value); }, field.value);
    }
}

std::string cannot_write(const std::filesystem::path& file) {
    return fmt::format("cannot write {}: {}", file.string(), std::strerror(errno));
}

} // namespace

std::string to_json(const Report& report) {
    constexpr int decimals = 4;
    std::ostringstream text;
    {
        Json json(text, Json::Options(decimals, Json::Options::IndentChar::space, 2));
        write_fields(json, report);
    }
    return text.str() + "\n";
}

void write_report(const Report& report, const std::filesystem::path& file) {
    std::ofstream stream(file, std::ios::binary);
    if (!(stream << to_json(report) << std::flush)) {
        throw Failure(cannot_write(file));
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
