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

/// Only the rows of some modes have these keys. A wrong one is named, and the score still counts.
void read_challenge(store::Reader& row, Score& score) {
    row.flag("won", score.won);
    if (std::string id; row.text("difficulty", id, max_word_length)) {
        score.difficulty = difficulty_ids.find(id);
        if (!score.difficulty) {
            row.refuse("difficulty", "must be easy, normal or hard");
        }
    }
}

/// Asks for every key, so that each fault is named and no good key is called unknown.
std::optional<Entry> read_entry(store::Reader& row) {
    Entry entry;
    std::int64_t points = 0;
    const std::array good{
        row.require("mode") && row.text("mode", entry.board.mode, max_word_length),
        row.require("co-op") && row.flag("co-op", entry.board.coop),
        row.require("name") && row.text("name", entry.score.name, max_name_length),
        row.require("score") && row.number("score", points, 1, std::numeric_limits<std::uint32_t>::max()),
        row.require("wave") && row.number("wave", entry.score.wave, 1, rules::max_wave),
        read_date(row, entry.score.date),
    };
    read_challenge(row, entry.score);
    entry.score.score = static_cast<std::uint32_t>(points);
    return std::ranges::count(good, false) == 0 ? std::optional(entry) : std::nullopt;
}

std::optional<Entry> entry_of(const store::Value& row) {
    const auto* table = std::get_if<store::Table>(&row.data);
    return table != nullptr ? store::read_quietly(*table, read_entry) : std::nullopt;
}

store::Table row_of(const Entry& entry) {
    store::Table row{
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

Entries read_entries(store::Reader& reader) {
    Entries entries;
    reader.tables(list_key, [&](store::Reader& row) {
        if (const std::optional<Entry> entry = read_entry(row)) {
            entries.push_back(*entry);
        }
    });
    return entries;
}

void add_entry(store::Table& table, const Entry& entry) {
    const Scores best = best_of(store::read_quietly(table, read_entries), entry.board);
    if (!place_for(best, entry.score.score)) {
        return;
    }
    auto& rows = store::place_as<store::List>(table, list_key);
    if (best.size() == scores_per_board) {
        const auto last =
            std::ranges::find(rows.rbegin(), rows.rend(), Entry{entry.board, best.back()}, entry_of);
        rows.erase(std::prev(last.base()));
    }
    rows.push_back({row_of(entry)});
}

void rename_entry(store::Table& table, const Entry& entry, const std::string& name) {
    auto& rows = store::place_as<store::List>(table, list_key);
    if (const auto row = std::ranges::find(rows.rbegin(), rows.rend(), entry, entry_of); row != rows.rend()) {
        store::place(std::get<store::Table>(row->data), "name").data = name;
    }
}

Scores best_of(const Entries& entries, const Board& board) {
    Scores scores;
    for (const Entry& entry : entries) {
        const std::optional<std::size_t> place =
            entry.board == board ? place_for(scores, entry.score.score) : std::nullopt;
        if (place) {
            scores.insert(scores.begin() + static_cast<std::ptrdiff_t>(*place), entry.score);
            scores.resize(std::min(scores.size(), scores_per_board));
        }
    }
    return scores;
}

} // namespace buckshot::profile
