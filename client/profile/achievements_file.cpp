#include "client/profile/achievements_file.hpp"

#include "client/profile/dates.hpp"

namespace buckshot::profile {
namespace {

constexpr std::string_view earned_key = "earned";
constexpr std::size_t max_achievement_id_length = 32;

} // namespace

UnlockDates read_unlock_dates(storage::TomlReader& reader) {
    UnlockDates dates;
    reader.tables(earned_key, [&](storage::TomlReader& row) {
        std::string id;
        std::string date;
        const bool named = row.require("id") && row.text("id", id, max_achievement_id_length);
        const bool dated = read_date(row, date);
        const auto achievement = find_by_id(achievements, &AchievementDef::achievement, id);
        if (named && dated && achievement && dates[*achievement].empty()) {
            dates[*achievement] = date;
        }
    });
    return dates;
}

void add_unlock_dates(storage::Table& table, const UnlockDates& dates) {
    const UnlockDates stored = storage::read_quietly(table, read_unlock_dates);
    for (const AchievementDef& row : achievements) {
        if (const std::string& date = dates[row.achievement];
            !date.empty() && stored[row.achievement].empty()) {
            storage::get_or_insert_as<storage::List>(table, earned_key)
                .push_back({storage::Table{{"id", {std::string(row.id)}}, {"date", {date}}}});
        }
    }
}

} // namespace buckshot::profile
