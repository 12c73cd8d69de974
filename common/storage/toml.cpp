#include "common/storage/toml.hpp"

#include "common/base/utf8.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace buckshot::storage {
namespace {

std::string quote(std::string_view text) {
    std::string quoted = "\"";
    for (const char32_t character : decode_utf8(text)) {
        if (character == U'"' || character == U'\\') {
            quoted += '\\';
        }
        quoted += is_printable(character) ? encode_utf8({&character, 1})
                                          : fmt::format("\\u{:04X}", static_cast<unsigned>(character));
    }
    return quoted + '"';
}

std::string key_text(std::string_view key) {
    constexpr std::string_view bare = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    const bool plain = !key.empty() && key.find_first_not_of(bare) == std::string_view::npos;
    return plain ? std::string(key) : quote(key);
}

std::string format_value(bool flag) {
    return flag ? "true" : "false";
}

std::string format_value(std::int64_t number) {
    return std::to_string(number);
}

std::string format_value(double number) {
    const std::string digits = fmt::format("{}", number);
    const bool looks_like_integer = digits.find_first_not_of("-0123456789") == std::string::npos;
    return looks_like_integer ? digits + ".0" : digits;
}

std::string format_value(const std::string& text) {
    return quote(text);
}

std::string format_value(const KeyValue& entry) {
    return fmt::format("{} = {}", key_text(entry.key), to_toml(entry.value));
}

std::string format_value(const Value& value) {
    return to_toml(value);
}

template <typename Item>
std::string joined(const std::vector<Item>& items, std::string_view separator) {
    std::string text;
    for (const Item& item : items) {
        text += text.empty() ? "" : separator;
        text += format_value(item);
    }
    return text;
}

std::string format_value(const List& list) {
    constexpr std::size_t max_single_line_length = 60;
    const std::string line = joined(list, ", ");
    return line.size() <= max_single_line_length ? fmt::format("[{}]", line)
                                                 : fmt::format("[\n    {},\n]", joined(list, ",\n    "));
}

std::string format_value(const Table& table) {
    return fmt::format("{{ {} }}", joined(table, ", "));
}

void append_lines(std::string& text, const Table& table, const std::string& prefix) {
    for (const KeyValue& entry : table) {
        const auto* inner = std::get_if<Table>(&entry.value.data);
        if (inner != nullptr && !inner->empty()) {
            append_lines(text, *inner, prefix + key_text(entry.key) + '.');
        } else {
            text += prefix + format_value(entry) + '\n';
        }
    }
}

} // namespace

std::string to_toml(const Table& table) {
    std::string text;
    append_lines(text, table, "");
    return text;
}

std::string to_toml(const Value& value) {
    return std::visit([](const auto& data) { return format_value(data); }, value.data);
}

std::optional<std::string> scalar_text(const Value& value) {
    if (std::holds_alternative<List>(value.data) || std::holds_alternative<Table>(value.data)) {
        return std::nullopt;
    }
    const auto* text = std::get_if<std::string>(&value.data);
    return text != nullptr ? *text : to_toml(value);
}

const Value* find(const Table& table, std::string_view key) {
    const auto found = std::ranges::find(table, key, &KeyValue::key);
    return found == table.end() ? nullptr : &found->value;
}

void erase_rows(List& rows, std::string_view key, std::string_view text) {
    std::erase_if(rows, [key, text](const Value& row) {
        const auto* const table = std::get_if<Table>(&row.data);
        const Value* const value = table != nullptr ? find(*table, key) : nullptr;
        return value != nullptr && scalar_text(*value) == text;
    });
}

Value& get_or_insert(Table& table, std::string_view key) {
    const auto found = std::ranges::find(table, key, &KeyValue::key);
    return found == table.end() ? table.emplace_back(KeyValue{std::string(key)}).value : found->value;
}

} // namespace buckshot::storage
