#include "client/screens/market/market_layout.hpp"

#include "client/render/pipeline/game_renderer.hpp"
#include "client/screens/stall/wares.hpp"
#include "client/ui/widgets.hpp"

namespace buckshot::app {
namespace {

using namespace ui;

constexpr int post_width = 6;

constexpr int stall_top = overlay::counter_row_height + 4;

/// From the top: the awning, the cards, the merchant if there is room, the tools and the counter.
MarketLayout narrow_layout(const Gui& gui) {
    constexpr int dialogue_height = 56;
    constexpr int awning_height = 30;
    constexpr int description_height = 24;
    constexpr int merchant_height = 52;
    constexpr int card_count = offer_count;
    const int row = gui.row_height();
    const int counter_height = 8 + 2 * (row + 2) + description_height + row + 2;
    const int space = gui.bounds().h - dialogue_height - stall_top;
    const int flexible = space - awning_height - counter_height - row - 2;
    const int cards_height = card_count * std::min(flexible / card_count, 68);
    const int booth_height = flexible - cards_height >= merchant_height ? merchant_height : 0;
    const int height = awning_height + cards_height + booth_height + row + 2 + counter_height;
    MarketLayout layout{.whole = {6, stall_top + (space - height) / 2, gui.bounds().w - 12, height}};

    Rect rest = layout.whole;
    layout.awning = cut_top(rest, awning_height);
    layout.counter = cut_bottom(rest, counter_height);
    rest = {rest.x + post_width + 4, rest.y, rest.w - 2 * (post_width + 4), rest.h - 2};
    layout.middle = rest;
    layout.cards = cut_top(rest, cards_height);
    layout.tools = cut_bottom(rest, row);
    layout.booth = middle(rest, booth_height > 0 ? 76 : 0);

    Rect front{layout.counter.x + 6, layout.counter.y + 8, layout.counter.w - 12, layout.counter.h - 10};
    layout.wares = cut_top(front, 2 * (row + 2));
    layout.buttons = cut_bottom(front, row);
    layout.description = front;
    return layout;
}

int booth_width(int stall_width, bool tall) {
    if (stall_width < 540) {
        return 0;
    }
    return tall && stall_width >= 610 ? 114 : 62;
}

/// The tile of the `index`th of `count` fixed wares. On a narrow screen they take two rows.
Rect ware_tile(const Gui& gui, Rect area, int index, int count) {
    if (!gui.is_narrow()) {
        return column(area, index, count);
    }
    const int above = (count + 1) / 2;
    Rect row = stacked(area, index < above ? 0 : 1, 2);
    cut_bottom(row, 2);
    return index < above ? column(row, index, above) : column(row, index - above, count - above);
}

void place_offers(Places& places, const Gui& gui, const MarketLayout& layout) {
    const auto quarter = [](Rect row, int index) {
        const int width = row.w / static_cast<int>(offer_count);
        return Rect{row.x + index * width, row.y, width, row.h};
    };
    for (std::size_t i = 0; i < offer_count; ++i) {
        const int index = static_cast<int>(i);
        places.push_back(
            {{SpotKind::ware, i},
             gui.is_narrow() ? stacked(layout.cards, index, offer_count) : quarter(layout.cards, index)});
    }
    for (std::size_t i = 0; i < offer_count && layout.locks.h > 0; ++i) {
        places.push_back({{SpotKind::lock, i}, quarter(layout.locks, static_cast<int>(i))});
    }
}

} // namespace

MarketLayout market_layout(const Gui& gui) {
    if (gui.is_narrow()) {
        return narrow_layout(gui);
    }
    const int dialogue_height = std::max(45, gui.min_target() + 6);
    const bool tall = gui.is_tall();
    const int space = gui.bounds().h - dialogue_height - stall_top;
    constexpr int wares_top = 7;
    const int wares_height = gui.at_least_target(26);
    const int desktop_counter_height = tall ? 78 : 66;
    const Point size{std::min(gui.bounds().w - 12, 660), std::min(space, 300)};
    MarketLayout layout{
        .whole = {(gui.bounds().w - size.x) / 2, stall_top + (space - size.y) / 2, size.x, size.y}};

    Rect rest = layout.whole;
    layout.awning = cut_top(rest, tall ? 26 : 22);
    layout.counter = cut_bottom(rest, gui.is_compact() ? wares_top + wares_height + (tall ? 22 : 14)
                                                       : desktop_counter_height);
    cut_left(rest, post_width + 4);
    cut_right(rest, post_width + 4);
    layout.booth = cut_left(rest, booth_width(size.x, tall));
    cut_top(rest, 2);
    cut_bottom(rest, 2);
    layout.middle = rest;
    layout.tools = cut_bottom(rest, gui.at_least_target(tall ? 23 : 21));
    layout.locks = cut_bottom(rest, tall && !gui.is_compact() ? 13 : 0);
    layout.cards = rest;

    Rect front = layout.counter;
    cut_left(front, 8);
    cut_right(front, 8);
    cut_top(front, wares_top);
    layout.wares = cut_top(front, wares_height);
    if (gui.is_compact()) {
        const int height = dialogue_height - 6;
        layout.buttons = {layout.whole.x, gui.bounds().h - height - 3, layout.whole.w, height};
    } else {
        layout.buttons = cut_bottom(front, tall ? 23 : 20);
        layout.buttons.h -= 2;
    }
    layout.description = front;
    return layout;
}

Places market_places(const Gui& gui, const MarketLayout& layout, const LocalPlayerView& customer,
                     const StallState& state) {
    const Build& build = customer.status.build;
    Places places;
    if (state.shelf_open) {
        place_open_shelf(places, layout.middle, gui.min_target(), build, state.shelf_page);
    } else {
        place_offers(places, gui, layout);
        // A finger has no hover to tell it that a slot can be sold.
        place_tool_row(places, {layout.tools, gui.min_target(), layout.locks.h == 0, !gui.is_compact()},
                       build);
    }
    const std::span<const FixedWare> wares = fixed_wares_of(*customer.stall);
    int index = 0;
    for (const FixedWare& ware : wares) {
        places.push_back(
            {Spot::of(ware.ware), ware_tile(gui, layout.wares, index++, static_cast<int>(wares.size()))});
    }
    return places;
}

void draw_planks(DrawList& draw, Rect rect, int pitch, Color face, Color seam) {
    draw.fill(rect, face);
    for (int x = rect.x + pitch, index = 0; x < rect.right(); x += pitch, ++index) {
        draw.fill({x, rect.y, 1, rect.h}, seam);
        // Wood grain.
        draw.fill(
            {x - pitch + 4 + index * 7 % (pitch - 8), rect.y + index * 37 % std::max(rect.h - 14, 1), 1, 13},
            seam.faded(0.5F));
    }
}

void draw_post(DrawList& draw, Rect post) {
    draw.fill(post.expanded(1), theme::black);
    draw.fill(post, market_colors::lit);
    draw.fill({post.x + 1, post.y, 1, post.h}, market_colors::edge);
    draw.fill({post.right() - 2, post.y, 2, post.h}, market_colors::plank);
}

void draw_awning(DrawList& draw, Rect rect, int stripes, Color first, Color second) {
    constexpr std::array scallop{0, 0, 0, 1, 2, 4};
    constexpr int hem = scallop.size();
    draw.rounded_rect({rect.x - 1, rect.y - 1, rect.w + 2, rect.h - hem + 2}, theme::black);
    for (int i = 0; i < stripes; ++i) {
        const int left = rect.x + rect.w * i / stripes;
        const int width = rect.x + rect.w * (i + 1) / stripes - left;
        const Color cloth = i % 2 == 0 ? first : second;
        draw.fill({left, rect.y, width, rect.h - hem}, cloth);
        int y = rect.bottom() - hem;
        for (const int inset : scallop) {
            draw.fill({left + inset, y, width - 2 * inset, 3}, market_colors::dark);
            draw.fill({left + inset, y++, width - 2 * inset, 1}, cloth);
        }
    }
    draw.fill({rect.x, rect.y, rect.w, 2}, market_colors::dark.faded(0.45F));
    draw.fill({rect.x, rect.y + 2, rect.w, 4}, market_colors::dark.faded(0.2F));
    draw.fill({rect.x, rect.bottom() - hem - 3, rect.w, 1}, theme::bright.faded(0.45F));
    draw.fill({rect.x, rect.bottom() - hem - 2, rect.w, 2}, market_colors::dark.faded(0.3F));
}

void draw_counter(DrawList& draw, Rect counter, int lip) {
    draw.rounded_rect(counter.expanded(1), theme::black);
    draw_planks(draw, counter, 45, market_colors::plank, market_colors::wall);
    draw.fill({counter.x, counter.y, counter.w, lip}, market_colors::lit);
    draw.fill({counter.x, counter.y, counter.w, 1}, market_colors::edge);
    draw.fill({counter.x, counter.y + lip, counter.w, lip / 2}, market_colors::dark.faded(0.7F));
}

void draw_stall(Gui& gui, const MarketLayout& layout) {
    DrawList& draw = gui.draw();
    const Rect wall{layout.whole.x + 4, layout.whole.y + 4, layout.whole.w - 8,
                    layout.counter.y - layout.whole.y - 4};
    draw_planks(draw, wall, 22, market_colors::wall, market_colors::dark);
    draw.fill({wall.x, wall.y, wall.w, layout.awning.h + 4}, market_colors::dark.faded(0.6F));
    for (const int x : {wall.x, wall.right() - post_width}) {
        draw_post(draw, {x, wall.y, post_width, wall.h});
    }
    draw_counter(draw, layout.counter, 4);
    draw_awning(draw, layout.awning, gfx::is_narrow(layout.awning.w + 12) ? 15 : 25, market_colors::cloth,
                market_colors::paper);
}

Rect draw_signboard(DrawList& draw, Rect board) {
    draw.rounded_rect(board.expanded(1), theme::black);
    draw.rounded_rect(board, market_colors::edge);
    draw.fill({board.x + 1, board.y + 1, board.w - 1, board.h - 1}, market_colors::lit);
    draw.fill(board.expanded(-2), market_colors::wall);
    return board.expanded(-2);
}

} // namespace buckshot::app
