#include "client/screens/stall/evolution_plate.hpp"

#include "client/screens/core/rarity_style.hpp"
#include "client/screens/stall/market_colors.hpp"
#include "client/ui/widgets.hpp"
#include "common/math/angle.hpp"

#include <fmt/format.h>

namespace buckshot::app {

using namespace ui;

namespace {
namespace evolution_parts {

constexpr Seconds merge_time = 450ms;
/// From the middle of the plate to its place beside the words.
constexpr Seconds slide_time = 250ms;

/// Dotted rays, which shoot out from `centre` and then slowly turn.
void draw_rays(DrawList& draw, Rect plate, Point centre, float side, Seconds age, Color color) {
    constexpr int rays = 16;
    constexpr int dots = 9;
    const float spread = 1 - std::exp(-6 * age.count());
    for (int nth = 0; nth < rays * dots; ++nth) {
        const int ray = nth / dots;
        const float along = static_cast<float>(nth % dots) / dots;
        const float reach = side * spread * (0.62F + along * (ray % 2 == 0 ? 0.62F : 0.3F));
        const Vec2 offset = direction(tau * (static_cast<float>(ray) / rays + 0.04F * age.count())) * reach;
        const int size = side > 40 && ray % 2 == 0 ? 3 : 2;
        const Rect dot{centre.x + static_cast<int>(offset.x) - 1, centre.y + static_cast<int>(offset.y) - 1,
                       size, size};
        if (gfx::intersection(dot, plate) == dot) {
            draw.fill(dot, color.faded(1 - along));
        }
    }
}

/// The name always, and then as much as fits of the heading, the description and the recipe.
void draw_words(Gui& gui, Rect area, Upgrade evolution, Align align) {
    constexpr int pitch = 11;
    const UpgradeDef& row = def(evolution);
    const int size = area.h >= 44 && gui.font().width(row.title, 2) <= area.w ? 2 : 1;
    const int title_height = size * 9 + 2;
    int spare = area.h - title_height;
    const auto lines_that_fit = [&](std::string_view text) {
        std::vector<std::string> lines = gui.font().wrapped(text, area.w);
        lines.resize(static_cast<int>(lines.size()) * pitch <= spare ? lines.size() : 0);
        spare -= static_cast<int>(lines.size()) * pitch;
        return lines;
    };
    const auto draw_lines = [&](const std::vector<std::string>& lines, Color color) {
        for (const std::string& line : lines) {
            gui.draw().text(cut_top(area, pitch), line, {.color = color, .align = align});
        }
    };
    const auto heading = lines_that_fit("★ EVOLVED ★");
    const auto description = lines_that_fit(row.description);
    const auto recipe = lines_that_fit(
        fmt::format("{} + {}, in one slot", def(row.parts->front()).title, def(row.parts->back()).title));
    cut_top(area, spare / 2);
    draw_lines(heading, theme::bright);
    gui.draw().text(cut_top(area, title_height), row.title,
                    {.color = rarity_style(evolution).light, .size = size, .align = align});
    draw_lines(description, market_colors::paper);
    draw_lines(recipe, market_colors::edge);
}

} // namespace evolution_parts
} // namespace

void draw_evolution(Gui& gui, Rect plate, Upgrade evolution, Duration age) {
    using namespace evolution_parts;
    DrawList& draw = gui.draw();
    const Color gold = rarity_style(evolution).light;
    draw.rounded_rect(plate, gold);
    draw.fill(plate.expanded(-1), Color::hex(0x24102C));
    const bool upright = plate.w < 2 * plate.h;
    const int size = std::clamp(plate.h / (upright ? 56 : 24), 1, 4);
    const int side = size * gfx::icon_side;
    const auto draw_at = [&](Upgrade upgrade, Point centre) {
        draw.icon(centre - Point{side / 2, side / 2}, gfx::icon_of(upgrade), size);
    };
    if (const float merged = Seconds(age) / merge_time; merged < 1) {
        const Point apart{static_cast<int>((1 - merged * merged) * static_cast<float>(plate.w) / 4), 0};
        draw_at(def(evolution).parts->front(), plate.centre() - apart);
        draw_at(def(evolution).parts->back(), plate.centre() + apart);
        return;
    }
    Rect words = middle(plate.expanded(-2), std::min(plate.w - 4, 420));
    const Point home = (upright ? cut_top(words, words.h * 3 / 5) : cut_left(words, side * 5 / 2)).centre();
    const Seconds since = Seconds(age) - merge_time;
    const float to_go = std::max(0.0F, 1 - since / slide_time);
    const Vec2 behind = gfx::to_vec(plate.centre() - home) * (to_go * to_go);
    const Point centre = home + Point{static_cast<int>(behind.x), static_cast<int>(behind.y)};
    draw_rays(draw, plate.expanded(-1), centre, static_cast<float>(side), since, gold);
    draw_at(evolution, centre);
    if (to_go <= 0) {
        draw_words(gui, words, evolution, upright ? Align::centre : Align::left);
    }
}

} // namespace buckshot::app
