#include "client/screens/crossroads/road_card.hpp"

#include "client/gfx/sprite_sheet.hpp"
#include "client/screens/market/market_layout.hpp"
#include "client/screens/roads/road_signs.hpp"
#include "client/ui/widgets.hpp"

namespace buckshot::app {

using namespace ui;

namespace {
namespace road_card_parts {

constexpr int line_pitch = 10;
constexpr int sign_width = 12;
constexpr int foot_height = 16;
constexpr Color hardship_ink = Color::hex(0x9C1C24);
constexpr Color reward_ink = Color::hex(0x1C5C24);
constexpr EnumArray<Road, Color> title_colors{
    {Color::hex(0x2C3878), Color::hex(0x38586C), Color::hex(0x702860), Color::hex(0x9C5418)}};

/// The height of the longest hardship and reward together, so that both cards of an offer are alike.
int terms_height(const Font& font, const RoadOffer& offer, int width) {
    std::size_t lines = 0;
    for (const Road road : offer) {
        lines = std::max(lines, font.wrapped(def(road).hardship, width).size() +
                                    font.wrapped(def(road).reward, width).size());
    }
    return static_cast<int>(lines) * line_pitch + 9;
}

/// Takes its room from the top of `area`. A plus or a minus tells a reward from a hardship without colour.
void draw_term(Gui& gui, Rect& area, std::string_view words, bool is_reward) {
    const Color ink = is_reward ? reward_ink : hardship_ink;
    cut_top(area, 3);
    const Rect sign{area.x, area.y, 9, 9};
    gui.draw().rounded_rect(sign, ink);
    gui.draw().fill({sign.x + 2, sign.y + 4, 5, 1}, market_colors::paper);
    gui.draw().fill({sign.x + 4, sign.y + 2, is_reward ? 1 : 0, 5}, market_colors::paper);
    for (const std::string& words_on_line : gui.font().wrapped(words, area.w - sign_width)) {
        Rect line = cut_top(area, line_pitch);
        cut_left(line, sign_width);
        gui.draw().text(line, words_on_line, {.color = ink, .shadow = theme::none});
    }
}

} // namespace road_card_parts
} // namespace

Rect RoadCard::draw(Gui& gui, const View& view, Road road, Rect card, bool highlighted) {
    using namespace road_card_parts;
    DrawList& draw = gui.draw();
    const RoadDef& terms = def(road);
    draw.rounded_rect(card, highlighted ? market_colors::coin : theme::none);
    draw.rounded_rect(card.expanded(-2), theme::black);
    card = card.expanded(-3);
    draw.rounded_rect(card, market_colors::paper_shade);
    draw.fill(card.expanded(-1), market_colors::paper);

    const bool large = card.h >= 150 && gui.font().width(def(Road::merchant).title, 2) + 8 <= card.w;
    const Rect band = cut_top(card, large ? 22 : 14);
    draw.rounded_rect(band, title_colors[road]);
    draw.text(band, terms.title, {.color = theme::bright, .size = large ? 2 : 1, .align = Align::centre});

    Rect foot = cut_bottom(card, foot_height);
    draw.rounded_rect(foot, market_colors::wall);
    foot = middle(foot, foot.w - 8);
    draw_road_voters(draw, view, road, cut_right(foot, foot.w / 2));

    card = middle(card, card.w - 4);
    const RoadOffer offer = road_offer_in(view).value_or(RoadOffer{road, road});
    Rect words =
        middle(cut_bottom(card, terms_height(gui.font(), offer, card.w - 4 - sign_width)), card.w - 4);
    draw_term(gui, words, terms.hardship, false);
    draw_term(gui, words, terms.reward, true);
    cut_top(card, 2);
    draw_picture(draw, road, card);
    return foot;
}

void RoadCard::draw_picture(DrawList& draw, Road road, Rect frame) {
    // A picture is a row of square cells.
    static const gfx::SpriteSheet pictures("menu/roads", enum_count<Road>);
    const auto row = static_cast<std::size_t>(road);
    const Rect cell = pictures.cell(row, 0).area();
    const Point whole{cell.w * pictures.columns(), cell.h};
    const Point size{std::min(frame.w - 2, whole.x), std::min(frame.h - 2, whole.y)};
    if (size.x <= 0 || size.y <= 0) {
        return;
    }
    picture_.set_area({frame.x + (frame.w - size.x) / 2, frame.y + (frame.h - size.y) / 2, size.x, size.y});
    Point at{picture_.area().x + (size.x - whole.x) / 2 - cell.x,
             picture_.area().y + (size.y - whole.y) / 2 - cell.y};
    for (int column = 0; column < pictures.columns(); ++column, at.x += cell.w) {
        picture_.draw(pictures.cell(row, static_cast<std::size_t>(column)), at);
    }
    draw.fill(picture_.area().expanded(1), market_colors::dark);
    draw.bitmap(picture_);
}

} // namespace buckshot::app
