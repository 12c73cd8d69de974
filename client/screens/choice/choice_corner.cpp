#include "client/screens/choice/choice_corner.hpp"

namespace buckshot::app {

void show_choice_corners(Choices& choices, GameClient& client, const input::Controls& controls,
                         const input::InputFrames& frames, ui::Gui& gui) {
    constexpr int row_width = 168;
    const View& view = client.view();
    const Instant now = gui.input().now;
    for (const LocalPlayerView& local : view.local_players) {
        Choices::Seat* const seat = choices.seat(local.index);
        if (seat == nullptr) {
            continue;
        }
        const std::optional<std::size_t> answer = seat->keyed_answer(frames[local.index], now);
        if (answer && choices.answer(client, local.index, *answer)) {
            gui.play(ui::UiSound::confirm);
        }

        ChoiceList list{view, local, answer_keys(controls, local.index)};
        if (seat->answered) {
            list.highlighted = seat->cursor;
        } else if (const std::optional<input::Action> pointed = controls.pointed_card();
                   pointed && local.index == 0) {
            list.highlighted = answer_of(*pointed);
        }
        if (controls.device(local.index) == ui::InputDevice::gamepad &&
            list.keys == PerAnswer<std::string>{}) {
            list.note = "Nudge the left stick";
        }
        const ui::Point size = list.size(gui, row_width);
        const std::size_t first = gui.draw().shapes().size();
        list.draw(gui, {0, 0, size.x, size.y});
        gui.draw().group_as_overlay(
            first, view.local_players.size() > 1 ? overlay::Kind::player_choice : overlay::Kind::choice,
            static_cast<int>(local.index));
    }
}

input::CardAreas corner_card_areas(const ui::Gui& gui, std::optional<ui::Rect> panel, const View* view,
                                   float art_pixel) {
    input::CardAreas areas;
    const LocalPlayerView* const player = view != nullptr ? view->local_at(0) : nullptr;
    if (!panel || player == nullptr || !player->choice) {
        return areas;
    }
    const PerAnswer<ui::Rect> answers = list_answers(gui, *panel, player->choice->options.size());
    for (std::size_t i = 0; i < answers.size(); ++i) {
        if (const ui::Rect rect = answers[i]; rect.w > 0) {
            areas.boxes[i] = Aabb{gfx::to_vec({rect.x, rect.y}) * art_pixel,
                                  gfx::to_vec({rect.right(), rect.bottom()}) * art_pixel};
        }
    }
    return areas;
}

} // namespace buckshot::app
