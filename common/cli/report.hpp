#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <variant>
#include <vector>

namespace buckshot {

struct ReportField;
/// A JSON object, with its keys in order.
using Report = std::vector<ReportField>;

struct ReportField {
    std::string key;
    std::variant<bool, std::int64_t, std::uint64_t, double, std::string, std::vector<std::string>,
                 std::vector<Report>>
        value;
};

std::string to_json(const Report& report);
/// Throws a Failure that names the file.
void write_report(const Report& report, const std::filesystem::path& file);
/// Throws a UsageError if `file` could not be written, so that a long run does not find out at its end.
void check_writable(const std::filesystem::path& file);

} // namespace buckshot
