#include "client/profile/achievements_file.hpp"

#include "client/profile/dates.hpp"

namespace buckshot::profile {
namespace {

constexpr std::string_view earned_key = "earned";
constexpr std::size_t max_achievement_id_length = 32;

} // namespace

Trophies read_trophies(store::Reader& reader) {
    Trophies trophies;
    reader.tables(earned_key, [&](store::Reader& row) {
        std::string id;
        std::string date;
        const bool named = row.require("id") && row.text("id", id, max_achievement_id_length);
        const bool dated = read_date(row, date);
        const auto achievement = find_by_id(achievements, &AchievementTraits::achievement, id);
        if (named && dated && achievement && trophies[*achievement].empty()) {
            trophies[*achievement] = date;
        }
    });
    return trophies;
}

void add_trophies(store::Table& table, const Trophies& trophies) {
    const Trophies stored = store::read_quietly(table, read_trophies);
    for (const AchievementTraits& row : achievements) {
        if (const std::string& date = trophies[row.achievement];
            !date.empty() && stored[row.achievement].empty()) {
            store::place_as<store::List>(table, earned_key)
                .push_back({store::Table{{"id", {std::string(row.id)}}, {"date", {date}}}});
        }
    }
}

} // namespace buckshot::profile
