#include "client/profile/loadout_keys.hpp"

#include "common/base/utf8.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace buckshot::profile {
namespace {

constexpr std::string_view random_word = "random";

template <typename Enum>
void read_loadout_key(storage::TomlReader& reader, std::string_view key, std::optional<Enum>& target) {
    constexpr std::size_t max_length = 100;
    std::string word;
    if (!reader.text(key, word, max_length)) {
        return;
    }
    word = to_upper(trim(word));
    std::vector<std::string_view> ids;
    for (const Enum value : enum_values<Enum>()) {
        if (word == to_upper(def(value).id)) {
            target = value;
            return;
        }
        ids.push_back(def(value).id);
    }
    if (word == to_upper(random_word)) {
        target.reset();
    } else {
        reader.warn(key, fmt::format("must be one of {}, {}", fmt::join(ids, ", "), random_word));
    }
}

template <typename Enum>
void write_loadout_key(storage::Table& table, std::string_view key, std::optional<Enum> value,
                       std::optional<Enum> before) {
    if (value != before || (value != Enum{} && storage::find(table, key) == nullptr)) {
        storage::get_or_insert(table, key) = {std::string(value ? def(*value).id : random_word)};
    }
}

} // namespace

void read_loadout(storage::TomlReader& reader, LoadoutChoice& choice) {
    read_loadout_key(reader, "hunter", choice.hunter);
    read_loadout_key(reader, "gun", choice.gun);
}

void write_loadout(storage::Table& table, const LoadoutChoice& choice, const LoadoutChoice& before) {
    write_loadout_key(table, "hunter", choice.hunter, before.hunter);
    write_loadout_key(table, "gun", choice.gun, before.gun);
}

} // namespace buckshot::profile
