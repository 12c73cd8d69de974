#include "client/profile/settings_file.hpp"

#include "client/profile/loadout_keys.hpp"
#include "client/profile/profile.hpp"
#include "client/view/hat_names.hpp"
#include "common/base/enum_array.hpp"
#include "common/base/utf8.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace buckshot::profile {
namespace {

using input::Bindings;
using input::Control;

constexpr std::string_view name_key = "name";
constexpr std::string_view hat_key = "hat";
constexpr std::string_view bindings_key = "bindings";
constexpr std::string_view servers_key = "recent-servers";
constexpr std::string_view frame_limit_key = "frame-limit";
constexpr std::string_view window_key = "window";
constexpr std::size_t max_control_id_length = 32;
constexpr std::size_t max_choice_length = 100;
constexpr int max_monitors = 64;
constexpr int max_window_coordinate = 32767;

struct NumberKey {
    std::string_view name;
    int Settings::* member;
    Limits limits;
};

struct FlagKey {
    std::string_view name;
    bool Settings::* member;
};

/// A key whose value is one of a few words.
template <typename Enum>
struct WordKey {
    std::string_view name;
    Enum Settings::* member;
    EnumArray<Enum, std::string_view> words;
};

constexpr auto number_keys = std::to_array<NumberKey>({
    {"master-volume", &Settings::master_volume},
    {"effects-volume", &Settings::effects_volume},
    {"music-volume", &Settings::music_volume},
    {"shake", &Settings::shake},
    {"flash", &Settings::flash},
    {"rumble", &Settings::rumble},
    {"aim-assist", &Settings::aim_assist},
    {"move-dead-zone", &Settings::move_dead_zone, dead_zone_limits},
    {"aim-dead-zone", &Settings::aim_dead_zone, dead_zone_limits},
    {"game-speed", &Settings::game_speed, game_speed_limits},
    {"monitor", &Settings::monitor, {1, max_monitors}},
});

constexpr auto flag_keys = std::to_array<FlagKey>({
    {"full-screen", &Settings::full_screen},
    {"camera-lead", &Settings::camera_lead},
    {"touch-controls", &Settings::touch_controls},
    {"net-graph", &Settings::net_graph},
    {"story-seen", &Settings::story_seen},
    {"high-contrast", &Settings::high_contrast},
    {"auto-fire", &Settings::auto_fire},
    {"vsync", &Settings::vsync},
    {"unlock-all", &Settings::unlock_all},
});

constexpr EnumArray<InterfaceSize, std::string_view> size_words{{"small", "normal", "large"}};
constexpr WordKey<InterfaceSize> hud_size_key{"hud-size", &Settings::hud_size, size_words};
constexpr WordKey<InterfaceSize> text_size_key{"text-size", &Settings::text_size, size_words};
constexpr WordKey<input::FireMode> fire_mode_key{"fire-mode", &Settings::fire_mode, {{"hold", "toggle"}}};

/// One action's controls, by slot.
using Row = std::array<Control, input::slots.size()>;

/// Puts the control named `id` in the first free slot that it fits. Returns an error message on failure.
std::optional<std::string> add_control(Row& row, const std::string& id, const std::vector<Control>& taken) {
    const std::optional<Control> control = input::find_control(id);
    if (!control) {
        return "is no key or button";
    }
    if (*control == Control{}) {
        return std::nullopt;
    }
    if (std::ranges::count(taken, *control) + std::ranges::count(row, *control) > 0) {
        return "is bound twice";
    }
    if (Bindings{}.action_of(*control) == input::Action::pause) {
        return "always pauses";
    }
    for (std::size_t slot = 0; slot < row.size(); ++slot) {
        if (row[slot] == Control{} && input::fits(*control, input::slots[slot])) {
            row[slot] = *control;
            return std::nullopt;
        }
    }
    return "is one too many: two keys and one pad button fit";
}

std::optional<Row> read_row(storage::TomlReader& reader, std::string_view key,
                            const std::vector<Control>& taken) {
    std::vector<std::string> ids;
    if (!reader.texts(key, ids, input::slots.size(), max_control_id_length)) {
        return std::nullopt;
    }
    Row row;
    for (const std::string& id : ids) {
        if (const std::optional<std::string> error = add_control(row, id, taken)) {
            reader.warn(key, fmt::format(R"(has "{}", which {})", id, *error));
            return std::nullopt;
        }
    }
    // If the file leaves the first slot empty, a single key stays in the second slot.
    if (!ids.empty() && ids[0].empty() && row[1] == Control{}) {
        std::swap(row[0], row[1]);
    }
    return row;
}

Bindings read_bindings(storage::TomlReader& reader) {
    Bindings bindings;
    std::vector<Control> taken;
    std::vector<input::Action> unlisted;
    for (const input::ActionDef& def : input::bindable_actions) {
        const std::optional<Row> row = read_row(reader, def.id, taken);
        if (!row) {
            unlisted.push_back(def.action);
        }
        for (std::size_t slot = 0; row && slot < row->size(); ++slot) {
            // Empty the slot first, or `bind` would swap its old control into the action that had this one.
            bindings.bind(def.action, input::slots[slot], {});
            bindings.bind(def.action, input::slots[slot], (*row)[slot]);
            taken.push_back((*row)[slot]);
        }
    }
    // A file saved before an action existed may have bound that action's default controls to other actions.
    bindings.assign_fallback_bindings(unlisted);
    return bindings;
}

storage::List row_ids(const Bindings& bindings, input::Action action) {
    storage::List ids;
    for (const input::BindingSlot slot : input::slots) {
        ids.push_back({input::control_id(bindings.at(action, slot))});
    }
    return ids;
}

void write_key(storage::Table& table, std::string_view key, bool changed, storage::Value value) {
    if (changed || storage::find(table, key) == nullptr) {
        storage::get_or_insert(table, key) = std::move(value);
    }
}

/// Changes go through `bind`, so that two copies of the game cannot bind one control to two actions.
void write_bindings(storage::Table& table, const Bindings& bindings, const Bindings& before) {
    const Bindings stored = storage::read_quietly(table, read_bindings);
    Bindings merged = table.empty() ? bindings : stored;
    for (const input::ActionDef& def : input::bindable_actions) {
        for (const input::BindingSlot slot : input::slots) {
            if (const Control control = bindings.at(def.action, slot);
                control != before.at(def.action, slot)) {
                merged.bind(def.action, slot, control);
            }
        }
    }
    for (const input::ActionDef& def : input::bindable_actions) {
        const bool changed = std::ranges::any_of(input::slots, [&](input::BindingSlot slot) {
            return merged.at(def.action, slot) != stored.at(def.action, slot);
        });
        write_key(table, def.id, changed, {row_ids(merged, def.action)});
    }
}

template <typename Enum>
void read_word(storage::TomlReader& reader, const WordKey<Enum>& key, Settings& settings) {
    std::string word;
    if (!reader.text(key.name, word, max_choice_length)) {
        return;
    }
    for (const Enum value : enum_values<Enum>()) {
        if (to_upper(key.words[value]) == to_upper(trim(word))) {
            settings.*key.member = value;
            return;
        }
    }
    reader.warn(key.name, fmt::format("must be one of {}", fmt::join(key.words.values, ", ")));
}

template <typename Enum>
void write_word(storage::Table& table, const WordKey<Enum>& key, const Settings& settings,
                const Settings& before) {
    const Enum value = settings.*key.member;
    write_key(table, key.name, value != before.*key.member, {std::string(key.words[value])});
}

int read_frame_limit(storage::TomlReader& reader) {
    int limit = no_frame_limit;
    reader.number(frame_limit_key, limit, no_frame_limit, frame_limits.max);
    if (limit != no_frame_limit && limit < frame_limits.min) {
        reader.warn(frame_limit_key, fmt::format("must be at least {}, or 0 for no limit", frame_limits.min));
        return no_frame_limit;
    }
    return limit;
}

/// Reads every key even after an error, so that each error is reported and no valid key is called unknown.
std::optional<WindowPlace> read_window(storage::TomlReader& reader) {
    WindowPlace place;
    const auto number = [&reader](std::string_view key, int& target, int min) {
        return reader.require(key) && reader.number(key, target, min, max_window_coordinate);
    };
    const std::array valid{number("x", place.x, -max_window_coordinate),
                           number("y", place.y, -max_window_coordinate), number("width", place.width, 1),
                           number("height", place.height, 1)};
    reader.flag("maximized", place.maximized);
    return std::ranges::count(valid, false) == 0 ? std::optional(place) : std::nullopt;
}

void write_window(storage::Table& table, const WindowPlace& place) {
    for (const auto& [key, value] :
         {std::pair{"x", place.x}, {"y", place.y}, {"width", place.width}, {"height", place.height}}) {
        storage::get_or_insert(table, key) = {std::int64_t{value}};
    }
    storage::get_or_insert(table, "maximized") = {place.maximized};
}

std::optional<std::uint8_t> find_hat(std::string_view name) {
    const auto hat =
        std::ranges::find(hat_names, to_upper(name), [](std::string_view each) { return to_upper(each); });
    return hat != hat_names.end() ? std::optional(static_cast<std::uint8_t>(hat - hat_names.begin()))
                                  : std::nullopt;
}

void read_name(storage::TomlReader& reader, std::string& target) {
    if (std::string name; reader.text(name_key, name, max_name_length)) {
        if (trim(name).empty()) {
            reader.warn(name_key, "must not be empty");
        } else {
            target = trim(name);
        }
    }
}

void read_hat(storage::TomlReader& reader, std::optional<std::uint8_t>& hat) {
    reader.parsed(hat_key, hat, find_hat, fmt::format("must be one of {}", fmt::join(hat_names, ", ")));
}

void write_hat(storage::Table& table, std::optional<std::uint8_t> hat, std::optional<std::uint8_t> before) {
    if (hat) {
        write_key(table, hat_key, hat != before, {std::string(hat_names.at(*hat))});
    }
}

/// The table for an element of `Settings::extra_players`.
std::string extra_player_key(std::size_t index) {
    return fmt::format("player-{}", index + 2);
}

/// A player has no table until something of theirs is changed.
void write_extra_players(storage::Table& table, const Settings& settings, const Settings& before) {
    for (std::size_t index = 0; index < settings.extra_players.size(); ++index) {
        const ExtraPlayerSettings& player = settings.extra_players[index];
        const ExtraPlayerSettings& was = before.extra_players[index];
        const std::string key = extra_player_key(index);
        if (player != was ||
            (player != Settings{}.extra_players[index] && storage::find(table, key) == nullptr)) {
            auto& inner = storage::get_or_insert_as<storage::Table>(table, key);
            write_key(inner, name_key, player.name != was.name, {clean_name(player.name)});
            write_hat(inner, player.hat, was.hat);
            write_loadout(inner, player.loadout, was.loadout);
        }
    }
}

} // namespace

