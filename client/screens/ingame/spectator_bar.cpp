#include "client/screens/ingame/spectator_bar.hpp"

#include "client/gfx/player_colors.hpp"
#include "client/screens/core/control_widgets.hpp"
#include "client/screens/core/roster_and_chat.hpp"

#include <fmt/format.h>

namespace buckshot::app {

using namespace ui;

namespace {
namespace bar_parts {

constexpr int plate_padding = 2;
constexpr int name_width = 124;
constexpr Duration prompts_time = 8s;
/// TAKE A PLACE flashes for this long when it appears.
constexpr Duration flash_time = 5s;

struct BarLayout {
    Rect plate;
    Rect previous;
    Rect name;
    Rect next;
    Rect chat;
    Rect menu;
};

/// One row, or two if the screen is too narrow for that.
BarLayout bar_layout(const Gui& gui) {
    const int height = gui.at_least_target(22);
    const int arrow = gui.at_least_target(18);
    const int word = gui.at_least_target(38);
    const int chooser = 2 * arrow + name_width;
    const int one_row = chooser + 2 * (word + 2) + 2;
    const bool fits = one_row + 4 * plate_padding <= gui.bounds().w;
    const int rows_height = fits ? height : 2 * height;
    Rect rest = middle({0, gui.bounds().h - rows_height - plate_padding - 3, gui.bounds().w, rows_height},
                       fits ? one_row : chooser);
    BarLayout layout{.plate = rest.expanded(plate_padding)};
    Rect row = fits ? cut_left(rest, chooser) : cut_top(rest, height);
    layout.previous = cut_left(row, arrow);
    layout.next = cut_right(row, arrow);
    layout.name = row;
    layout.menu = cut_right(rest, fits ? word : rest.w / 2 - 1);
    cut_right(rest, 2);
    layout.chat = cut_right(rest, layout.menu.w);
    return layout;
}

void draw_watched_name(Gui& gui, Rect rect, const PlayerView* player) {
    constexpr int pitch = 10;
    constexpr int hat_width = 15;
    DrawList& draw = gui.draw();
    cut_top(rect, (rect.h - 2 * pitch + 1) / 2);
    draw.text(cut_top(rect, pitch), "WATCHING", {.color = theme::dim, .align = Align::centre});
    if (player == nullptr) {
        draw.text(cut_top(rect, pitch), "nobody", {.align = Align::centre});
        return;
    }
    Rect line = middle(cut_top(rect, pitch), std::min(rect.w, hat_width + gui.font().width(player->name)));
    draw_hat(draw, cut_left(line, hat_width).centre() - Point{1, 1}, player->color_index);
    draw.text(line, player->name, {.color = gfx::player_color(player->color_index)});
}

/// A line over the bar: why nothing is happening, or for a few seconds how to use the bar.
void draw_note(Gui& gui, Rect line, const View& view, const input::Controls& controls) {
    if (view.match_state.phase() == CampaignPhase::lull) {
        const std::string words = fmt::format("The players are shopping: {} of {} ready.",
                                              view.players_done_shopping(), view.players.size());
        gui.draw().rounded_rect(middle(line, gui.font().width(words) + 10).expanded(-1),
                                theme::black.faded(0.7F));
        gui.draw().text(line, words, {.align = Align::centre});
    } else if (gui.age() < prompts_time && controls.device() != InputDevice::touch) {
        prompts(gui, line,
                {{{"←→", "player"}, {"↑↓", "button"}, {controls.prompt(UiCommand::confirm), "select"}}});
    }
}

} // namespace bar_parts
} // namespace

void SpectatorBar::show(ScreenStack& stack, GameClient& client, const input::Controls& controls, Gui& gui) {
    using namespace bar_parts;
    const View& view = client.view();
    const Instant now = gui.input().now;
    const BarLayout layout = bar_layout(gui);
    DrawList& draw = gui.draw();
    take_directions(client, gui);

    std::size_t first = draw.shapes().size();
    draw.rounded_rect(layout.plate.expanded(1), theme::border);
    draw.fill(layout.plate, theme::panel);
    // The first widget has the focus to begin with.
    if (button(gui, layout.next, {"next_player", "▶"})) {
        watch_another(client, 1, now);
    }
    if (button(gui, layout.previous, {"previous_player", "◀"})) {
        watch_another(client, -1, now);
    }
    draw_watched_name(gui, layout.name, view.find(chosen(view, now)));
    if (button(gui, layout.chat, {"chat", "CHAT"})) {
        stack.open(route::Chat{.by_pointer = gui.pointing() || controls.device() == InputDevice::gamepad});
    }
    if (button(gui, layout.menu, {"menu", "MENU"})) {
        stack.open(route::Pause{});
    }
    draw.group_as_overlay(first, overlay::Kind::spectator_bar, 0);

    // These are overlays of their own, so that the fight fades only the one that it is under.
    Rect above{0, 0, gui.bounds().w, layout.plate.y - 3};
    if (const int height = gui.at_least_target(20) + 4;
        offer_place(client, gui, {0, above.h - height, above.w, height})) {
        cut_bottom(above, height + 1);
    }
    first = draw.shapes().size();
    draw_note(gui, cut_bottom(above, prompt_pitch), view, controls);
    draw.group_as_overlay(first, overlay::Kind::spectator_bar, 2);
}

bool SpectatorBar::offer_place(GameClient& client, Gui& gui, Rect row) {
    const Instant now = gui.input().now;
    if (!client.lobby().has_free_place()) {
        place_free_since_.reset();
        return false;
    }
    if (!place_free_since_) {
        place_free_since_ = now;
        gui.play(UiSound::confirm);
    }
    const std::size_t first = gui.draw().shapes().size();
    const Rect frame = middle(row, 120);
    const bool lit = now - *place_free_since_ < bar_parts::flash_time && gui.blink();
    gui.draw().rounded_rect(frame, lit ? theme::bright : theme::accent);
    gui.draw().fill(frame.expanded(-1), lit ? theme::accent : theme::panel);
    take_place_button(gui, client, frame.expanded(-2));
    gui.draw().group_as_overlay(first, overlay::Kind::spectator_bar, 1);
    return true;
}

PlayerId SpectatorBar::chosen(const View& view, Instant now) const {
    constexpr Duration patience = 2s;
    const bool pending =
        request_ && now - request_->sent < patience && view.find(request_->player) != nullptr;
    return pending ? request_->player : view.watched;
}

void SpectatorBar::watch_another(GameClient& client, int step, Instant now) {
    const View& view = client.view();
    const std::ptrdiff_t count = std::ssize(view.players);
    const std::ptrdiff_t current =
        std::ranges::find(view.players, chosen(view, now), &PlayerView::id) - view.players.begin();
    for (std::ptrdiff_t steps = 1; steps <= count; ++steps) {
        const PlayerView& player =
            view.players[static_cast<std::size_t>((current + count + steps * step) % count)];
        // A player who is out has no hunter to watch.
        if (player.life_state != LifeState::out) {
            request_ = Request{player.id, now};
            client.watch(player.id);
            return;
        }
    }
}

void SpectatorBar::take_directions(GameClient& client, Gui& gui) {
    if (!gui.input().command || gui.input().command == UiCommand::confirm) {
        return;
    }
    const std::optional<UiCommand> command = gui.take_command();
    if (command == UiCommand::left || command == UiCommand::right) {
        watch_another(client, command == UiCommand::right ? 1 : -1, gui.input().now);
        gui.play(UiSound::move);
        return;
    }
    std::vector<std::string_view> order{"next_player", "chat", "menu"};
    if (client.lobby().has_free_place()) {
        order.push_back(take_place_label.id);
    }
    std::string& focus = gui.state().focus.widget;
    const auto current =
        static_cast<std::size_t>(std::ranges::find(order, focus) - order.begin()) % order.size();
    const std::size_t step = command == UiCommand::down ? 1 : order.size() - 1;
    focus = command == UiCommand::back ? "menu" : order[(current + step) % order.size()];
    gui.play(UiSound::move);
}

} // namespace buckshot::app
