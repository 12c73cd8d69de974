#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace buckshot {

/// The number of values in an enumeration whose last enumerator is `count`.
template <typename Enum>
inline constexpr auto enum_count = static_cast<std::size_t>(Enum::count);

/// An array indexed by an enumeration.
template <typename Enum, typename Value>
struct EnumArray {
    std::array<Value, enum_count<Enum>> values{};

    constexpr Value& operator[](Enum key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const Value& operator[](Enum key) const { return values[static_cast<std::size_t>(key)]; }
    /// The first key that has this value.
    [[nodiscard]] constexpr std::optional<Enum> find(const Value& value) const {
        for (std::size_t i = 0; i < values.size(); ++i) {
            if (values[i] == value) {
                return static_cast<Enum>(i);
            }
        }
        return std::nullopt;
    }
    constexpr bool operator==(const EnumArray&) const = default;
};

/// An EnumArray that does not compile unless it has a row for every value of `Enum`.
template <typename Enum, typename Value, std::size_t size>
constexpr EnumArray<Enum, Value> full_table(const Value (&rows)[size]) { // NOLINT(*-avoid-c-arrays)
    static_assert(size == enum_count<Enum>, "the table needs one row for each value");
    return {std::to_array(rows)};
}

/// Every value of an enumeration, for a loop.
template <typename Enum>
constexpr std::array<Enum, enum_count<Enum>> enum_values() {
    std::array<Enum, enum_count<Enum>> all{};
    for (std::size_t i = 0; i < all.size(); ++i) {
        all[i] = static_cast<Enum>(i);
    }
    return all;
}

/// Whether a table has one row for each value of an enumeration, in the same order.
template <typename Row, std::size_t size, typename Enum>
constexpr bool in_order(const std::array<Row, size>& table, Enum Row::* key) {
    for (std::size_t i = 0; i < size; ++i) {
        if (table[i].*key != static_cast<Enum>(i)) {
            return false;
        }
    }
    return size == enum_count<Enum>;
}

/// The `key` of the row with the given `id`, if there is one.
template <typename Row, std::size_t size, typename Enum>
constexpr std::optional<Enum> find_by_id(const std::array<Row, size>& table, Enum Row::* key,
                                         std::string_view id) {
    for (const Row& row : table) {
        if (row.id == id) {
            return row.*key;
        }
    }
    return std::nullopt;
}

} // namespace buckshot
