#include "client/profile/journal/journal_file.hpp"

#include "common/game/defs/foes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace buckshot::profile {
namespace {
namespace journal_rows {

constexpr std::string_view modes_key = "modes";
constexpr std::string_view foes_key = "monsters";
constexpr std::size_t max_id_length = 32;

/// The counts of a find's row, which has only an id.
struct NoCounts {
    NoCounts& operator+=(const NoCounts& /*more*/) { return *this; }
};

void read_counts(storage::TomlReader& /*row*/, NoCounts& /*counts*/) {}
void write_counts(storage::Table& /*row*/, const NoCounts& /*counts*/) {}

void read_counts(storage::TomlReader& row, Totals& totals) {
    row.number("runs", totals.runs, 0, max_journal_count);
    row.number("wins", totals.wins, 0, max_journal_count);
    for (const Stat stat : enum_values<Stat>()) {
        row.number(stat_ids[stat], totals.stats[stat], 0, max_journal_count);
    }
}

void read_counts(storage::TomlReader& row, FoeTotals& totals) {
    totals.met = true;
    row.number("kills", totals.kills, 0, max_journal_count);
    row.number("deaths", totals.deaths, 0, max_journal_count);
}

void write_counts(storage::Table& row, const Totals& totals) {
    row.push_back({"runs", {totals.runs}});
    row.push_back({"wins", {totals.wins}});
    for (const Stat stat : enum_values<Stat>()) {
        row.push_back({std::string(stat_ids[stat]), {totals.stats[stat]}});
    }
}

void write_counts(storage::Table& row, const FoeTotals& totals) {
    row.push_back({"kills", {totals.kills}});
    row.push_back({"deaths", {totals.deaths}});
}

template <typename Counts>
struct Row {
    std::string id; ///< Empty if it is missing or invalid.
    Counts counts;
};

template <typename Counts>
Row<Counts> read_row(storage::TomlReader& reader) {
    Row<Counts> row;
    if (reader.require("id")) {
        reader.text("id", row.id, max_id_length);
    }
    read_counts(reader, row.counts);
    return row;
}

/// Nothing if reading the row gives any warning.
template <typename Counts>
std::optional<Row<Counts>> read_faultless(const storage::Value& value) {
    const auto* const table = std::get_if<storage::Table>(&value.data);
    if (table == nullptr) {
        return std::nullopt;
    }
    Row<Counts> row;
    storage::Warnings faults;
    storage::TomlReader::read(*table, "", faults,
                              [&row](storage::TomlReader& reader) { row = read_row<Counts>(reader); });
    return faults.empty() ? std::optional(row) : std::nullopt;
}

/// The list at `key`. Any other value there becomes the list's first item, so that it is not lost.
storage::List& list_at(storage::Table& table, std::string_view key) {
    const storage::Value* const found = storage::find(table, key);
    if (found != nullptr && !std::holds_alternative<storage::List>(found->data)) {
        storage::List list{*found};
        storage::get_or_insert(table, key).data = std::move(list);
    }
    return storage::get_or_insert_as<storage::List>(table, key);
}

template <typename Counts>
void add(storage::List& rows, std::string_view id, Counts counts) {
    storage::Value* target = nullptr;
    for (storage::Value& value : rows) {
        if (const auto row = read_faultless<Counts>(value); row && row->id == id) {
            counts += row->counts;
            target = &value;
            break;
        }
    }
    storage::Table row{{"id", {std::string(id)}}};
    write_counts(row, counts);
    (target != nullptr ? *target : rows.emplace_back()).data = std::move(row);
}

/// Calls `visit(key, marks, what)` for each list of finds. `what` says what its ids name.
void for_each_list(auto& finds, const auto& visit) {
    visit("hunters", finds.hunters, "a hunter");
    visit("guns", finds.guns, "a gun");
    visit("upgrades", finds.upgrades, "an upgrade or an evolution");
    visit("relics", finds.relics, "a relic");
}

template <typename Enum>
void read_marks(storage::TomlReader& fields, EnumArray<Enum, bool>& marks, std::string_view what) {
    const std::string id = read_row<NoCounts>(fields).id;
    for (const Enum thing : enum_values<Enum>()) {
        if (def(thing).id == id) {
            marks[thing] = true;
            return;
        }
    }
    if (!id.empty()) {
        fields.warn("id", fmt::format("must name {}, such as \"{}\"", what, def(Enum{}).id));
    }
}

template <typename Enum>
void add_marked(storage::Table& table, std::string_view key, const EnumArray<Enum, bool>& marks) {
    for (const Enum thing : enum_values<Enum>()) {
        if (marks[thing]) {
            add(list_at(table, key), def(thing).id, NoCounts{});
        }
    }
}

} // namespace journal_rows
} // namespace

Journal read_journal(storage::TomlReader& reader) {
    Journal journal;
    reader.tables(journal_rows::modes_key, [&journal](storage::TomlReader& fields) {
        const auto row = journal_rows::read_row<Totals>(fields);
        if (const std::optional<Mode> mode = find_mode(row.id)) {
            journal.modes[*mode] += row.counts;
        } else if (!row.id.empty()) {
            fields.warn("id", "must name a mode, such as \"classic\"");
        }
    });
    reader.tables(journal_rows::foes_key, [&journal](storage::TomlReader& fields) {
        const auto row = journal_rows::read_row<FoeTotals>(fields);
        if (const auto type = find_by_id(entity_defs, &EntityDef::type, row.id); type && is_foe(*type)) {
            journal.foes[*type] += row.counts;
        } else if (!row.id.empty()) {
            fields.warn("id", "must name a monster or a boss, such as \"spider\"");
        }
    });
    journal_rows::for_each_list(journal.finds, [&](std::string_view key, auto& marks, std::string_view what) {
        reader.tables(key,
                      [&](storage::TomlReader& fields) { journal_rows::read_marks(fields, marks, what); });
    });
    return journal;
}

void add_journal_rows(storage::Table& table, const Journal& more) {
    for (const ModeDef& mode : modes) {
        if (more.modes[mode.mode] != Totals{}) {
            journal_rows::add(journal_rows::list_at(table, journal_rows::modes_key), mode.id,
                              more.modes[mode.mode]);
        }
    }
    for (const EntityDef& foe : entity_defs) {
        if (more.foes[foe.type].met) {
            journal_rows::add(journal_rows::list_at(table, journal_rows::foes_key), foe.id,
                              more.foes[foe.type]);
        }
    }
    journal_rows::for_each_list(more.finds, [&](std::string_view key, const auto& marks, std::string_view) {
        journal_rows::add_marked(table, key, marks);
    });
}

} // namespace buckshot::profile
