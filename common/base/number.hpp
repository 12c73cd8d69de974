#pragma once

#include <charconv>
#include <locale>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>

namespace buckshot {

/// Nothing, unless all of `text` is one number that the type can hold.
template <typename Number>
std::optional<Number> parse_decimal(std::string_view text) {
    Number number{};
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && stop == text.data() + text.size() ? std::optional(number) : std::nullopt;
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
