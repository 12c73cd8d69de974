// The things in a stall that a cursor can be on, and where they go.

#pragma once

#include "client/ui/gui.hpp"
#include "common/game/state/market.hpp"

namespace buckshot::app {

enum class SpotKind : std::uint8_t {
    ware,
    lock,  ///< An offer's own lock.
    slot,  ///< One of `Build::upgrade_list`, or a free slot after them.
    relic, ///< One of `Build::relic_list`.
    reroll,
    lock_tool, ///< Asks which offer to lock, where they have no room for locks of their own.
    shelf,     ///< Opens the shelf, where it has no room to be used in place.
    more,      ///< Swaps the fixed wares for the three above, where those have no row.
    next_page, ///< This and the next are on the open shelf.
    close,
    count,
};

struct Spot {
    SpotKind kind = SpotKind::ware;
    std::size_t index = 0; ///< For the first four kinds.

    static constexpr Spot of(Ware ware) { return {SpotKind::ware, static_cast<std::size_t>(ware)}; }
    [[nodiscard]] Ware ware() const { return static_cast<Ware>(index); }
    [[nodiscard]] bool is_offer() const { return kind == SpotKind::ware && index < offer_count; }
    /// The id of its widget.
    [[nodiscard]] std::string id() const;
    bool operator==(const Spot&) const = default;
};

struct Place {
    Spot spot;
    ui::Rect rect;
};

using Places = std::vector<Place>;

/// Nothing for a free slot, or for any other kind of spot.
std::optional<Upgrade> upgrade_at(const Build& build, Spot spot);
std::optional<Relic> relic_at(const Build& build, Spot spot);
/// The slots, and then the relics. A build from an old save may have more than `Build::slots`.
std::vector<Spot> shelf_spots(const Build& build);

/// Shares out `row` among `spots`.
void place_side_by_side(Places& places, std::span<const Spot> spots, ui::Rect row, int gap);

struct ToolRow {
    ui::Rect rect;
    int min_target = 0;
    bool has_lock_tool = true;
    bool spreads_shelf = false; ///< Each slot and relic gets a place of its own, if they all fit.
};

/// The shelf, the lock and the reroll.
void place_tool_row(Places& places, const ToolRow& row, const Build& build);
/// The open shelf, on tiles as large as `area` allows. `page` wraps round.
void place_open_shelf(Places& places, ui::Rect area, int min_target, const Build& build, std::size_t page);

} // namespace buckshot::app
