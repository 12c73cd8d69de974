#include "client/screens/stall/spots.hpp"

#include <fmt/format.h>

namespace buckshot::app {

using namespace ui;

namespace {

constexpr EnumArray<Ware, std::string_view> ware_ids{{"offer_1", "offer_2", "offer_3", "offer_4", "beetle",
                                                      "combo", "ghost", "recovery", "resurrection", "done"}};
constexpr EnumArray<SpotKind, std::string_view> spot_ids{
    {"", "lock", "slot", "relic", "reroll", "lock", "shelf", "more", "next", "close"}};

template <typename Thing>
std::optional<Thing> thing_at(const std::vector<Thing>& things, std::size_t index) {
    return index < things.size() ? std::optional(things[index]) : std::nullopt;
}

/// The columns and rows of the largest tiles of which `area` holds `count`, or else of the smallest.
Point shelf_grid(Rect area, int min_target, int count) {
    Point grid;
    for (const Point tile : {Point{116, 36}, Point{116, 26}, Point{50, 26}, Point{44, 19}, Point{32, 19}}) {
        grid = {std::max(2, area.w / std::max(tile.x, min_target)),
                std::max(2, area.h / std::max(tile.y, min_target))};
        if (grid.x * grid.y >= count && area.w / grid.x >= tile.x) {
            break;
        }
    }
    return grid;
}

} // namespace

std::string Spot::id() const {
    if (kind == SpotKind::ware) {
        return std::string(ware_ids[ware()]);
    }
    return kind <= SpotKind::relic ? fmt::format("{}_{}", spot_ids[kind], index + 1)
                                   : std::string(spot_ids[kind]);
}

std::optional<Upgrade> upgrade_at(const Build& build, Spot spot) {
    return spot.kind == SpotKind::slot ? thing_at(build.upgrade_list(), spot.index) : std::nullopt;
}

std::optional<Relic> relic_at(const Build& build, Spot spot) {
    return spot.kind == SpotKind::relic ? thing_at(build.relic_list(), spot.index) : std::nullopt;
}

std::vector<Spot> shelf_spots(const Build& build) {
    const auto slots = static_cast<std::size_t>(std::max(build.slots_used(), Build::slots));
    std::vector<Spot> spots(slots + build.relic_list().size());
    for (std::size_t i = 0; i < spots.size(); ++i) {
        spots[i] = i < slots ? Spot{SpotKind::slot, i} : Spot{SpotKind::relic, i - slots};
    }
    return spots;
}

void place_side_by_side(Places& places, std::span<const Spot> spots, Rect row, int gap) {
    const auto count = static_cast<int>(spots.size());
    int index = 0;
    for (const Spot spot : spots) {
        const int left = (row.w + gap) * index / count;
        places.push_back({spot, {row.x + left, row.y, (row.w + gap) * ++index / count - gap - left, row.h}});
    }
}

void place_tool_row(Places& places, const ToolRow& row, const Build& build) {
    constexpr int before_relics = 8;
    Rect rest = row.rect;
    const Rect reroll = cut_right(rest, std::max(row.rect.w >= 340 ? 92 : 46, row.min_target));
    cut_right(rest, 1);
    const Rect lock =
        cut_right(rest, row.has_lock_tool ? std::max(row.rect.w >= 300 ? 52 : 24, row.min_target) : 0);
    cut_right(rest, 1);

    const std::vector<Spot> spots = shelf_spots(build);
    const int pitch =
        std::min((rest.w - before_relics) / static_cast<int>(spots.size()), std::max(26, row.min_target));
    if (row.spreads_shelf && pitch >= std::max(22, row.min_target)) {
        for (const Spot spot : spots) {
            cut_left(rest, spot == Spot{SpotKind::relic, 0} ? before_relics : 0);
            places.push_back({spot, cut_left(rest, pitch)});
        }
    } else {
        places.push_back({{SpotKind::shelf}, rest});
    }
    if (row.has_lock_tool) {
        places.push_back({{SpotKind::lock_tool}, lock});
    }
    places.push_back({{SpotKind::reroll}, reroll});
}

void place_open_shelf(Places& places, Rect area, int min_target, const Build& build, std::size_t page) {
    std::vector<Spot> spots = shelf_spots(build);
    const Point grid = shelf_grid(area, min_target, static_cast<int>(spots.size()) + 1);
    const int cells = grid.x * grid.y;
    const int height = std::min(area.h / grid.y, std::max(44, min_target));
    const auto cell = [&](int index) {
        return Rect{area.x + index % grid.x * (area.w / grid.x), area.y + index / grid.x * height,
                    area.w / grid.x, height};
    };
    const bool paged = std::ssize(spots) >= cells;
    const auto per_page = static_cast<std::size_t>(cells - (paged ? 2 : 1));
    const std::size_t first = page % ((spots.size() + per_page - 1) / per_page) * per_page;
    int index = 0;
    for (const Spot spot : std::span(spots).subspan(first, std::min(per_page, spots.size() - first))) {
        places.push_back({spot, cell(index++)});
    }
    if (paged) {
        places.push_back({{SpotKind::next_page}, cell(cells - 2)});
    }
    places.push_back({{SpotKind::close}, cell(paged ? cells - 1 : index)});
}

} // namespace buckshot::app
