#include "client/screens/market/sofa_layout.hpp"

#include "client/render/story/dialogue_box.hpp"
#include "client/screens/market/market_signs.hpp"
#include "client/screens/roads/road_signs.hpp"
#include "client/screens/stall/wares.hpp"
#include "client/ui/widgets.hpp"

namespace buckshot::app {

using namespace ui;

namespace {
namespace sofa_sizes {

constexpr int screen_margin = 3;
constexpr int stall_gap = 3;
constexpr int stall_padding = 3;
constexpr int widest_stall = 380;
/// Stalls that would be shorter take the room of the HUD's counters.
constexpr int comfortable_stall_height = 124;
constexpr int caption_pitch = 10;
constexpr int notice_width = road_tally_size.x + 10;
constexpr int lives_width = MatchState::max_lives * gfx::icon_side;

/// The height of each part of a stall.
struct StallHeights {
    int awning = 15;
    int cards = 20;
    int tools = 0;
    int lip = 3;
    int wares = 17;
    int caption = 0;

    [[nodiscard]] int total() const { return awning + cards + tools + lip + wares + caption; }
};

StallHeights least_heights(const Gui& gui, int stall_width, int min_target) {
    const bool one_line = widest_description(gui.font()) <= stall_width - 2 * stall_padding - 2;
    StallHeights heights{.caption = (one_line ? 2 : 3) * caption_pitch + 2};
    heights.cards = std::max(heights.cards, min_target);
    heights.wares = std::max(heights.wares, min_target);
    return heights;
}

/// Starts from the least that a stall needs, and shares out the rest of `cell`, the most useful first.
SofaStallLayout stall_layout(const Gui& gui, Rect cell, int min_target) {
    constexpr int full_cards_height = 44 * static_cast<int>(offer_count);
    constexpr int full_cards_width = 250;
    const StallHeights least = least_heights(gui, cell.w, min_target);
    StallHeights heights = least;
    const auto spare = [&] { return cell.h - heights.total(); };
    const auto grow = [&](int& part, int height) {
        part += std::clamp(height - part, 0, std::max(spare(), 0));
    };
    const auto grow_if_it_fits = [&](int& part, int height) {
        const bool fits = height - part <= spare();
        grow(part, fits ? height : 0);
        return fits;
    };

    SofaStallLayout layout{.min_target = min_target};
    grow_if_it_fits(heights.tools, std::max(gfx::icon_side, min_target));
    grow(heights.cards, 34);
    grow_if_it_fits(heights.caption, 3 * caption_pitch + 1);
    grow(heights.cards, 44);
    grow_if_it_fits(heights.caption, 4 * caption_pitch);
    layout.full_cards = cell.w >= full_cards_width && grow_if_it_fits(heights.cards, full_cards_height);
    grow(heights.awning, 20);
    grow(heights.wares, 20);
    grow(heights.tools, heights.tools > 0 ? 20 : 0);
    grow(heights.caption, heights.caption + 3);
    grow(heights.lip, 5);
    grow(heights.cards, layout.full_cards ? full_cards_height * 3 / 2 : 70);
    layout.ware_rows = grow_if_it_fits(heights.wares, 2 * std::max(25, min_target + 1)) ? 2 : 1;
    grow(heights.wares, 30);

    layout.whole = {cell.x, cell.y + spare() / 2, cell.w, heights.total()};
    Rect rest = layout.whole;
    layout.awning = cut_top(rest, heights.awning);
    layout.counter = cut_bottom(rest, heights.lip + heights.wares + heights.caption);
    rest = middle(rest, rest.w - 2 * stall_padding);
    layout.tools = cut_bottom(rest, heights.tools);
    cut_top(rest, heights.cards > least.cards ? 1 : 0);
    layout.cards = rest;
    Rect front = middle(layout.counter, rest.w);
    cut_top(front, heights.lip);
    layout.wares = cut_top(front, heights.wares);
    // The tiles touch if gaps would leave them too narrow for a finger.
    constexpr int most_tiles = static_cast<int>(enum_count<Ware> - offer_count);
    layout.ware_gap = layout.ware_rows == 1 && layout.wares.w + 1 < most_tiles * (min_target + 1) ? 0 : 1;
    layout.caption = middle(front, front.w - 2);
    return layout;
}

/// Divides `area` into `count` rows. They are equal, unless the first must be `least_first` tall.
std::vector<Rect> stall_rows(Rect area, int count, int least_first) {
    std::vector<Rect> rows;
    for (int left = count; left > 0; --left) {
        const int share = (area.h + stall_gap) / left - stall_gap;
        rows.push_back(cut_top(area, std::max(share, rows.empty() ? least_first : 0)));
        cut_top(area, stall_gap);
    }
    return rows;
}

void place_stalls(const Gui& gui, const View& view, Rect area, SofaMarketLayout& layout) {
    const int count = static_cast<int>(view.local_players.size());
    const int across = gui.is_narrow() ? 1 : 2;
    const int width = std::min((area.w - (across - 1) * (stall_gap + 1)) / across, widest_stall);
    area = middle(area, across * width + (across - 1) * (stall_gap + 1));
    const std::vector<Rect> rows =
        stall_rows(area, (count + across - 1) / across, least_heights(gui, width, gui.min_target()).total());
    const auto cell = [&](int place) {
        const Rect row = rows[static_cast<std::size_t>(place / across)];
        return Rect{place % across == 0 ? row.x : row.right() - width, row.y, width, row.h};
    };
    // Stalls in one row are alike.
    const auto stall_at = [&](int place) {
        return stall_layout(gui, cell(place), place < across ? gui.min_target() : 0);
    };
    const bool in_corners = across == 2 && count > 2;
    for (const LocalPlayerView& player : view.local_players) {
        layout.stalls.push_back(stall_at(static_cast<int>(in_corners ? player.index : layout.stalls.size())));
    }
    for (LocalIndex index = 0; in_corners && index < max_local_players; ++index) {
        if (view.local_at(index) == nullptr) {
            layout.booth = stall_at(static_cast<int>(index)).whole;
        }
    }
}

/// Takes their room from the right of `line`, and returns the rest. The lives give way to the clock.
Rect place_clock_and_lives(const View& view, Rect line, SofaMarketLayout& layout) {
    if (view.match_state.campaign()->ticks_left > 0) {
        layout.clock = cut_right(line, market_clock_width);
        cut_right(line, 3);
    }
    layout.lives = cut_right(line, line.w >= lives_width ? lives_width : 0);
    return line;
}

bool needs_notice(const View& view) {
    return road_offer_in(view) || objective_failed(view);
}

/// The signs go in a strip over the stalls.
SofaMarketLayout narrow_market(const Gui& gui, const View& view) {
    constexpr int dialogue_height = 55;
    SofaMarketLayout layout{.chat_covers_dialogue = true};
    Rect area = middle(gui.bounds(), gui.bounds().w - 2 * screen_margin);
    layout.chat = cut_bottom(area, dialogue_height);
    layout.backdrop = {0, 0, gui.bounds().w, area.h};
    Rect strip = cut_top(area, gui.at_least_target(market_sign_height + 4));
    cut_top(area, 1);
    place_stalls(gui, view, area, layout);

    layout.menu_button = cut_left(strip, gui.at_least_target(48));
    if (needs_notice(view)) {
        cut_left(strip, 3);
        layout.notice = cut_left(strip, notice_width);
        layout.notice.y += 1; // Its outline must be on the screen.
    }
    strip = {strip.x + 4, strip.centre().y - market_sign_height / 2, strip.w - 5, market_sign_height};
    layout.ready = place_clock_and_lives(view, strip, layout);
    cut_right(layout.ready, 4);
    return layout;
}

/// The signs go either side of the dialogue, and either side of the HUD's counters if those are in view.
SofaMarketLayout wide_market(const Gui& gui, const View& view, bool with_menu_button) {
    constexpr int least_chat_width = 130;
    constexpr int merchant_side = gfx::icon_of(gfx::MerchantPose::idle).side();
    const int rows = view.local_players.size() > 2 ? 2 : 1;
    SofaMarketLayout layout;
    Rect area = middle(gui.bounds(), gui.bounds().w - 2 * screen_margin);
    const int side = (area.w - render::DialogueBox::box_size.x) / 2 - 4;
    // Three players leave the merchant a booth.
    const bool has_merchant = view.local_players.size() != 3 && gui.is_tall() && side >= merchant_side + 64;
    Rect band = cut_bottom(area, std::max(has_merchant ? merchant_side : 45, gui.min_target() + 4));
    const int touch_extra = gui.min_target() > 0 ? gui.min_target() - 20 : 0;
    const bool covers_counters =
        (area.h - overlay::counter_row_height) / rows < comfortable_stall_height + touch_extra / 2;
    layout.backdrop = covers_counters ? Rect{0, 0, gui.bounds().w, area.h + 1} : Rect{};
    Rect top = cut_top(area, covers_counters ? 2 : overlay::counter_row_height + 2);
    place_stalls(gui, view, area, layout);

    cut_top(band, 3);
    Rect left = cut_left(band, side);
    Rect right = cut_right(band, side);
    const bool has_notice = needs_notice(view);
    if (with_menu_button) {
        Rect place = cut_left(left, has_notice ? gui.at_least_target(38) : std::min(side, 72));
        layout.menu_button = cut_bottom(place, gui.at_least_target(28));
        layout.menu_button.y -= 1;
    }
    // The notice takes the place of the market's name, unless that is hidden or too small for a finger.
    const bool notice_is_below = has_notice && (covers_counters || with_menu_button);
    if (notice_is_below) {
        cut_left(left, 3);
        Rect place = cut_left(left, std::min(left.w, notice_width));
        layout.notice = cut_bottom(place, gui.at_least_target(34));
        layout.notice.y -= 1;
    }
    layout.chat_covers_dialogue = left.w < least_chat_width;
    layout.chat = layout.chat_covers_dialogue ? middle(band, band.w - 4) : left;

    layout.merchant = cut_right(right, has_merchant ? merchant_side : 0);
    cut_right(right, 2);
    layout.ready = cut_bottom(right, 19);
    top = {top.x + 2, top.y + 4, top.w - 4, market_sign_height};
    (has_notice && !notice_is_below ? layout.notice : layout.sign) = cut_left(top, covers_counters ? 0 : 94);
    place_clock_and_lives(view, covers_counters ? cut_bottom(right, market_sign_height) : top, layout);
    return layout;
}

/// The offers, with MORE beside them if the tools have no row.
void place_cards(Places& places, const SofaStallLayout& layout) {
    Rect row = layout.cards;
    const Rect more = cut_right(row, layout.tools.h > 0 ? 0 : std::max(32, layout.min_target));
    const int width = row.w / static_cast<int>(offer_count);
    for (std::size_t i = 0; i < offer_count; ++i) {
        const int index = static_cast<int>(i);
        places.push_back({{SpotKind::ware, i},
                          layout.full_cards ? stacked(row, index, offer_count)
                                            : Rect{row.x + index * width, row.y, width, row.h}});
    }
    if (more.w > 0) {
        places.push_back({{SpotKind::more}, more});
    }
}

} // namespace sofa_sizes
} // namespace

SofaMarketLayout sofa_market_layout(const Gui& gui, const View& view, bool with_menu_button) {
    return gui.is_narrow() ? sofa_sizes::narrow_market(gui, view)
                           : sofa_sizes::wide_market(gui, view, with_menu_button);
}

Places sofa_places(const SofaStallLayout& layout, const LocalPlayerView& customer, const StallState& state) {
    const Build& build = customer.status.build;
    Places places;
    if (state.shelf_open) {
        const Rect cards = layout.cards;
        place_open_shelf(places, {cards.x, cards.y, cards.w, layout.wares.bottom() - cards.y},
                         layout.min_target, build, state.shelf_page);
        return places;
    }
    const bool has_tool_row = layout.tools.h > 0;
    sofa_sizes::place_cards(places, layout);
    if (has_tool_row) {
        place_tool_row(places, {layout.tools, layout.min_target}, build);
    } else if (state.tools_shown) {
        constexpr std::array<Spot, 3> tools{{{SpotKind::shelf}, {SpotKind::lock_tool}, {SpotKind::reroll}}};
        place_side_by_side(places, tools, layout.wares, 1);
        return places;
    }
    std::vector<Spot> tiles;
    for (const FixedWare& ware : fixed_wares_of(*customer.stall)) {
        tiles.push_back(Spot::of(ware.ware));
    }
    tiles.push_back(Spot::of(Ware::done));
    std::span<const Spot> rest = tiles;
    for (int index = 0; index < layout.ware_rows; ++index) {
        Rect row = stacked(layout.wares, index, layout.ware_rows);
        cut_bottom(row, layout.ware_rows - 1);
        const std::size_t count = index + 1 < layout.ware_rows ? (rest.size() + 1) / 2 : rest.size();
        place_side_by_side(places, rest.first(count), row, layout.ware_gap);
        rest = rest.subspan(count);
    }
    return places;
}

} // namespace buckshot::app
