#include "client/profile/scores_file.hpp"

#include "client/profile/dates.hpp"
#include "common/base/utf8.hpp"
#include "common/game/defs/tuning.hpp"

#include <algorithm>
#include <limits>

namespace buckshot::profile {
namespace {

constexpr std::string_view list_key = "scores";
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
    if (entry.score.won) {
        row.push_back({"won", {true}});
    }
    return row;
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

void add_entry(storage::Table& table, const HighScoreRow& entry) {
    const HighScores best = best_of(storage::read_quietly(table, read_entries), entry.board);
    if (!rank_for(best, entry.score.score)) {
        return;
    }
    auto& rows = storage::get_or_insert_as<storage::List>(table, list_key);
    if (best.size() == scores_per_board) {
        const auto last =
            std::ranges::find(rows.rbegin(), rows.rend(), HighScoreRow{entry.board, best.back()}, entry_of);
        rows.erase(std::prev(last.base()));
    }
    rows.push_back({row_of(entry)});
}

void rename_entry(storage::Table& table, const HighScoreRow& entry, const std::string& name) {
    auto& rows = storage::get_or_insert_as<storage::List>(table, list_key);
    if (const auto row = std::ranges::find(rows.rbegin(), rows.rend(), entry, entry_of); row != rows.rend()) {
        storage::get_or_insert(std::get<storage::Table>(row->data), "name").data = name;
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
