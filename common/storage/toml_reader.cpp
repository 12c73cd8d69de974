#include "common/storage/toml_reader.hpp"

#include "common/base/utf8.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace buckshot::storage {
namespace {

/// Levenshtein distance: the number of insertions, deletions and substitutions that turn `a` into `b`.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t changed = diagonal + (letter == b[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({changed, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

const std::string* as_text(const Value& value, std::size_t max_characters) {
    const auto* text = std::get_if<std::string>(&value.data);
    if (text == nullptr) {
        return nullptr;
    }
    const std::u32string characters = decode_utf8(*text);
    return characters.size() <= max_characters && std::ranges::all_of(characters, is_printable) ? text
                                                                                                : nullptr;
}

} // namespace

std::string unknown_key_message(std::string_view key, const std::vector<std::string>& known) {
    constexpr std::size_t max_shown_length = 40;
    constexpr std::size_t max_distance = 2;
    const std::string shown = clean_text(key, max_shown_length);
    const auto distance = [&](const std::string& word) { return edit_distance(shown, word); };
    const auto nearest = std::ranges::min_element(known, {}, distance);
    if (nearest == known.end() || distance(*nearest) > max_distance) {
        return fmt::format(R"(unknown key "{}")", shown);
    }
    return fmt::format(R"(unknown key "{}"; did you mean "{}"?)", shown, *nearest);
}

TomlReader::TomlReader(const Table& table, int line, std::string_view file, Warnings& warnings)
    : table_(table), line_(line), file_(file), warnings_(warnings) {}

void TomlReader::read(const Table& table, std::string_view file, Warnings& warnings,
                      const std::function<void(TomlReader&)>& read) {
    TomlReader(table, 1, file, warnings).run(read);
}

void TomlReader::run(const std::function<void(TomlReader&)>& read) {
    read(*this);
    for (const KeyValue& entry : table_) {
        if (std::ranges::count(known_keys_, entry.key) == 0) {
            add_warning(entry.value.line, unknown_key_message(entry.key, known_keys_));
        }
    }
}

bool TomlReader::flag(std::string_view key, bool& target) {
    const Value* value = look_up(key);
    const auto* flag = value != nullptr ? std::get_if<bool>(&value->data) : nullptr;
    if (flag != nullptr) {
        target = *flag;
    } else if (value != nullptr) {
        warn(key, "must be true or false");
    }
    return flag != nullptr;
}

bool TomlReader::number(std::string_view key, int& target, int min, int max) {
    std::int64_t wide = target;
    const bool read = number(key, wide, min, max);
    target = static_cast<int>(wide);
    return read;
}

bool TomlReader::number(std::string_view key, std::int64_t& target, std::int64_t min, std::int64_t max) {
    const Value* value = look_up(key);
    if (value == nullptr) {
        return false;
    }
    const auto* number = std::get_if<std::int64_t>(&value->data);
    if (number == nullptr || *number < min || *number > max) {
        warn(key, fmt::format("must be a whole number from {} to {}", min, max));
        return false;
    }
    target = *number;
    return true;
}

bool TomlReader::text(std::string_view key, std::string& target, std::size_t max_characters) {
    const Value* value = look_up(key);
    if (value == nullptr) {
        return false;
    }
    const std::string* text = as_text(*value, max_characters);
    if (text == nullptr) {
        warn(key, fmt::format("must be text in quotes, of at most {} printable characters", max_characters));
        return false;
    }
    target = *text;
    return true;
}

bool TomlReader::texts(std::string_view key, std::vector<std::string>& target, std::size_t max_count,
                       std::size_t max_characters) {
    const Value* value = look_up(key);
    if (value == nullptr) {
        return false;
    }
    const auto* list = std::get_if<List>(&value->data);
    const auto is_text = [&](const Value& item) { return as_text(item, max_characters) != nullptr; };
    if (list == nullptr || list->size() > max_count || !std::ranges::all_of(*list, is_text)) {
        warn(key, fmt::format("must be a list of at most {} texts, each of at most {} printable characters",
                              max_count, max_characters));
        return false;
    }
    target.clear();
    for (const Value& item : *list) {
        target.push_back(std::get<std::string>(item.data));
    }
    return true;
}

void TomlReader::table(std::string_view key, const std::function<void(TomlReader&)>& read) {
    if (const Value* value = look_up(key)) {
        read_nested(key, *value, read);
    }
}

void TomlReader::tables(std::string_view key, const std::function<void(TomlReader&)>& read) {
    const Value* value = look_up(key);
    if (value == nullptr) {
        return;
    }
    const auto* list = std::get_if<List>(&value->data);
    if (list == nullptr) {
        warn(key, "must be a list of tables");
        return;
    }
    for (const Value& item : *list) {
        read_nested(key, item, read);
    }
}

bool TomlReader::require(std::string_view key) {
    const bool present = look_up(key) != nullptr;
    if (!present) {
        warn(key, "is missing");
    }
    return present;
}

void TomlReader::warn(std::string_view key, std::string_view problem) {
    const Value* value = find(table_, key);
    add_warning(value != nullptr ? value->line : line_, fmt::format("{} {}", key, problem));
}

void TomlReader::read_nested(std::string_view key, const Value& value,
                             const std::function<void(TomlReader&)>& read) {
    if (const auto* inner = std::get_if<Table>(&value.data)) {
        TomlReader(*inner, value.line, file_, warnings_).run(read);
    } else {
        add_warning(value.line, fmt::format("{} needs a table here, such as {{ key = value }}", key));
    }
}

const Value* TomlReader::look_up(std::string_view key) {
    known_keys_.emplace_back(key);
    return find(table_, key);
}

void TomlReader::add_warning(int line, std::string_view message) {
    warnings_.push_back(fmt::format("{} line {}: {}", file_, line, message));
}

} // namespace buckshot::storage
