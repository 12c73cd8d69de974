#include "common/cli/report.hpp"

#include "common/base/error.hpp"
#include "common/base/utf8.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include <cmath>
#include <cstring>
#include <fstream>

namespace buckshot {
namespace {

// cereal's JSON archive is no use here: the RapidJSON that Debian gives it does not compile with Clang 19.

std::string json(const JsonObject& report);

std::string json(const auto& number) {
    return fmt::format("{}", number);
}

std::string json(double number) {
    return std::isfinite(number) ? fmt::format("{:.4f}", number) : "null";
}

std::string json(const std::string& text) {
    std::string quoted = "\"";
    for (const char byte : encode_utf8(decode_utf8(text))) {
        const bool plain = static_cast<unsigned char>(byte) >= ' ' && byte != '"' && byte != '\\';
        quoted += plain ? std::string(1, byte) : fmt::format("\\u{:04x}", int{byte});
    }
    return quoted + '"';
}

/// Puts each item on lines of its own, indented between two brackets.
template <typename Items>
std::string block(char open, const Items& items, char close, auto item_json) {
    std::string text(1, open);
    for (const auto& item : items) {
        for (const char byte : (text.size() > 1 ? ",\n" : "\n") + item_json(item)) {
            text += byte;
            text.append(byte == '\n' ? 2 : 0, ' ');
        }
    }
    return text + (items.empty() ? "" : "\n") + close;
}

template <typename Item>
std::string json(const std::vector<Item>& items) {
    return block('[', items, ']', [](const Item& item) { return json(item); });
}

std::string json(const JsonObject& report) {
    return block('{', report, '}', [](const JsonField& field) {
        return json(field.key) + ": " +
               std::visit([](const auto& value) { return json(value); }, field.value);
    });
}

std::string cannot_write(const std::filesystem::path& file) {
    return fmt::format("cannot write {}: {}", file.string(), std::strerror(errno));
}

} // namespace

std::string to_json(const JsonObject& report) {
    return json(report) + "\n";
}

void write_report(const JsonObject& report, const std::filesystem::path& file) {
    std::ofstream stream(file, std::ios::binary);
    if (!(stream << to_json(report) << std::flush)) {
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
