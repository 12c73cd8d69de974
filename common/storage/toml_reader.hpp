#pragma once

#include "common/storage/toml.hpp"

#include <functional>

namespace buckshot::storage {

/// One-line messages for the user.
using Warnings = std::vector<std::string>;

/// Takes checked values out of a table. A missing key leaves its target as it is. So does a wrong
/// value, which adds a notice such as "settings.toml line 4: shake must be ...".
class TomlReader {
public:
    /// Calls `read`, then names each key of `table` that it did not ask for.
    static void read(const Table& table, std::string_view file, Warnings& warnings,
                     const std::function<void(TomlReader&)>& read);

    /// Each returns whether it set `target`.
    bool flag(std::string_view key, bool& target);
    bool number(std::string_view key, int& target, int min, int max);
    bool number(std::string_view key, std::int64_t& target, std::int64_t min, std::int64_t max);
    /// Accepts only printable characters.
    bool text(std::string_view key, std::string& target, std::size_t max_characters);
    bool texts(std::string_view key, std::vector<std::string>& target, std::size_t max_count,
               std::size_t max_characters);

    /// Walks the table at `key`, or each in the list of tables there.
    void table(std::string_view key, const std::function<void(TomlReader&)>& read);
    void tables(std::string_view key, const std::function<void(TomlReader&)>& read);

    /// Whether `key` is there. Adds a notice if it is not.
    bool require(std::string_view key);
    /// Adds a notice of the caller's own. `problem` follows the key: "must be an address".
    void warn(std::string_view key, std::string_view problem);

private:
    TomlReader(const Table& table, int line, std::string_view file, Warnings& warnings);

    void run(const std::function<void(TomlReader&)>& read);
    void enter(std::string_view key, const Value& value, const std::function<void(TomlReader&)>& read);
    const Value* take(std::string_view key);
    void add_warning(int line, std::string_view message);

    const Table& table_;
    int line_;
    std::string_view file_;
    Warnings& warnings_;
    std::vector<std::string> known_keys_;
};

/// What `read` makes of a table whose faults have been told already, as when merging a save.
template <typename Result>
Result read_quietly(const Table& table, Result (*read)(TomlReader&)) {
    Result result;
    Warnings ignored;
    TomlReader::read(table, "", ignored, [&](TomlReader& reader) { result = read(reader); });
    return result;
}

/// "unknown key "shaek"; did you mean "shake"?", with the guess only if one of `known` is near.
std::string unknown_key_message(std::string_view key, const std::vector<std::string>& known);

} // namespace buckshot::storage
