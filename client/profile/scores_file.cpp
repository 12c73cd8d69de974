#include "client/profile/scores_file.hpp"

#include "client/profile/dates.hpp"
#include "client/profile/loadout_keys.hpp"
#include "common/base/utf8.hpp"
#include "common/game/builds/twists.hpp"
#include "common/game/defs/tuning.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <limits>

namespace buckshot::profile {
namespace {

constexpr std::string_view list_key = "scores";
constexpr std::string_view slowed_key = "slowed-runs";
constexpr std::string_view peril_won_key = "peril-won";
/// Far more than the campaigns that anyone keeps saved.
constexpr std::size_t max_slowed_runs = 500;
constexpr std::size_t max_word_length = 32;

/// Only the rows of some modes have these keys. An invalid value gives a warning, but the score still counts.
void read_difficulty(storage::TomlReader& row, HighScore& score) {
    row.flag("won", score.won);
    if (std::string id; row.text("difficulty", id, max_word_length)) {
        score.difficulty = difficulty_ids.find(id);
        if (!score.difficulty) {
            row.warn("difficulty", "must be easy, normal or hard");
        }
    }
}

std::string run_text(RunId run) {
    return fmt::format("{:016x}", static_cast<std::uint64_t>(run));
}

bool read_run_id(storage::TomlReader& row, RunId& run) {
    std::string text;
    if (!row.text("run", text, max_word_length)) {
        return false;
    }
    std::uint64_t id = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), id, 16);
    if (error != std::errc{} || end != text.data() + text.size()) {
        row.warn("run", "must be 16 hexadecimal digits");
        return false;
    }
    run = RunId{id};
    return true;
}

bool read_speed(storage::TomlReader& row, Percent& speed) {
    return row.number("speed", speed, 1, max_percent);
}

void read_run(storage::TomlReader& row, HighScore& score) {
    row.flag("retried", score.retried);
    read_speed(row, score.speed);
    read_run_id(row, score.run);
}

void read_build_keys(storage::TomlReader& row, HighScoreRow& entry) {
    row.number("peril", entry.board.peril, 0, max_peril);
    row.flag("daily", entry.board.daily);
    entry.board.peril = entry.board.daily ? 0 : entry.board.peril;
    row.number("loop", entry.score.loop, 0, max_loop);
    LoadoutChoice loadout;
    read_loadout(row, loadout);
    if (loadout.hunter && loadout.gun) {
        entry.score.loadout = loadout.over({});
    }
}

void write_build_keys(storage::Table& row, const HighScoreRow& entry) {
    if (entry.score.loadout) {
        write_loadout(row, LoadoutChoice::of(*entry.score.loadout), {});
    }
    if (entry.board.peril > 0) {
        row.push_back({"peril", {std::int64_t{entry.board.peril}}});
    }
    if (entry.board.daily) {
        row.push_back({"daily", {true}});
    }
    if (entry.score.loop > 0) {
        row.push_back({"loop", {std::int64_t{entry.score.loop}}});
    }
}

/// Reads every key even after an error, so that each error is reported and no valid key is called unknown.
std::optional<HighScoreRow> read_entry(storage::TomlReader& row) {
    HighScoreRow entry;
    std::int64_t points = 0;
    const std::array valid{
        row.require("mode") && row.text("mode", entry.board.mode, max_word_length),
        row.require("co-op") && row.flag("co-op", entry.board.coop),
        row.require("name") && row.text("name", entry.score.name, max_name_length),
        row.require("score") && row.number("score", points, 1, std::numeric_limits<std::uint32_t>::max()),
        row.require("wave") && row.number("wave", entry.score.wave, 1, tuning::max_wave),
        read_date(row, entry.score.date),
    };
    read_difficulty(row, entry.score);
    read_run(row, entry.score);
    read_build_keys(row, entry);
    entry.score.score = static_cast<std::uint32_t>(points);
    return std::ranges::count(valid, false) == 0 ? std::optional(entry) : std::nullopt;
}

std::optional<HighScoreRow> entry_of(const storage::Value& row) {
    const auto* table = std::get_if<storage::Table>(&row.data);
    return table != nullptr ? storage::read_quietly(*table, read_entry) : std::nullopt;
}

storage::Table row_of(const HighScoreRow& entry) {
    storage::Table row{
        {"mode", {entry.board.mode}},
        {"co-op", {entry.board.coop}},
        {"name", {entry.score.name}},
        {"score", {std::int64_t{entry.score.score}}},
        {"wave", {std::int64_t{entry.score.wave}}},
        {"date", {entry.score.date}},
    };
    if (entry.score.difficulty) {
        row.push_back({"difficulty", {std::string(difficulty_ids[*entry.score.difficulty])}});
    }
    write_build_keys(row, entry);
    if (entry.score.won) {
        row.push_back({"won", {true}});
    }
    if (entry.score.retried) {
        row.push_back({"retried", {true}});
    }
    if (entry.score.speed != max_percent) {
        row.push_back({"speed", {std::int64_t{entry.score.speed}}});
    }
    if (entry.score.run != RunId::none) {
        row.push_back({"run", {run_text(entry.score.run)}});
    }
    return row;
}

