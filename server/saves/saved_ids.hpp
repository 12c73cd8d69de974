// Reads and writes the ids by which a save names the rows of the game's tables.

#pragma once

#include "common/storage/toml_reader.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace buckshot::server {

inline constexpr std::size_t max_id_length = 32;

/// The row of a table that has `id`. Warns about `key` if there is no such row.
template <typename Row, std::size_t size>
const Row* find_row(storage::TomlReader& reader, std::string_view key, std::string_view id,
                    const std::array<Row, size>& table) {
    std::vector<std::string_view> ids;
    for (const Row& row : table) {
        if (row.id == id) {
            return &row;
        }
        ids.push_back(row.id);
    }
    reader.warn(key, fmt::format("must be one of {}", fmt::join(ids, ", ")));
    return nullptr;
}

/// Reads the `id` of one of a table's rows. Null if the key is missing or wrong.
template <typename Row, std::size_t size>
const Row* read_row(storage::TomlReader& reader, std::string_view key, const std::array<Row, size>& table) {
    std::string id;
    return reader.text(key, id, max_id_length) ? find_row(reader, key, id, table) : nullptr;
}

/// Reads a list of up to `max_count` ids, and returns the `value` of each one's row, once.
template <typename Row, std::size_t size, typename Enum>
std::vector<Enum> read_ids(storage::TomlReader& reader, std::string_view key,
                           const std::array<Row, size>& table, Enum Row::* value,
                           std::size_t max_count = size) {
    std::vector<std::string> ids;
    reader.texts(key, ids, max_count, max_id_length);
    std::vector<Enum> values;
    for (const std::string& id : ids) {
        if (const Row* const row = find_row(reader, key, id, table);
            row != nullptr && std::ranges::count(values, row->*value) == 0) {
            values.push_back(row->*value);
        }
    }
    return values;
}

/// Adds a list of ids to a table, unless it is empty.
template <typename Enum>
void write_ids(storage::Table& table, std::string key, const std::vector<Enum>& values) {
    storage::List ids;
    for (const Enum value : values) {
        ids.push_back({std::string(def(value).id)});
    }
    if (!ids.empty()) {
        table.push_back({std::move(key), {ids}});
    }
}

} // namespace buckshot::server
