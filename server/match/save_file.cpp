#include "server/match/save_file.hpp"

#include "common/base/error.hpp"
#include "common/base/number.hpp"
#include "common/base/utf8.hpp"
#include "common/game/player/movement.hpp"
#include "common/game/state/match_state.hpp"

#include <fmt/format.h>

namespace buckshot::host {
namespace {

constexpr int recovery_version = 1;
constexpr std::size_t longest_word = 32;
constexpr ByEnum<Companion, std::string_view> companion_ids{{"unmet", "alive", "dead"}};

store::StoredFile recovery_file(const std::filesystem::path& data_dir) {
    return {data_dir / "recovery.toml", recovery_version};
}

void read_whole(store::Reader& reader, std::string_view key, int& target, int least, int most) {
    if (reader.require(key)) {
        reader.number(key, target, least, most);
    }
}

template <typename Enum>
void read_choice(store::Reader& reader, std::string_view key, const ByEnum<Enum, std::string_view>& ids,
                 Enum& target) {
    if (std::string id; reader.require(key) && reader.text(key, id, longest_word)) {
        if (const auto found = ids.find(id)) {
            target = *found;
        } else {
            reader.refuse(key, fmt::format("must be one of {}", fmt::join(ids.values, ", ")));
        }
    }
}

/// A seed is kept as text, since TOML's numbers are signed.
void read_seed(store::Reader& reader, Seed& target) {
    if (std::string digits; reader.require("seed") && reader.text("seed", digits, longest_word)) {
        if (const auto seed = read_number<Seed>(digits)) {
            target = *seed;
        } else {
            reader.refuse("seed", "must be a whole number in quotes");
        }
    }
}

RecoveryPoint::Hunter read_hunter(store::Reader& reader) {
    RecoveryPoint::Hunter hunter;
    if (reader.require("name")) {
        reader.text("name", hunter.name, max_name_length);
    }
    read_whole(reader, "hp", hunter.hp, 1, rules::player_hp);
    read_whole(reader, "coins", hunter.coins, 0, rules::max_coins);
    read_whole(reader, "ghosts", hunter.ghosts, 0, Gear::max_ghosts);
    reader.table("upgrades", [&hunter](store::Reader& levels) {
        for (const UpgradeTraits& row : upgrades) {
            int level = 0;
            levels.number(row.id, level, 0, row.max_level);
            hunter.build[row.upgrade] = static_cast<std::uint8_t>(level);
        }
    });
    return hunter;
}

RecoveryPoint read_point(store::Reader& reader) {
    RecoveryPoint point;
    read_seed(reader, point.seed);
    read_choice(reader, "difficulty", difficulty_ids, point.difficulty);
    if (reader.require("ranked")) {
        reader.flag("ranked", point.ranked);
    }
    read_whole(reader, "wave", point.wave, 1, last_campaign_wave - 1);
    read_whole(reader, "score", point.score, 0, INT32_MAX);
    read_whole(reader, "lives", point.lives, 1, Situation::max_lives);
    read_whole(reader, "coins-found", point.coins_found, 0, rules::max_coins);
    read_choice(reader, "companion", companion_ids, point.companion);
    reader.number("combo-ticks", point.combo_left, 0, Situation::max_time);
    reader.tables("players", [&point](store::Reader& row) { point.hunters.push_back(read_hunter(row)); });
    if (reader.require("players") && std::ssize(point.hunters) > rules::max_players) {
        reader.refuse("players", fmt::format("must list at most {}", rules::max_players));
    }
    return point;
}

store::Value whole_value(int number) {
    return {std::int64_t{number}};
}

store::Table table_of(const RecoveryPoint::Hunter& hunter) {
    store::Table levels;
    for (const UpgradeTraits& row : upgrades) {
        if (hunter.build[row.upgrade] > 0) {
            levels.push_back({std::string(row.id), whole_value(hunter.build[row.upgrade])});
        }
    }
    return {{"name", {hunter.name}},
            {"hp", whole_value(hunter.hp)},
            {"coins", whole_value(hunter.coins)},
            {"ghosts", whole_value(hunter.ghosts)},
            {"upgrades", {levels}}};
}

store::Table table_of(const RecoveryPoint& point) {
    store::List players;
    for (const RecoveryPoint::Hunter& hunter : point.hunters) {
        players.push_back({table_of(hunter)});
    }
    return {{"seed", {std::to_string(point.seed)}},
            {"difficulty", {std::string(difficulty_ids[point.difficulty])}},
            {"ranked", {point.ranked}},
            {"wave", whole_value(point.wave)},
            {"score", whole_value(point.score)},
            {"lives", whole_value(point.lives)},
            {"coins-found", whole_value(point.coins_found)},
            {"companion", {std::string(companion_ids[point.companion])}},
            {"combo-ticks", whole_value(point.combo_left)},
            {"players", {players}}};
}

} // namespace

std::optional<RecoveryPoint> load_recovery_point(const std::filesystem::path& data_dir,
                                                 store::Notices& notices) {
    const store::StoredFile file = recovery_file(data_dir);
    const store::Table table = file.load(notices);
    if (table.empty()) {
        return std::nullopt;
    }
    RecoveryPoint point;
    const std::size_t told = notices.size();
    store::Reader::walk(table, file.path.string(), notices,
                        [&point](store::Reader& reader) { point = read_point(reader); });
    return notices.size() == told ? std::optional(point) : std::nullopt;
}

RecoveryPoint require_recovery_point(const std::filesystem::path& data_dir) {
    store::Notices notices;
    if (auto point = load_recovery_point(data_dir, notices)) {
        return *point;
    }
    // A misspelt key is also a missing one, and only the two together tell the whole story.
    notices.resize(std::min<std::size_t>(notices.size(), 2));
    throw Failure(notices.empty() ? "there is no recovery point in " + data_dir.string()
                                  : fmt::format("{}", fmt::join(notices, "; ")));
}

bool save_recovery_point(const std::filesystem::path& data_dir, const RecoveryPoint& point,
                         store::Notices& notices) {
    return recovery_file(data_dir).update(notices,
                                          [&point](store::Table& table) { table = table_of(point); });
}

} // namespace buckshot::host
