#include "client/screens/choice/reward_card.hpp"

#include "client/ui/widgets.hpp"

#include <fmt/format.h>

namespace buckshot::app {

using namespace ui;

namespace {
namespace reward_card_parts {

constexpr int pitch = 10;
constexpr int band_height = 13;

struct Paragraph {
    std::vector<std::string> lines;
    Color color;
};

std::vector<Paragraph> paragraphs_of(const Font& font, const RewardText& text, int width) {
    std::vector<Paragraph> paragraphs;
    const auto add = [&](const std::string& words, Color color) {
        if (!words.empty()) {
            paragraphs.push_back({font.wrapped(words, width), color});
        }
    };
    add(text.description, theme::text);
    add(text.numbers, theme::good);
    add(text.evolution, text.has_partner ? evolution_color : theme::dim);
    return paragraphs;
}

int height_of(const std::vector<Paragraph>& paragraphs) {
    int height = 0;
    for (const Paragraph& paragraph : paragraphs) {
        height += static_cast<int>(paragraph.lines.size()) * pitch;
    }
    return height;
}

void draw_paragraphs(DrawList& draw, Rect area, const std::vector<Paragraph>& paragraphs, Align align) {
    const int gap = std::clamp((area.h - height_of(paragraphs)) / 4, 0, 5);
    for (const Paragraph& paragraph : paragraphs) {
        cut_top(area, gap);
        for (const std::string& line : paragraph.lines) {
            if (area.h >= pitch) {
                draw.text(cut_top(area, pitch), line, {.color = paragraph.color, .align = align});
            }
        }
    }
}

std::string level_words(const RewardText& text) {
    if (text.level == 0) {
        return {};
    }
    return text.level == 1 ? "NEW" : fmt::format("LEVEL {}", text.level);
}

void draw_band(Gui& gui, Rect band, const RewardText& text, const std::string& key, Color color) {
    gui.draw().fill(band, color);
    band = middle(band, band.w - 4);
    cut_left(band,
             key.empty()
                 ? 1
                 : gui.draw().text(band, key + " ·", {.color = theme::black, .shadow = theme::none}).w + 4);
    gui.draw().text(band, text.kind, {.color = theme::black, .shadow = theme::none});
    gui.draw().text(band, level_words(text),
                    {.color = theme::black, .align = Align::right, .shadow = theme::none});
}

void draw_icon(DrawList& draw, Point centre, const RewardText& text, int size) {
    const int half = gfx::icon_side * size / 2;
    draw.rounded_rect(Rect{centre.x - half, centre.y - half, 2 * half, 2 * half}.expanded(size),
                      text.color.faded(0.16F));
    draw.icon(centre - Point{half, half}, text.icon, size);
}

void draw_upright(Gui& gui, Rect area, const RewardText& text) {
    const std::vector<Paragraph> paragraphs = paragraphs_of(gui.font(), text, area.w);
    const int marks_height = text.max_level > 0 ? 8 : 0;
    // The same for every card of a choice, unless this one has unusually much to say.
    const int usual_size = area.h >= (text.max_level > 0 ? 165 : 120) ? 3 : 2;
    const int room = area.h - height_of(paragraphs) - Font::line_height - marks_height - 8;
    const int size = std::clamp(room / gfx::icon_side, 1, usual_size);
    draw_icon(gui.draw(), cut_top(area, (gfx::icon_side + 4) * size).centre() + Point{0, 1}, text, size);
    gui.draw().text(cut_top(area, Font::line_height), text.title,
                    {.color = theme::bright, .align = Align::centre});
    draw_level_marks(gui.draw(), middle(cut_top(area, marks_height), level_marks_width(text)), text);
    draw_paragraphs(gui.draw(), area, paragraphs, Align::centre);
}

void draw_wide(Gui& gui, Rect area, const RewardText& text) {
    draw_icon(gui.draw(), cut_left(area, 2 * gfx::icon_side + 4).centre(), text, 2);
    cut_left(area, 5);
    cut_top(area, 2);
    Rect heading = cut_top(area, Font::line_height);
    draw_level_marks(gui.draw(), cut_right(heading, level_marks_width(text)), text);
    gui.draw().text(heading, text.title, {.color = theme::bright});
    draw_paragraphs(gui.draw(), area, paragraphs_of(gui.font(), text, area.w), Align::left);
}

} // namespace reward_card_parts
} // namespace

void draw_reward_card(Gui& gui, Rect card, const RewardText& text, const std::string& key, bool highlighted) {
    using namespace reward_card_parts;
    const Color color = text.evolves_now ? evolution_color : text.color;
    DrawList& draw = gui.draw();
    draw.rounded_rect(card, highlighted ? theme::bright : theme::none);
    draw.rounded_rect(card.expanded(-2), theme::black);
    card = card.expanded(-3);
    draw.fill(card, color);
    draw_band(gui, cut_top(card, band_height), text, key, color);
    card = {card.x + 1, card.y, card.w - 2, card.h - 1};
    draw.fill(card, highlighted ? theme::highlight : theme::panel);
    if (2 * card.w > 3 * card.h) {
        draw_wide(gui, middle(card, card.w - 8), text);
    } else {
        draw_upright(gui, middle(card, card.w - 8), text);
    }
}

int draw_key_cap(Gui& gui, Rect line, const std::string& key, Color color) {
    if (key.empty()) {
        return 0;
    }
    const Rect cap{line.x, line.centre().y - 5, gui.font().width(key) + 4, 9};
    gui.draw().rounded_rect(cap, color);
    gui.draw().text(cap, key, {.color = theme::black, .align = Align::centre, .shadow = theme::none});
    return cap.w + 3;
}

} // namespace buckshot::app
