#include "client/screens/stall/shelf.hpp"

#include "client/screens/core/rarity_style.hpp"
#include "client/screens/stall/market_colors.hpp"
#include "client/screens/stall/wares.hpp"
#include "client/ui/widgets.hpp"

#include <fmt/format.h>

namespace buckshot::app {

using namespace ui;

namespace {
namespace shelf_parts {

using gfx::icon_side;

/// The picture of a slot or a relic, with an upgrade's level at its foot.
void draw_piece(DrawList& draw, const Build& build, Spot spot, Point at) {
    const std::optional<Upgrade> upgrade = upgrade_at(build, spot);
    if (!upgrade) {
        const std::optional<Relic> relic = relic_at(build, spot);
        draw.icon(at, relic ? gfx::icon_of(*relic) : gfx::icon_of(gfx::MiscIcon::empty_slot));
        return;
    }
    draw.icon(at, gfx::icon_of(*upgrade));
    const UpgradeDef& row = def(*upgrade);
    const int level = std::min<int>(build.upgrades[*upgrade], row.max_level);
    const Rect badge{at.x + icon_side - 6, at.y + icon_side - 8, 8, 8};
    const Color color = level == row.max_level ? market_colors::coin : market_colors::paper;
    draw.fill(badge, market_colors::dark);
    draw.text(badge, row.parts ? "★" : std::to_string(level),
              {.color = row.parts ? rarity_style(*upgrade).light : color,
               .align = Align::centre,
               .shadow = theme::none});
}

} // namespace shelf_parts
} // namespace

int draw_shelf_line(DrawList& draw, const Build& build, Rect row) {
    using namespace shelf_parts;
    constexpr int least_pitch = icon_side - 2;
    constexpr int count_width = 20;
    std::vector<Spot> spots = shelf_spots(build);
    const int all = static_cast<int>(spots.size());
    const bool fits = (all - 1) * least_pitch + icon_side + 4 <= row.w;
    if (!fits) {
        spots.resize(static_cast<std::size_t>(std::max(2, (row.w - count_width - 6) / least_pitch)));
        draw.text(cut_right(row, count_width), fmt::format("+{}", all - std::ssize(spots)),
                  {.color = market_colors::paper});
    }
    const int steps = static_cast<int>(spots.size()) - 1;
    const int span = std::min(row.w - icon_side - 4, steps * (icon_side + 3));
    int index = 0;
    for (const Spot spot : spots) {
        draw_piece(draw, build, spot, {row.x + 2 + span * index++ / steps, row.y + (row.h - icon_side) / 2});
    }
    return span + icon_side + 4 + (fits ? 0 : count_width);
}

void draw_shelf_tile(Gui& gui, const Build& build, const Place& place, bool focused, bool selling) {
    using namespace shelf_parts;
    DrawList& draw = gui.draw();
    Rect tile{place.rect.x, place.rect.y, place.rect.w - 1, place.rect.h - 1};
    const std::optional<Upgrade> upgrade = upgrade_at(build, place.spot);
    const std::optional<Relic> relic = relic_at(build, place.spot);
    const Color plain_rim = relic ? market_colors::edge : market_colors::plank;
    const Color rim = upgrade ? rarity_style(*upgrade).deep : plain_rim;
    draw.rounded_rect(tile, focused ? market_colors::coin : rim);
    draw.fill(tile.expanded(-1), selling ? market_colors::cloth : market_colors::dark);
    const bool has_price = tile.w >= 48;
    const bool has_name = tile.w >= 114;
    const Rect box = has_name || (has_price && upgrade) ? cut_left(tile, icon_side + 7) : tile;
    draw_piece(draw, build, place.spot,
               {box.x + (box.w - icon_side) / 2 - (upgrade ? 1 : 0), box.y + (box.h - icon_side) / 2});
    if (has_name && !upgrade) {
        draw.wrapped_text(tile, relic ? def(*relic).title : "FREE SLOT",
                          {.color = relic ? market_colors::paper : market_colors::lit});
    }
    if (!upgrade || !has_price) {
        return;
    }
    const std::string price = fmt::format("+{}", sale_price(*upgrade, build.upgrades[*upgrade]));
    if (has_name && gui.font().width(def(*upgrade).title) > tile.w && !selling) {
        draw.text(cut_right(tile, 28), price, {.color = market_colors::coin});
        draw.wrapped_text(tile, def(*upgrade).title, {.color = rarity_style(*upgrade).light});
        return;
    }
    if (has_name) {
        tile = {tile.x, tile.centre().y - 10, tile.w, 20};
        draw.text(cut_top(tile, 10), selling ? "ARE YOU SURE?" : def(*upgrade).title,
                  {.color = selling ? theme::bright : rarity_style(*upgrade).light});
        cut_left(tile, draw.text(tile, "SELL", {.color = market_colors::paper}).w + 4);
    }
    draw.text(tile, price, {.color = market_colors::coin});
}

} // namespace buckshot::app
