#pragma once

#include "common/storage/toml.hpp"

#include <functional>

namespace buckshot::storage {

/// One-line messages for the user.
using Warnings = std::vector<std::string>;

/// Reads validated values from a table. A missing key leaves its target unchanged. So does an invalid
/// value, which also adds a warning such as "settings.toml line 4: shake must be ...".
class TomlReader {
public:
    /// Calls `read`, then warns about each key of `table` that `read` did not ask for.
    static void read(const Table& table, std::string_view file, Warnings& warnings,
                     const std::function<void(TomlReader&)>& read);

    /// Each of these getters returns whether it set `target`.
    bool flag(std::string_view key, bool& target);
    bool number(std::string_view key, int& target, int min, int max);
    bool number(std::string_view key, std::int64_t& target, std::int64_t min, std::int64_t max);
    /// Accepts only printable characters.
    bool text(std::string_view key, std::string& target, std::size_t max_characters);
    bool texts(std::string_view key, std::vector<std::string>& target, std::size_t max_count,
               std::size_t max_characters);
    /// Reads text, and converts it with `parse`. If that fails, warns of the `problem`.
    template <typename Parsed>
    bool parsed(std::string_view key, std::optional<Parsed>& target,
                std::optional<Parsed> (*parse)(std::string_view), std::string_view problem) {
        constexpr std::size_t max_characters = 100;
        std::string written;
        if (!text(key, written, max_characters)) {
            return false;
        }
        const std::optional<Parsed> value = parse(written);
        if (value) {
            target = value;
        } else {
            warn(key, problem);
        }
        return value.has_value();
    }

    /// Calls `read` on the table at `key`, or on each table in the list at `key`.
    void table(std::string_view key, const std::function<void(TomlReader&)>& read);
    void tables(std::string_view key, const std::function<void(TomlReader&)>& read);

    [[nodiscard]] bool has(std::string_view key) const { return find(table_, key) != nullptr; }
    /// Whether `key` is present. Adds a warning if it is not.
    bool require(std::string_view key);
    /// Adds a custom warning. `problem` is printed after the key: "must be an address".
    void warn(std::string_view key, std::string_view problem);

private:
    TomlReader(const Table& table, int line, std::string_view file, Warnings& warnings);

    void run(const std::function<void(TomlReader&)>& read);
    void read_nested(std::string_view key, const Value& value, const std::function<void(TomlReader&)>& read);
    const Value* look_up(std::string_view key);
    void add_warning(int line, std::string_view message);

    const Table& table_;
    int line_;
    std::string_view file_;
    Warnings& warnings_;
    std::vector<std::string> known_keys_;
};

/// Runs `read` and discards its warnings. For a table whose problems were already reported, as when merging
/// a save.
template <typename Result>
Result read_quietly(const Table& table, Result (*read)(TomlReader&)) {
    Result result;
    Warnings ignored;
    TomlReader::read(table, "", ignored, [&](TomlReader& reader) { result = read(reader); });
    return result;
}

/// Formats `unknown key "shaek"; did you mean "shake"?`. Suggests a key only if one of `known` is similar.
std::string unknown_key_message(std::string_view key, const std::vector<std::string>& known);

} // namespace buckshot::storage
