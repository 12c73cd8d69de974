#pragma once

#include "common/game/builds/build.hpp"
#include "common/game/defs/modes.hpp"
#include "common/game/state/run_stats.hpp"

namespace buckshot::profile {

/// Every count in a journal stops here, far beyond any lifetime of play, so that sums cannot overflow.
inline constexpr std::int64_t max_journal_count = 999'999'999'999;

/// What the player has done over any number of runs.
struct Totals {
    std::int64_t runs = 0;
    std::int64_t wins = 0;
    EnumArray<Stat, std::int64_t> stats;

    Totals& operator+=(const Totals& more);
    bool operator==(const Totals&) const = default;
};

struct FoeTotals {
    bool met = false;
    std::int64_t kills = 0;
    std::int64_t deaths = 0; ///< How often it has killed the player.

    FoeTotals& operator+=(const FoeTotals& more);
    bool operator==(const FoeTotals&) const = default;
};

/// The pieces of a build that the player has had in a run.
struct Finds {
    EnumArray<Hunter, bool> hunters;
    EnumArray<Gun, bool> guns;
    EnumArray<Upgrade, bool> upgrades;
    Relics relics;

    /// An evolution brings its parts.
    static Finds in(const Build& build);
    Finds& operator+=(const Finds& more);
    bool operator==(const Finds&) const = default;
};

/// What the player has met and found, and their totals. Journals add up, so one can also hold just what is
/// new.
struct Journal {
    EnumArray<Mode, Totals> modes;
    EnumArray<EntityType, FoeTotals> foes;
    Finds finds;

    [[nodiscard]] Totals all_modes() const;
    Journal& operator+=(const Journal& more);
    bool operator==(const Journal&) const = default;
};

} // namespace buckshot::profile