/// Removes the latest row that equals `entry`, which must be there.
void erase_entry(storage::List& rows, const HighScoreRow& entry) {
    rows.erase(std::prev(std::ranges::find(rows.rbegin(), rows.rend(), entry, entry_of).base()));
}

} // namespace

HighScoreRows read_entries(storage::TomlReader& reader) {
    HighScoreRows entries;
    reader.tables(list_key, [&](storage::TomlReader& row) {
        if (const std::optional<HighScoreRow> entry = read_entry(row)) {
            entries.push_back(*entry);
        }
    });
    return entries;
}

const HighScoreRow* row_of_run(const HighScoreRows& entries, RunId run) {
    const auto row =
        std::ranges::find(entries, run, [](const HighScoreRow& entry) { return entry.score.run; });
    return run != RunId::none && row != entries.end() ? &*row : nullptr;
}

bool earns_a_row(HighScoreRows entries, const HighScoreRow& entry) {
    if (const HighScoreRow* const earlier = row_of_run(entries, entry.score.run)) {
        if (earlier->score.score > entry.score.score) {
            return false;
        }
        entries.erase(entries.begin() + (earlier - entries.data()));
    }
    return rank_for(best_of(entries, entry.board), entry.score.score).has_value();
}

void add_entry(storage::Table& table, const HighScoreRow& entry) {
    const HighScoreRows entries = storage::read_quietly(table, read_entries);
    if (!earns_a_row(entries, entry)) {
        return;
    }
    auto& rows = storage::get_or_insert_as<storage::List>(table, list_key);
    const HighScoreRow* const earlier = row_of_run(entries, entry.score.run);
    if (earlier != nullptr) {
        erase_entry(rows, *earlier);
    }
    if (const HighScores best = best_of(storage::read_quietly(table, read_entries), entry.board);
        best.size() == scores_per_board) {
        erase_entry(rows, {entry.board, best.back()});
    }
    rows.push_back({row_of(entry)});
}

void rename_entry(storage::Table& table, const HighScoreRow& entry, const std::string& name) {
    auto& rows = storage::get_or_insert_as<storage::List>(table, list_key);
    if (const auto row = std::ranges::find(rows.rbegin(), rows.rend(), entry, entry_of); row != rows.rend()) {
        storage::get_or_insert(std::get<storage::Table>(row->data), "name").data = name;
    }
}

std::vector<SlowedRun> read_slowed_runs(storage::TomlReader& reader) {
    std::vector<SlowedRun> runs;
    reader.tables(slowed_key, [&](storage::TomlReader& row) {
        SlowedRun slowed;
        const bool has_run = row.require("run") && read_run_id(row, slowed.run);
        if (row.require("speed") && read_speed(row, slowed.speed) && has_run) {
            runs.push_back(slowed);
        }
    });
    return runs;
}

void put_slowed_run(storage::Table& table, SlowedRun slowed) {
    if (lowest_speed(storage::read_quietly(table, read_slowed_runs), slowed.run) <= slowed.speed) {
        return;
    }
    auto& rows = storage::get_or_insert_as<storage::List>(table, slowed_key);
    storage::erase_rows(rows, "run", run_text(slowed.run));
    if (rows.size() >= max_slowed_runs) {
        rows.erase(rows.begin());
    }
    rows.push_back(
        {storage::Table{{"run", {run_text(slowed.run)}}, {"speed", {std::int64_t{slowed.speed}}}}});
}

Percent lowest_speed(const std::vector<SlowedRun>& runs, RunId run) {
    const auto row = std::ranges::find(runs, run, &SlowedRun::run);
    return row != runs.end() ? row->speed : max_percent;
}

int read_peril_won(storage::TomlReader& reader) {
    int peril = 0;
    reader.number(peril_won_key, peril, 0, max_peril);
    return peril;
}

void raise_peril_won(storage::Table& table, int peril) {
    if (peril > storage::read_quietly(table, read_peril_won)) {
        storage::get_or_insert(table, peril_won_key) = {std::int64_t{peril}};
    }
}

HighScores best_of(const HighScoreRows& entries, const LeaderboardId& board) {
    HighScores scores;
    for (const HighScoreRow& entry : entries) {
        const std::optional<std::size_t> rank =
            entry.board == board ? rank_for(scores, entry.score.score) : std::nullopt;
        if (rank) {
            scores.insert(scores.begin() + static_cast<std::ptrdiff_t>(*rank), entry.score);
            scores.resize(std::min(scores.size(), scores_per_board));
        }
    }
    return scores;
}

} // namespace buckshot::profile
