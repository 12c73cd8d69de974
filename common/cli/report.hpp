#pragma once

#include <nlohmann/json_fwd.hpp>

#include <filesystem>
#include <string>

namespace buckshot {

/// Keeps its keys in the order in which they were added. Include <nlohmann/json.hpp> to use one.
using JsonObject = nlohmann::ordered_json;

/// Indented, with a final line break. Bytes that are not UTF-8 become U+FFFD.
std::string format_json(const JsonObject& report);
/// Throws a Failure that names the file.
void write_report(const JsonObject& report, const std::filesystem::path& file);
/// Throws a UsageError if `file` could not be written, so that a long run does not find out at its end.
void check_writable(const std::filesystem::path& file);

} // namespace buckshot