Settings read_settings(storage::TomlReader& reader) {
    Settings settings;
    read_name(reader, settings.name);
    for (const auto& [name, member, limits] : number_keys) {
        reader.number(name, settings.*member, limits.min, limits.max);
    }
    for (const auto& [name, member] : flag_keys) {
        reader.flag(name, settings.*member);
    }
    read_word(reader, hud_size_key, settings);
    read_word(reader, text_size_key, settings);
    read_word(reader, fire_mode_key, settings);
    settings.frame_limit = read_frame_limit(reader);
    reader.table(window_key, [&](storage::TomlReader& inner) { settings.window = read_window(inner); });
    read_hat(reader, settings.hat);
    read_loadout(reader, settings.loadout);
    for (std::size_t index = 0; index < settings.extra_players.size(); ++index) {
        reader.table(extra_player_key(index), [&](storage::TomlReader& inner) {
            read_name(inner, settings.extra_players[index].name);
            read_hat(inner, settings.extra_players[index].hat);
            read_loadout(inner, settings.extra_players[index].loadout);
        });
    }
    reader.table(bindings_key, [&](storage::TomlReader& inner) { settings.bindings = read_bindings(inner); });
    return settings;
}

void write_settings(storage::Table& table, const Settings& settings, const Settings& before) {
    write_key(table, name_key, settings.name != before.name, {clean_name(settings.name)});
    for (const auto& [name, member, limits] : number_keys) {
        const std::int64_t number = std::clamp(settings.*member, limits.min, limits.max);
        write_key(table, name, settings.*member != before.*member, {number});
    }
    for (const auto& [name, member] : flag_keys) {
        write_key(table, name, settings.*member != before.*member, {settings.*member});
    }
    write_word(table, hud_size_key, settings, before);
    write_word(table, text_size_key, settings, before);
    write_word(table, fire_mode_key, settings, before);
    write_key(table, frame_limit_key, settings.frame_limit != before.frame_limit,
              {std::int64_t{settings.frame_limit}});
    if (settings.window &&
        (settings.window != before.window || storage::find(table, window_key) == nullptr)) {
        write_window(storage::get_or_insert_as<storage::Table>(table, window_key), *settings.window);
    }
    write_hat(table, settings.hat, before.hat);
    write_loadout(table, settings.loadout, before.loadout);
    write_extra_players(table, settings, before);
    write_bindings(storage::get_or_insert_as<storage::Table>(table, bindings_key), settings.bindings,
                   before.bindings);
}

std::vector<std::string> read_servers(storage::TomlReader& reader) {
    std::vector<std::string> servers;
    reader.texts(servers_key, servers, max_recent_servers, max_address_length);
    return servers;
}

void add_servers(storage::Table& table, const std::vector<std::string>& latest) {
    std::vector<std::string> servers = storage::read_quietly(table, read_servers);
    std::for_each(latest.rbegin(), latest.rend(),
                  [&](const std::string& address) { put_first(servers, address); });
    storage::List list;
    for (const std::string& address : servers) {
        list.push_back({address});
    }
    write_key(table, servers_key, !latest.empty(), {list});
}

void put_first(std::vector<std::string>& servers, std::string_view address) {
    const std::string cleaned = clean_text(address, max_address_length);
    if (!cleaned.empty()) {
        std::erase(servers, cleaned);
        servers.insert(servers.begin(), cleaned);
        servers.resize(std::min(servers.size(), max_recent_servers));
    }
}

} // namespace buckshot::profile
