#include "client/profile/journal/journal.hpp"

#include <algorithm>

namespace buckshot::profile {
namespace {

void add_count(std::int64_t& count, std::int64_t more) {
    count = std::min(count + more, max_journal_count);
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
    return *this;
}

} // namespace buckshot::profile
