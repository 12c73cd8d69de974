#pragma once

#include <charconv>
#include <locale>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>

namespace buckshot {

/// Parses all of `text` as one number. Returns nullopt if it is malformed or does not fit the type.
template <typename Number>
std::optional<Number> parse_decimal(std::string_view text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// libc++ before version 20 has no `from_chars` for floating point.
template <>
inline std::optional<double> parse_decimal(std::string_view text) {
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    double number = 0;
    return stream >> std::noskipws >> number && stream.eof() ? std::optional(number) : std::nullopt;
}

} // namespace buckshot
