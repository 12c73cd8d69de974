#include "server/match/save_file.hpp"

#include "common/base/error.hpp"
#include "common/base/number.hpp"
#include "common/base/utf8.hpp"
#include "common/game/modes/campaign_defs.hpp"
#include "common/game/player/movement.hpp"
#include "common/game/state/match_state.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace buckshot::server {
namespace {

constexpr int recovery_version = 1;
constexpr std::size_t max_word_length = 32;
constexpr EnumArray<CompanionState, std::string_view> companion_ids{{"unmet", "alive", "dead"}};

storage::VersionedFile recovery_file(const std::filesystem::path& data_dir) {
    return {data_dir / "recovery.toml", recovery_version};
}

void read_int(storage::TomlReader& reader, std::string_view key, int& target, int min, int max) {
    if (reader.require(key)) {
        reader.number(key, target, min, max);
    }
}

template <typename Enum>
void read_choice(storage::TomlReader& reader, std::string_view key,
                 const EnumArray<Enum, std::string_view>& ids, Enum& target) {
    if (std::string id; reader.require(key) && reader.text(key, id, max_word_length)) {
        if (const auto found = ids.find(id)) {
            target = *found;
        } else {
            reader.warn(key, fmt::format("must be one of {}", fmt::join(ids.values, ", ")));
        }
    }
}

/// The seed is stored as text, since TOML's integers are signed.
void read_seed(storage::TomlReader& reader, Seed& target) {
    if (std::string digits; reader.require("seed") && reader.text("seed", digits, max_word_length)) {
        if (const auto seed = parse_decimal<Seed>(digits)) {
            target = *seed;
        } else {
            reader.warn("seed", "must be a whole number in quotes");
        }
    }
}

Checkpoint::SavedPlayer read_saved_player(storage::TomlReader& reader) {
    Checkpoint::SavedPlayer saved;
    if (reader.require("name")) {
        reader.text("name", saved.name, max_name_length);
    }
    read_int(reader, "hp", saved.hp, 1, tuning::player_hp);
    read_int(reader, "coins", saved.coins, 0, tuning::max_coins);
    read_int(reader, "ghosts", saved.ghosts, 0, PlayerStatus::max_ghosts);
    reader.table("upgrades", [&saved](storage::TomlReader& levels) {
        for (const UpgradeDef& row : upgrades) {
            int level = 0;
            levels.number(row.id, level, 0, row.max_level);
            saved.upgrades[row.upgrade] = static_cast<std::uint8_t>(level);
        }
    });
    return saved;
}

Checkpoint read_point(storage::TomlReader& reader) {
    Checkpoint point;
    read_seed(reader, point.seed);
    read_choice(reader, "difficulty", difficulty_ids, point.difficulty);
    if (reader.require("ranked")) {
        reader.flag("ranked", point.ranked);
    }
    read_int(reader, "wave", point.wave, 1, last_campaign_wave - 1);
    read_int(reader, "score", point.score, 0, INT32_MAX);
    read_int(reader, "lives", point.lives, 1, MatchState::max_lives);
    read_int(reader, "coins-found", point.coins_found, 0, tuning::max_coins);
    read_choice(reader, "companion", companion_ids, point.companion);
    reader.number("combo-ticks", point.combo_left, 0, CampaignState::max_time);
    reader.tables("players",
                  [&point](storage::TomlReader& row) { point.players.push_back(read_saved_player(row)); });
    if (reader.require("players") && std::ssize(point.players) > tuning::max_players) {
        reader.warn("players", fmt::format("must list at most {}", tuning::max_players));
    }
    return point;
}

storage::Value int_value(int number) {
    return {std::int64_t{number}};
}

storage::Table table_of(const Checkpoint::SavedPlayer& saved) {
    storage::Table levels;
    for (const UpgradeDef& row : upgrades) {
        if (saved.upgrades[row.upgrade] > 0) {
            levels.push_back({std::string(row.id), int_value(saved.upgrades[row.upgrade])});
        }
    }
    return {{"name", {saved.name}},
            {"hp", int_value(saved.hp)},
            {"coins", int_value(saved.coins)},
            {"ghosts", int_value(saved.ghosts)},
            {"upgrades", {levels}}};
}

storage::Table table_of(const Checkpoint& point) {
    storage::List players;
    for (const Checkpoint::SavedPlayer& saved : point.players) {
        players.push_back({table_of(saved)});
    }
    return {{"seed", {std::to_string(point.seed)}},
            {"difficulty", {std::string(difficulty_ids[point.difficulty])}},
            {"ranked", {point.ranked}},
            {"wave", int_value(point.wave)},
            {"score", int_value(point.score)},
            {"lives", int_value(point.lives)},
            {"coins-found", int_value(point.coins_found)},
            {"companion", {std::string(companion_ids[point.companion])}},
            {"combo-ticks", int_value(point.combo_left)},
            {"players", {players}}};
}

} // namespace

std::optional<Checkpoint> load_recovery_point(const std::filesystem::path& data_dir,
                                              storage::Warnings& warnings) {
    const storage::VersionedFile file = recovery_file(data_dir);
    const storage::Table table = file.load(warnings);
    if (table.empty()) {
        return std::nullopt;
    }
    Checkpoint point;
    const std::size_t earlier_warnings = warnings.size();
    storage::TomlReader::read(table, file.path.string(), warnings,
                              [&point](storage::TomlReader& reader) { point = read_point(reader); });
    return warnings.size() == earlier_warnings ? std::optional(point) : std::nullopt;
}

Checkpoint require_recovery_point(const std::filesystem::path& data_dir) {
    storage::Warnings warnings;
    if (auto point = load_recovery_point(data_dir, warnings)) {
        return *point;
    }
    // A misspelt key gives two warnings, an unknown key and a missing one, so report the first two.
    warnings.resize(std::min<std::size_t>(warnings.size(), 2));
    throw RuntimeError(warnings.empty() ? "there is no recovery point in " + data_dir.string()
                                        : fmt::format("{}", fmt::join(warnings, "; ")));
}

bool save_recovery_point(const std::filesystem::path& data_dir, const Checkpoint& point,
                         storage::Warnings& warnings) {
    return recovery_file(data_dir).update(warnings,
                                          [&point](storage::Table& table) { table = table_of(point); });
}

} // namespace buckshot::server
