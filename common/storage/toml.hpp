#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace buckshot::storage {

// toml++ does the parsing, but saved files are edited and written as this tree. A `toml::table` sorts its
// keys, and its writer gives each high score a block of its own under a [[header]], after which no
// top-level `version` line can follow.

inline constexpr std::size_t max_file_bytes = 256 * 1024;

struct Value;
struct KeyValue;
using List = std::vector<Value>;
/// Entries keep the order that they have in the file.
using Table = std::vector<KeyValue>;

struct Value {
    /// A date or a time is read as its text.
    std::variant<bool, std::int64_t, double, std::string, List, Table> data;
    int line = 0; ///< 1-based; 0 if the value did not come from a file.
    /// How the file spells a top-level value that has no quotes: "12.50", where `data` is 12.5.
    std::string spelling{};
};

struct KeyValue {
    std::string key;
    Value value;
};

/// Thrown for text that is not TOML or exceeds a limit. The message is one line, written to follow a
/// file's name, such as "line 3: ...".
struct SyntaxError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Accepts a byte order mark and CRLF line ends. Throws a SyntaxError.
Table parse_toml(std::string_view text, std::size_t max_bytes = max_file_bytes);

/// Writes no [headers], so that a key added at the end is still at the top level.
std::string to_toml(const Table& table);
std::string to_toml(const Value& value);

/// A value as it would be typed after a flag: `true`, `4`, or text with no quotes. Nullopt for a
/// list or a table.
std::optional<std::string> scalar_text(const Value& value);

const Value* find(const Table& table, std::string_view key);

/// Removes each table in `rows` whose `key` is `text`.
void erase_rows(List& rows, std::string_view key, std::string_view text);

/// The value at `key`, which is added at the end if it is missing.
Value& get_or_insert(Table& table, std::string_view key);

/// The List or Table at `key`. A missing value, or one of another type, becomes an empty container.
template <typename Container>
Container& get_or_insert_as(Table& table, std::string_view key) {
    auto& data = get_or_insert(table, key).data;
    return std::holds_alternative<Container>(data) ? std::get<Container>(data) : data.emplace<Container>();
}

} // namespace buckshot::storage
