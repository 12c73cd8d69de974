#pragma once

#include <nlohmann/json_fwd.hpp>

#include <filesystem>
#include <string>

namespace buckshot {

/// A JSON value that keeps keys in insertion order. Include <nlohmann/json.hpp> to use one.
using JsonObject = nlohmann::ordered_json;

/// Formats indented JSON with a final line break. Bytes that are not UTF-8 become U+FFFD.
std::string format_json(const JsonObject& report);
/// The same on one line, with no line break.
std::string format_json_line(const JsonObject& value);
/// Throws a RuntimeError that names the file if it cannot be written.
void write_report(const JsonObject& report, const std::filesystem::path& file);
/// Throws a UsageError if `file` is not writable, so that a long run does not find out at its end.
void check_writable(const std::filesystem::path& file);

} // namespace buckshot
