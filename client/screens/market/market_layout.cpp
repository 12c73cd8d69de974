#include "client/screens/market/market_layout.hpp"

#include "client/render/pipeline/game_renderer.hpp"

namespace buckshot::app {
namespace {

using namespace ui;

constexpr int post_width = 6;

constexpr int stall_top = overlay::counter_row_height + 4;

/// From the top: the awning, the cards, the merchant beside the shelf, and the counter.
MarketLayout narrow_layout(const Gui& gui) {
    constexpr int dialogue_height = 56;
    constexpr int awning_height = 30;
    constexpr int description_height = 24;
    constexpr int least_booth_height = 44;
    constexpr int card_count = offer_count;
    const int row = gui.row_height();
    const int counter_height = 8 + 2 * (row + 2) + description_height + row + 2;
    const int space = gui.bounds().h - dialogue_height - stall_top;
    const int flexible = space - awning_height - counter_height - 4;
    const int cards_height = card_count * std::clamp((flexible - least_booth_height) / card_count, 58, 72);
    const int booth_height = std::min(flexible - cards_height, 60);
    const int height = awning_height + 4 + cards_height + booth_height + counter_height;
    MarketLayout layout{.whole = {6, stall_top + (space - height) / 2, gui.bounds().w - 12, height}};

    Rect rest = layout.whole;
    layout.awning = cut_top(rest, awning_height);
    layout.counter = cut_bottom(rest, counter_height);
    rest = {rest.x + post_width + 6, rest.y + 4, rest.w - 2 * (post_width + 6), rest.h - 4};
    layout.cards = cut_top(rest, cards_height);
    layout.booth = cut_left(rest, 72);
    layout.shelf = rest;

    Rect front{layout.counter.x + 6, layout.counter.y + 8, layout.counter.w - 12, layout.counter.h - 10};
    layout.wares = cut_top(front, 2 * (row + 2));
    layout.buttons = cut_bottom(front, row);
    layout.description = front;
    return layout;
}

} // namespace

MarketLayout market_layout(const Gui& gui) {
    if (gui.is_narrow()) {
        return narrow_layout(gui);
    }
    const int dialogue_height = std::max(45, gui.min_target() + 6);
    const bool tall = gui.is_tall();
    const int space = gui.bounds().h - dialogue_height - stall_top;
    const int wares_top = tall ? 11 : 7;
    const int wares_height = gui.at_least_target(tall ? 30 : 26);
    const int desktop_counter_height = tall ? 84 : 68;
    const Point size{std::min(gui.bounds().w - 12, 590), std::min(space, tall ? 268 : 200)};
    MarketLayout layout{
        .whole = {(gui.bounds().w - size.x) / 2, stall_top + (space - size.y) / 2, size.x, size.y}};

    Rect rest = layout.whole;
    layout.awning = cut_top(rest, tall ? 32 : 22);
    layout.counter =
        cut_bottom(rest, gui.is_compact() ? wares_top + wares_height + 16 : desktop_counter_height);
    cut_left(rest, post_width + 4);
    cut_right(rest, post_width + 8);
    layout.booth = cut_left(rest, tall && size.x > 560 ? 114 : 62);
    cut_top(rest, tall ? 9 : 6);
    layout.shelf = cut_bottom(rest, tall ? 22 : 0);
    cut_bottom(rest, 3);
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
        layout.buttons = cut_bottom(front, tall ? 26 : 21);
        layout.buttons.h -= tall ? 4 : 2;
    }
    layout.description = front;
    return layout;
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
