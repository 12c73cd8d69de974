#include "client/screens/choice/choice_list.hpp"

#include "client/gfx/player_colors.hpp"
#include "client/screens/choice/reward_card.hpp"
#include "client/ui/widgets.hpp"

#include <fmt/format.h>

namespace buckshot::app {

using namespace ui;

namespace {
namespace choice_list_parts {

constexpr int heading_height = 13;
constexpr int pitch = 9;
constexpr int title_height = 12;
constexpr int indent = gfx::icon_side + 5;
constexpr int pass_width = 44;

/// For fingers, passing has a column of its own. Otherwise it is in the heading.
int pass_column(const Gui& gui) {
    return gui.min_target() > 0 ? gui.at_least_target(30) : 0;
}

/// Whether the word for a cursed or a team relic fits after its title, and the usual key's cap.
bool has_room_for_kind(const Font& font, const RewardText& text, int row_width) {
    constexpr int cap_and_gaps = 22;
    return font.width(text.title + text.kind) + cap_and_gaps <= row_width - indent;
}

/// The lines under a reward's title.
std::vector<std::pair<std::string, Color>> details_of(const Font& font, const RewardText& text,
                                                      int row_width) {
    std::vector<std::pair<std::string, Color>> lines;
    const auto add = [&](const std::string& words, Color color) {
        for (std::string& line : font.wrapped(words, row_width - indent - 3)) {
            lines.emplace_back(std::move(line), color);
        }
    };
    // Numbers mean little until the player knows what the upgrade does.
    const bool is_known = text.level > 1 && !text.numbers.empty();
    const std::string kind =
        text.is_special && !has_room_for_kind(font, text, row_width) ? text.kind + ": " : "";
    add(is_known ? text.numbers : kind + text.description, is_known ? theme::good : theme::text);
    if (text.has_partner) {
        add(text.evolution, evolution_color);
    }
    return lines;
}

void draw_row(Gui& gui, Rect row, const RewardText& text, const std::string& key, Color cap_color) {
    DrawList& draw = gui.draw();
    const bool shows_kind = text.is_special && has_room_for_kind(gui.font(), text, row.w);
    const auto details = details_of(gui.font(), text, row.w);
    const Color color = text.evolves_now ? evolution_color : text.color;
    draw.fill({row.x, row.y, row.w, 1}, theme::highlight);
    draw.fill({row.x, row.y + 1, 2, row.h - 1}, color);
    draw.icon({row.x + 3, row.centre().y - gfx::icon_side / 2}, text.icon);
    cut_left(row, indent);
    cut_right(row, 2);
    cut_top(row, std::max(row.h - title_height - static_cast<int>(details.size()) * pitch, 0) / 2 + 1);
    Rect title = cut_top(row, title_height - 1);
    cut_left(title, draw_key_cap(gui, title, key, cap_color));
    draw_level_marks(draw, cut_right(title, level_marks_width(text)), text);
    if (shows_kind) {
        cut_right(title, draw.text(title, text.kind, {.color = color, .align = Align::right}).w + 2);
    }
    draw.text(title, text.title, {.color = color});
    for (const auto& [words, ink] : details) {
        if (row.h >= pitch - 1) {
            draw.text(cut_top(row, pitch), words, {.color = ink});
        }
    }
}

/// A direction of the D-pad is shown as an arrow, since its name would not fit.
std::string short_key(const std::string& key) {
    for (const auto& [name, arrow] : {std::pair{"LEFT", "←"}, {"UP", "↑"}, {"RIGHT", "→"}, {"DOWN", "↓"}}) {
        if (key == fmt::format("D-PAD {}", name)) {
            return arrow;
        }
    }
    return key;
}

} // namespace choice_list_parts
} // namespace

PerAnswer<std::string> answer_keys(const input::Controls& controls, LocalIndex player) {
    PerAnswer<std::string> keys;
    std::ranges::transform(input::card_actions, keys.begin(), [&](input::Action action) {
        return choice_list_parts::short_key(controls.prompt(action, player));
    });
    return keys;
}

PerAnswer<Rect> list_answers(const Gui& gui, Rect panel, std::size_t options) {
    using namespace choice_list_parts;
    PerAnswer<Rect> answers{};
    panel = panel.expanded(-1);
    Rect heading = cut_top(panel, heading_height);
    answers[pass_answer] =
        pass_column(gui) > 0 ? cut_right(panel, pass_column(gui)) : cut_right(heading, pass_width);
    const int row_height = panel.h / static_cast<int>(std::max<std::size_t>(options, 1));
    for (std::size_t i = 0; i < std::min(options, pass_answer); ++i) {
        answers[i] = cut_top(panel, row_height);
    }
    return answers;
}

Point ChoiceList::size(const Gui& gui, int row_width) const {
    using namespace choice_list_parts;
    std::size_t lines = 1;
    for (const Reward reward : player.choice->options) {
        lines = std::max(lines, details_of(gui.font(), describe_reward(reward, player), row_width).size());
    }
    const int row_height = gui.at_least_target(title_height + static_cast<int>(lines) * pitch + 3);
    return {row_width + pass_column(gui) + 2,
            heading_height + static_cast<int>(player.choice->options.size()) * row_height + 2};
}

void ChoiceList::draw(Gui& gui, Rect panel) const {
    using namespace choice_list_parts;
    constexpr int longest_key = 30;
    const Choice& choice = *player.choice;
    const PlayerView* const self = view.find(player.id);
    const bool shared = view.local_players.size() > 1 && self != nullptr;
    const Color color = shared ? gfx::player_color(self->color_index) : theme::accent;
    const PerAnswer<Rect> answers = list_answers(gui, panel, choice.options.size());
    DrawList& list = gui.draw();
    list.fill(panel, theme::panel.faded(0.85F));
    list.outline(panel, color);
    if (highlighted) {
        list.fill(answers.at(*highlighted), theme::highlight);
    }

    const Rect heading{panel.x + 4, panel.y + 1, panel.w - 6 - (pass_column(gui) > 0 ? 0 : pass_width),
                       heading_height};
    const std::string title =
        fmt::format("{}{}{}", shared ? fmt::format("P{} ", player.index + 1) : "", choice_title(choice),
                    choice.waiting > 0 ? fmt::format(" +{}", choice.waiting) : "");
    list.text(heading, note.empty() ? title : note, {.color = color});
    Rect pass = answers[pass_answer];
    if (pass_column(gui) > 0) {
        list.outline(pass, theme::highlight);
    } else {
        cut_left(pass, 2);
        cut_left(pass,
                 draw_key_cap(gui, pass, gui.font().width(keys[pass_answer]) <= 13 ? keys[pass_answer] : "",
                              theme::dim));
    }
    list.text(pass, "PASS",
              {.color = highlighted == pass_answer ? theme::bright : theme::dim, .align = Align::centre});
    for (std::size_t i = 0; i < choice.options.size(); ++i) {
        draw_row(gui, answers.at(i), describe_reward(choice.options[i], player),
                 gui.font().shortened(keys.at(i), longest_key), color);
    }
}

} // namespace buckshot::app
