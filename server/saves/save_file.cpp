#include "server/saves/save_file.hpp"

#include "common/base/number.hpp"
#include "common/base/utf8.hpp"
#include "common/game/modes/campaign_defs.hpp"
#include "common/game/player/movement.hpp"
#include "common/game/state/match_state.hpp"
#include "common/protocol/identity.hpp"
#include "server/saves/saved_build.hpp"
#include "server/saves/saved_progress.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace buckshot::server {
namespace {

constexpr int recovery_version = 1;
/// Version 2 added each player's `stats`, which start from 0 in an older save. Version 3 added `road`,
/// `objectives` and `terrain`; an older save goes on in an unbroken level. Version 4 added hunters, guns,
/// relics, locks, `peril`, `daily` and `loop`; an older save has the prince with the double barrel.
constexpr int saved_run_version = 4;
constexpr std::size_t max_word_length = 128;
constexpr EnumArray<CompanionState, std::string_view> companion_ids{{"unmet", "alive", "dead"}};
constexpr EnumArray<SaveKind, std::string_view> kind_ids{{"solo", "hosted", "dedicated"}};
using Microseconds = std::chrono::duration<std::int64_t, std::micro>;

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

/// A 64-bit number is stored as text, since TOML's integers are signed.
void read_uint64(storage::TomlReader& reader, std::string_view key, std::uint64_t& target) {
    if (std::string digits; reader.require(key) && reader.text(key, digits, max_word_length)) {
        if (const auto number = parse_decimal<std::uint64_t>(digits)) {
            target = *number;
        } else {
            reader.warn(key, "must be a whole number in quotes");
        }
    }
}

/// `team_coins_found` applies to a player who has no figure of their own.
Checkpoint::SavedPlayer read_saved_player(storage::TomlReader& reader, int team_coins_found) {
    Checkpoint::SavedPlayer saved{.coins_found = team_coins_found};
    if (reader.require("name")) {
        reader.text("name", saved.name, max_name_length);
    }
    if (std::string digits; reader.text("key", digits, max_word_length)) {
        saved.key = parse_identity_key(digits);
        if (!saved.key) {
            reader.warn("key", "must be 64 hexadecimal digits");
        }
    }
    reader.flag("bot", saved.bot);
    read_int(reader, "hp", saved.hp, 1, tuning::player_hp);
    read_int(reader, "coins", saved.coins, 0, tuning::max_coins);
    read_int(reader, "ghosts", saved.ghosts, 0, PlayerStatus::max_ghosts);
    reader.number("coins-found", saved.coins_found, 0, tuning::max_coins);
    reader.table("stats", [&saved](storage::TomlReader& stats) {
        for (const Stat stat : enum_values<Stat>()) {
            std::int64_t value = 0;
            stats.number(stat_ids[stat], value, 0, UINT32_MAX);
            saved.stats[stat] = static_cast<std::uint32_t>(value);
        }
    });
    read_build(reader, saved);
    return saved;
}

Checkpoint read_checkpoint(storage::TomlReader& reader) {
    Checkpoint point;
    read_uint64(reader, "seed", point.seed);
    read_choice(reader, "difficulty", difficulty_ids, point.difficulty);
    if (reader.require("ranked")) {
        reader.flag("ranked", point.ranked);
    }
    reader.flag("in-lull", point.in_lull);
    read_int(reader, "wave", point.wave, 1, last_campaign_wave - (point.in_lull ? 1 : 0));
    read_int(reader, "score", point.score, 0, INT32_MAX);
    read_int(reader, "lives", point.lives, 1, MatchState::max_lives);
    read_int(reader, "coins-found", point.coins_found, 0, tuning::max_coins);
    read_choice(reader, "companion", companion_ids, point.companion);
    reader.number("combo-ticks", point.combo_left, 0, CampaignState::max_time);
    reader.number("peril", point.stakes.peril, 0, max_peril);
    if (int day = 0; reader.number("daily", day, 0, UINT16_MAX)) {
        point.stakes.daily = static_cast<Day>(day);
    }
    reader.number("loop", point.loop, 0, max_loop);
    read_progress(reader, point);
    reader.tables("players", [&point](storage::TomlReader& row) {
        point.players.push_back(read_saved_player(row, point.coins_found));
    });
    if (reader.require("players") && point.players.size() > Checkpoint::max_players) {
        reader.warn("players", fmt::format("must list at most {}", Checkpoint::max_players));
    }
    return point;
}

SavedRun read_run(storage::TomlReader& reader) {
    SavedRun run;
    std::uint64_t id = 0;
    read_uint64(reader, "id", id);
    run.id = RunId{id};
    if (std::string digits; reader.text("copy-of", digits, max_word_length)) {
        read_uint64(reader, "copy-of", id);
        run.copy_of = RunId{id};
    }
    read_choice(reader, "kind", kind_ids, run.kind.emplace());
    std::int64_t saved_at = 0;
    // The limit keeps the time within the clock's range.
    reader.number("saved-at-microseconds", saved_at, 0, INT64_MAX / 1000);
    run.saved_at = std::chrono::system_clock::time_point(Microseconds(saved_at));
    read_int(reader, "bots", run.bots, 0, tuning::max_players);
    reader.flag("practice", run.practice);
    reader.flag("retried", run.retried);
    reader.texts("resume-with", run.resume_with, 2, max_word_length);
    reader.table("autosave", [&run](storage::TomlReader& point) { run.autosave = read_checkpoint(point); });
    reader.table("recovery", [&run](storage::TomlReader& point) { run.recovery = read_checkpoint(point); });
    if (!run.recovery) {
        reader.require("autosave");
    }
    return run;
}

/// Returns nothing if the file is missing, or if anything in it is wrong.
template <typename Value>
std::optional<Value> load(const storage::VersionedFile& file, storage::Warnings& warnings,
                          Value (*read)(storage::TomlReader&)) {
    const storage::Table table = file.load(warnings);
    if (table.empty()) {
        return std::nullopt;
    }
    Value value;
    const std::size_t earlier_warnings = warnings.size();
    storage::TomlReader::read(table, file.path.string(), warnings,
                              [&](storage::TomlReader& reader) { value = read(reader); });
    return warnings.size() == earlier_warnings ? std::optional(value) : std::nullopt;
}

storage::Value int_value(int number) {
    return {std::int64_t{number}};
}

storage::Table table_of(const Checkpoint::SavedPlayer& saved) {
    storage::Table stats;
    for (const Stat stat : enum_values<Stat>()) {
        stats.push_back({std::string(stat_ids[stat]), {std::int64_t{saved.stats[stat]}}});
    }
    storage::Table table{{"name", {saved.name}},
                         {"hp", int_value(saved.hp)},
                         {"coins", int_value(saved.coins)},
                         {"ghosts", int_value(saved.ghosts)},

                         {"coins-found", int_value(saved.coins_found)},
                         {"stats", {stats}}};
    if (saved.key) {
        table.push_back({"key", {to_string(*saved.key)}});
    }
    if (saved.bot) {
        table.push_back({"bot", {true}});
    }
    write_build(saved, table);
    return table;
}

storage::Table table_of(const Checkpoint& point) {
    storage::List players;
    for (const Checkpoint::SavedPlayer& saved : point.players) {
        players.push_back({table_of(saved)});
    }
    storage::Table table{{"seed", {std::to_string(point.seed)}},
                         {"difficulty", {std::string(difficulty_ids[point.difficulty])}},
                         {"ranked", {point.ranked}},
                         {"wave", int_value(point.wave)},
                         {"in-lull", {point.in_lull}},
                         {"score", int_value(point.score)},
                         {"lives", int_value(point.lives)},
                         {"coins-found", int_value(point.coins_found)},
                         {"companion", {std::string(companion_ids[point.companion])}},
                         {"combo-ticks", int_value(point.combo_left)},
                         {"players", {players}}};
    if (point.stakes.peril > 0) {
        table.push_back({"peril", int_value(point.stakes.peril)});
    }
    if (point.stakes.daily) {
        table.push_back({"daily", int_value(static_cast<int>(*point.stakes.daily))});
    }
    if (point.loop > 0) {
        table.push_back({"loop", int_value(point.loop)});
    }
    write_progress(point, table);
    return table;
}

storage::Table table_of(const SavedRun& run) {
    storage::List resume_with;
    for (const std::string& settings : run.resume_with) {
        resume_with.push_back({settings});
    }
    storage::Table table{{"id", {std::to_string(static_cast<std::uint64_t>(run.id))}},
                         {"kind", {std::string(kind_ids[run.kind.value_or(SaveKind::solo)])}},
                         {"saved-at-microseconds",
                          {std::chrono::floor<Microseconds>(run.saved_at.time_since_epoch()).count()}},
                         {"bots", int_value(run.bots)},
                         {"practice", {run.practice}},
                         {"retried", {run.retried}},
                         {"resume-with", {resume_with}}};
    if (run.copy_of) {
        table.push_back({"copy-of", {std::to_string(static_cast<std::uint64_t>(*run.copy_of))}});
    }
    if (run.autosave) {
        table.push_back({"autosave", {table_of(*run.autosave)}});
    }
    if (run.recovery) {
        table.push_back({"recovery", {table_of(*run.recovery)}});
    }
    return table;
}

} // namespace

std::optional<SavedRun> read_saved_run(const std::filesystem::path& file, storage::Warnings& warnings) {
    return load({file, saved_run_version}, warnings, read_run);
}

bool write_saved_run(const std::filesystem::path& file, const SavedRun& run, storage::Warnings& warnings) {
    return storage::VersionedFile{file, saved_run_version}.update(
        warnings, [&run](storage::Table& table) { table = table_of(run); });
}

std::optional<SavedRun> read_recovery_file(const std::filesystem::path& file, storage::Warnings& warnings) {
    const std::optional<Checkpoint> point = load({file, recovery_version}, warnings, read_checkpoint);
    if (!point) {
        return std::nullopt;
    }
    std::error_code ignored;
    const auto modified = std::chrono::file_clock::to_sys(std::filesystem::last_write_time(file, ignored));
    // The file has no id. One made from its contents is the same each time that it is continued.
    const std::uint64_t id = mix(mix(point->seed, static_cast<std::uint64_t>(point->wave)),
                                 static_cast<std::uint64_t>(point->score));
    return SavedRun{
        .id = RunId{id}, .saved_at = std::chrono::floor<Microseconds>(modified), .recovery = point};
}

} // namespace buckshot::server
