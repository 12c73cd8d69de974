#include "client/screens/choice/choice_cards.hpp"

#include "client/gfx/player_colors.hpp"
#include "client/screens/choice/reward_card.hpp"
#include "client/ui/widgets.hpp"

#include <fmt/format.h>

namespace buckshot::app {

using namespace ui;

namespace {
namespace choice_cards_parts {

constexpr PerAnswer<std::string_view> answer_ids{"card_1", "card_2", "card_3", "pass"};
constexpr int side_button_width = 50;

/// What every part of the screen needs.
struct Table {
    Choices& choices;
    GameClient& client;
    const input::Controls& controls;
    const input::InputFrames& frames;
    Gui& gui;
};

/// Where a direction takes the cursor. Along the cards it goes round them, and across them to passing and
/// back.
std::size_t moved(std::optional<std::size_t> cursor, UiCommand direction, std::size_t options,
                  bool in_a_row) {
    const bool forward = direction == UiCommand::right || direction == UiCommand::down;
    const bool sideways = direction == UiCommand::left || direction == UiCommand::right;
    if (!cursor || *cursor == pass_answer) {
        if (sideways != in_a_row) {
            return options / 2;
        }
        // In a row, a direction points to its own end. In a column, it enters from the other.
        return forward == in_a_row ? options - 1 : 0;
    }
    if (sideways != in_a_row) {
        return pass_answer;
    }
    return (*cursor + (forward ? 1 : options - 1)) % options;
}

/// Declares the answers as widgets, and moves the cursor to the one that is pointed at. Returns whether it
/// was clicked.
bool point_at_answers(Gui& gui, const PerAnswer<Rect>& answers, std::optional<std::size_t>& cursor) {
    const Pointer& pointer = gui.input().pointer;
    bool clicked = false;
    for (std::size_t i = 0; i < answers.size(); ++i) {
        if (answers[i].w == 0) {
            continue;
        }
        const Response response = gui.widget(answer_ids[i], answers[i]);
        if (response.clicked || ((pointer.moved || pointer.pressed) && answers[i].contains(pointer.at))) {
            cursor = i;
        }
        clicked = clicked || response.clicked;
    }
    return clicked;
}

void handle_input(const Table& table, const LocalPlayerView& player, Choices::Seat& seat,
                  const PerAnswer<Rect>& answers, bool in_a_row) {
    Gui& gui = table.gui;
    const input::InputFrame& frame = table.frames[player.index];
    const Instant now = gui.input().now;
    const bool has_pointer = player.index == 0;
    const bool confirms = std::ranges::count(frame.menu, UiCommand::confirm) > 0;
    PressGuard& guard = seat.guard ? *seat.guard : seat.guard.emplace(now);
    const bool may_be_shooting =
        confirms || frame.fire_key_down || (has_pointer && gui.input().pointer.pressed);
    const bool blocked = guard.blocks(now, may_be_shooting) || seat.answered;
    if (blocked && has_pointer) {
        gui.ignore_input();
    }
    const bool clicked = has_pointer && point_at_answers(gui, answers, seat.cursor);
    for (const UiCommand command : frame.menu) {
        if (blocked || command == UiCommand::confirm) {
            break;
        }
        if (command != UiCommand::back) {
            seat.cursor = moved(seat.cursor, command, player.choice->options.size(), in_a_row);
            gui.play(UiSound::move);
        }
    }
    const std::optional<std::size_t> keyed = seat.keyed_answer(frame, now);
    const std::optional<std::size_t> answer = !blocked && (clicked || confirms) ? seat.cursor : keyed;
    if (answer && table.choices.answer(table.client, player.index, *answer)) {
        gui.play(UiSound::confirm);
    }
}

/// Between the HUD's counters and, in a lull, the dialogue.
Rect free_area(const Gui& gui, bool in_lull) {
    Rect area = middle(gui.bounds(), gui.bounds().w - 8);
    cut_top(area, in_lull ? overlay::counter_row_height + 3 : overlay::below_counters(gui.bounds().w) + 13);
    cut_bottom(area, in_lull ? 44 + (gui.is_narrow() ? 12 : 0) : 3);
    return area;
}

/// `area`, cut down to `size` about its middle.
Rect at_most(Rect area, Point size) {
    const int height = std::min(area.h, size.y);
    return middle({area.x, area.y + (area.h - height) / 2, area.w, height}, std::min(area.w, size.x));
}

void draw_heading(Gui& gui, Rect room, const Choice& choice) {
    const std::string_view title = choice_title(choice);
    const int size = room.h >= 28 && gui.font().width(title, 2) <= room.w ? 2 : 1;
    room = at_most(room, {room.w, 9 * size + (choice.waiting > 0 ? 10 : 0)});
    gui.draw().text(cut_top(room, 9 * size), title,
                    {.color = theme::accent, .size = size, .align = Align::centre});
    if (choice.waiting > 0) {
        gui.draw().text(room, fmt::format("{} more to come", choice.waiting), {.align = Align::centre});
    }
}

void draw_prompts(const Table& table, Rect line, LocalIndex player, bool in_a_row) {
    if (table.controls.device(player) != InputDevice::touch && line.h > 0) {
        prompts(table.gui, line,
                {{{in_a_row ? "←→" : "↑↓", "choose"},
                  {table.controls.prompt(UiCommand::confirm, player), "take"},
                  {in_a_row ? "↑" : "→", "pass"}}});
    }
}

bool show_menu_button(Gui& gui, Rect rect) {
    draw_button(gui, rect, "MENU", {}, {});
    return gui.widget("menu", rect).clicked;
}

bool show_cards(const Table& table, const LocalPlayerView& player, Choices::Seat& seat, Rect area) {
    Gui& gui = table.gui;
    const Choice& choice = *player.choice;
    const bool in_a_row = !gui.is_narrow();
    const int count = static_cast<int>(choice.options.size());
    // A relic's card has less to say.
    const int spared = std::holds_alternative<Relic>(choice.options.front()) ? 1 : 0;
    area = at_most(area, in_a_row ? Point{510, 246 - 46 * spared} : Point{300, 400 - 110 * spared});
    Rect header = cut_top(area, gui.at_least_target(gui.is_tall() ? 30 : 22));
    const Rect footer = cut_bottom(area, gui.min_target() > 0 ? 0 : prompt_pitch + 2);
    cut_top(area, 2);
    const Point button_size{gui.at_least_target(side_button_width), gui.at_least_target(20)};
    const Rect menu_button = at_most(cut_left(header, button_size.x), button_size);

    PerAnswer<Rect> answers{};
    answers[pass_answer] = at_most(cut_right(header, button_size.x), button_size);
    constexpr int most = Choice::max_options;
    area =
        at_most(area, in_a_row ? Point{area.w * count / most, area.h} : Point{area.w, area.h * count / most});
    for (int i = 0; i < count; ++i) {
        answers.at(static_cast<std::size_t>(i)) = in_a_row ? column(area, i, count) : stacked(area, i, count);
    }
    handle_input(table, player, seat, answers, in_a_row);

    // Here the D-pad moves the cursor.
    const PerAnswer<std::string> keys = table.controls.device(player.index) == InputDevice::keyboard
                                            ? answer_keys(table.controls, player.index)
                                            : PerAnswer<std::string>{};
    draw_heading(gui, header, choice);
    draw_button(gui, answers[pass_answer], "PASS", {}, {.focused = seat.cursor == pass_answer});
    for (std::size_t i = 0; i < choice.options.size(); ++i) {
        draw_reward_card(gui, answers.at(i), describe_reward(choice.options[i], player),
                         gui.font().shortened(keys.at(i), 30), seat.cursor == i);
    }
    draw_prompts(table, footer, player.index, in_a_row);
    return (table.controls.device() == InputDevice::touch || gui.is_compact()) &&
           show_menu_button(gui, menu_button);
}

void draw_waiting(Gui& gui, Rect place, const View& view, const LocalPlayerView& player) {
    const PlayerView* const self = view.find(player.id);
    const Color color = self != nullptr ? gfx::player_color(self->color_index) : theme::dim;
    gui.draw().outline(place, color.faded(0.5F));
    gui.draw().text(place, fmt::format("✓ P{} has chosen", player.index + 1),
                    {.color = color, .align = Align::centre});
}

void show_lists(const Table& table, Rect area) {
    Gui& gui = table.gui;
    const View& view = table.client.view();
    const int count = static_cast<int>(view.local_players.size());
    const int across = gui.is_narrow() ? 1 : 2;
    const int down = (count + across - 1) / across;
    // The choice matters more than the dialogue, if both do not fit.
    constexpr int least_height = 108;
    const bool covers_dialogue = area.h < least_height * down;
    area.h = covers_dialogue ? gui.bounds().h - area.y - 2 : area.h;
    area = at_most(area, {290 * across, 150 * down + prompt_pitch});
    const bool has_footer = !covers_dialogue && area.h >= 115 * down + prompt_pitch;
    const Rect footer = cut_bottom(area, has_footer ? prompt_pitch + 2 : 0);
    std::optional<LocalIndex> prompted;
    int nth = 0;
    for (const LocalPlayerView& player : view.local_players) {
        const Rect place = column(stacked(area, nth / across, down), nth % across, across);
        ++nth;
        gui.draw().fill(place, theme::panel);
        Choices::Seat* const seat = table.choices.seat(player.index);
        if (seat == nullptr) {
            draw_waiting(gui, place, view, player);
            continue;
        }
        prompted = prompted.value_or(player.index);
        handle_input(table, player, *seat, list_answers(gui, place, player.choice->options.size()), false);
        ChoiceList{view, player, {}, seat->cursor}.draw(gui, place);
    }
    draw_prompts(table, footer, prompted.value_or(0), false);
}

} // namespace choice_cards_parts
} // namespace

bool show_choice_cards(Choices& choices, GameClient& client, const input::Controls& controls,
                       const input::InputFrames& frames, Gui& gui) {
    using namespace choice_cards_parts;
    const Table table{choices, client, controls, frames, gui};
    const View& view = client.view();
    const Rect area = free_area(gui, choices.mode() == ChoiceMode::lull);
    // Each player's commands come from their own frame instead.
    gui.take_command();
    gui.set_shade(theme::black.faded(0.6F));
    if (view.local_players.size() > 1) {
        show_lists(table, area);
        // The lists need all of their area, and the HUD leaves this corner above it empty.
        const int width = gui.at_least_target(side_button_width);
        return controls.device() == InputDevice::touch &&
               show_menu_button(gui, {area.right() - width, 2, width, area.y - 4});
    }
    const LocalPlayerView* const player = view.primary();
    Choices::Seat* const seat = player != nullptr ? choices.seat(player->index) : nullptr;
    return seat != nullptr && show_cards(table, *player, *seat, area);
}

} // namespace buckshot::app
