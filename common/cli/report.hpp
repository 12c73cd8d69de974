#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <variant>
#include <vector>

namespace buckshot {

struct JsonField;
/// A JSON object, with its keys in order.
using JsonObject = std::vector<JsonField>;

struct JsonField {
    std::string key;
    std::variant<bool, std::int64_t, std::uint64_t, double, std::string, std::vector<std::string>,
                 std::vector<JsonObject>>
        value;
};

std::string to_json(const JsonObject& report);
/// Throws a Failure that names the file.
void write_report(const JsonObject& report, const std::filesystem::path& file);
/// Throws a UsageError if `file` could not be written, so that a long run does not find out at its end.
void check_writable(const std::filesystem::path& file);

} // namespace buckshot
