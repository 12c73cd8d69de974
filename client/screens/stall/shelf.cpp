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

constexpr Seconds merge_time = 450ms;

/// The picture of a slot or a relic, with an upgrade's level at its foot.
void draw_piece(DrawList& draw, const Build& build, Spot spot, Point at, bool with_level) {
    const std::optional<Upgrade> upgrade = upgrade_at(build, spot);
    if (!upgrade) {
        const std::optional<Relic> relic = relic_at(build, spot);
        draw.icon(at, relic ? gfx::icon_of(*relic) : gfx::icon_of(gfx::MiscIcon::empty_slot));
        return;
    }
    draw.icon(at, gfx::icon_of(*upgrade));
    if (with_level) {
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
}

/// Two rings of sparks, which fly out from `centre` and then circle it.
void draw_sparks(DrawList& draw, Rect plate, Point centre, float radius, Seconds age, Color color) {
    constexpr int count = 24;
    const float spread = 1 - std::exp(-6 * age.count());
    for (int nth = 0; nth < count; ++nth) {
        const bool outer = nth % 2 == 0;
        const float turn = static_cast<float>(nth) / count + age.count() * (outer ? 0.08F : -0.12F);
        const Vec2 offset = direction(tau * turn) * (radius * spread * (outer ? 1 : 0.8F));
        const Rect spark{centre.x + static_cast<int>(offset.x) - 1, centre.y + static_cast<int>(offset.y) - 1,
                         2, 2};
        if (gfx::intersection(spark, plate) == spark) {
            draw.fill(spark, outer ? theme::bright : color);
        }
    }
}

void draw_evolution_words(Gui& gui, Rect area, Upgrade evolution) {
    constexpr int pitch = 11;
    const UpgradeDef& row = def(evolution);
    const int size = area.h >= 44 && gui.font().width(row.title, 2) <= area.w ? 2 : 1;
    std::vector<std::string> lines = gui.font().wrapped(row.description, area.w);
    lines.emplace_back("A slot is free again.");
    const int heading_height = area.h >= 2 * pitch ? pitch : 0;
    const int fixed_height = heading_height + size * 9 + 2;
    const auto room = static_cast<std::size_t>(std::max(0, (area.h - fixed_height) / pitch));
    // The stall's caption has the description too.
    lines.resize(room + 1 >= lines.size() ? std::min(room, lines.size()) : 0);
    cut_top(area, (area.h - fixed_height - static_cast<int>(lines.size()) * pitch) / 2);
    gui.draw().text(cut_top(area, heading_height), heading_height > 0 ? "★ EVOLVED ★" : "",
                    {.color = theme::bright});
    gui.draw().text(cut_top(area, size * 9 + 2), row.title,
                    {.color = rarity_style(evolution).light, .size = size});
    for (const std::string& line : lines) {
        gui.draw().text(cut_top(area, pitch), line, {.color = market_colors::paper});
    }
}

} // namespace shelf_parts
} // namespace

int draw_shelf_line(DrawList& draw, const Build& build, Rect row) {
    using namespace shelf_parts;
    const std::vector<Spot> spots = shelf_spots(build);
    const int steps = static_cast<int>(spots.size()) - 1;
    const int span = std::min(row.w - icon_side - 4, steps * (icon_side + 4));
    int index = 0;
    for (const Spot spot : spots) {
        draw_piece(draw, build, spot, {row.x + 2 + span * index++ / steps, row.y + (row.h - icon_side) / 2},
                   span / steps >= icon_side - 2);
    }
    return span + icon_side + 4;
}

void draw_shelf_tile(Gui& gui, const Build& build, const Place& place, bool focused, bool selling) {
    using namespace shelf_parts;
    DrawList& draw = gui.draw();
    Rect tile{place.rect.x, place.rect.y, place.rect.w - 1, place.rect.h - 1};
    const std::optional<Upgrade> upgrade = upgrade_at(build, place.spot);
    const std::optional<Relic> relic = relic_at(build, place.spot);
    const Color rim =
        upgrade ? rarity_style(*upgrade).deep : (relic ? market_colors::edge : market_colors::plank);
    draw.rounded_rect(tile, focused ? market_colors::coin : rim);
    draw.fill(tile.expanded(-1), selling ? market_colors::cloth : market_colors::dark);
    const bool has_price = tile.w >= 48;
    const bool has_name = tile.w >= 114;
    const Rect box = has_name || (has_price && upgrade) ? cut_left(tile, icon_side + 7) : tile;
    draw_piece(draw, build, place.spot,
               {box.x + (box.w - icon_side) / 2 - (upgrade ? 1 : 0), box.y + (box.h - icon_side) / 2}, true);
    if (has_name && !upgrade) {
        draw.wrapped_text(tile, relic ? def(*relic).title : "FREE SLOT",
                          {.color = relic ? market_colors::paper : market_colors::lit});
    }
    if (!upgrade || !has_price) {
        return;
    }
    const std::string price = fmt::format("+{}", sale_price(*upgrade, build.upgrades[*upgrade]));
    if (has_name) {
        tile = {tile.x, tile.centre().y - 10, tile.w, 20};
        draw.text(cut_top(tile, 10), def(*upgrade).title, {.color = rarity_style(*upgrade).light});
        cut_left(tile,
                 draw.text(tile, selling ? "REALLY SELL?" : "SELL", {.color = market_colors::paper}).w + 4);
    }
    draw.text(tile, has_name && selling ? "" : price, {.color = market_colors::coin});
}

void draw_evolution(Gui& gui, Rect plate, Upgrade evolution, Duration age) {
    using namespace shelf_parts;
    DrawList& draw = gui.draw();
    const RarityStyle& style = rarity_style(evolution);
    draw.rounded_rect(plate, style.light);
    draw.fill(plate.expanded(-1), Color::hex(0x24102C));
    const int size = std::clamp(std::min(plate.h / 24, plate.w / 80), 1, 4);
    const int side = size * icon_side;
    Rect words = middle(plate.expanded(-2), std::min(plate.w - 4, 380));
    const Point centre = cut_left(words, side * 7 / 4 + 2).centre();
    const auto draw_at = [&](Upgrade upgrade, int x) {
        draw.icon({x - side / 2, centre.y - side / 2}, gfx::icon_of(upgrade), size);
    };
    const float merged = Seconds(age) / merge_time;
    if (merged < 1) {
        const auto apart = static_cast<int>((1 - merged * merged) * static_cast<float>(plate.w) / 4);
        draw_at(def(evolution).parts->front(), plate.centre().x - apart);
        draw_at(def(evolution).parts->back(), plate.centre().x + apart);
        return;
    }
    const Seconds since = Seconds(age) - merge_time;
    const float to_go = std::max(0.0F, 1 - since / 250ms);
    const int x =
        centre.x + static_cast<int>(to_go * to_go * static_cast<float>(plate.centre().x - centre.x));
    draw_sparks(draw, plate, {x, centre.y}, 0.82F * static_cast<float>(side), since, style.light);
    draw_at(evolution, x);
    if (to_go <= 0) {
        draw_evolution_words(gui, words, evolution);
    }
}

} // namespace buckshot::app
