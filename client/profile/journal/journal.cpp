#include "client/profile/journal/journal.hpp"

#include <algorithm>

namespace buckshot::profile {
namespace {

void add_count(std::int64_t& count, std::int64_t more) {
    count = std::min(count + more, max_journal_count);
}

template <typename Enum>
void add_marks(EnumArray<Enum, bool>& marks, const EnumArray<Enum, bool>& more) {
    for (const Enum key : enum_values<Enum>()) {
        marks[key] = marks[key] || more[key];
    }
}

} // namespace

Totals& Totals::operator+=(const Totals& more) {
    add_count(runs, more.runs);
    add_count(wins, more.wins);
    for (const Stat stat : enum_values<Stat>()) {
        add_count(stats[stat], more.stats[stat]);
    }
    return *this;
}

FoeTotals& FoeTotals::operator+=(const FoeTotals& more) {
    met = met || more.met;
    add_count(kills, more.kills);
    add_count(deaths, more.deaths);
    return *this;
}

Finds Finds::in(const Build& build) {
    Finds finds{.relics = build.relics};
    finds.hunters[build.loadout.hunter] = true;
    finds.guns[build.loadout.gun] = true;
    for (const Upgrade upgrade : enum_values<Upgrade>()) {
        finds.upgrades[upgrade] = build.upgrades[upgrade] > 0 || build.has_fused(upgrade);
    }
    return finds;
}

Finds& Finds::operator+=(const Finds& more) {
    add_marks(hunters, more.hunters);
    add_marks(guns, more.guns);
    add_marks(upgrades, more.upgrades);
    add_marks(relics, more.relics);
    return *this;
}

Totals Journal::all_modes() const {
    Totals sum;
    for (const Totals& totals : modes.values) {
        sum += totals;
    }
    return sum;
}

Journal& Journal::operator+=(const Journal& more) {
    for (const Mode mode : enum_values<Mode>()) {
        modes[mode] += more.modes[mode];
    }
    for (const EntityType type : enum_values<EntityType>()) {
        foes[type] += more.foes[type];
    }
    finds += more.finds;
    return *this;
}

} // namespace buckshot::profile
