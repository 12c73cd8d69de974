#pragma once

#include "client/input/controls.hpp"
#include "client/ui/gui.hpp"

namespace buckshot::app {

/// The place of passing among a Choice's answers, after those of its options.
inline constexpr std::size_t pass_answer = Choice::max_options;

/// Something for each answer, in the order of `input::card_actions`.
template <typename Value>
using PerAnswer = std::array<Value, pass_answer + 1>;

/// The names of the controls that give each answer. Those that the player's device lacks are empty.
PerAnswer<std::string> answer_keys(const input::Controls& controls, LocalIndex player);

/// Where each answer is in a list that fills `panel`. One that the choice lacks has no size.
PerAnswer<ui::Rect> list_answers(const ui::Gui& gui, ui::Rect panel, std::size_t options);

/// A Choice in brief, as a panel with a row for each reward. `player` must have one.
struct ChoiceList {
    const View& view;
    const LocalPlayerView& player;
    PerAnswer<std::string> keys;
    std::optional<std::size_t> highlighted;
    std::string note; ///< Replaces the title.

    /// The least size at which all of it shows, for rows that are `row_width` wide.
    [[nodiscard]] ui::Point size(const ui::Gui& gui, int row_width) const;
    void draw(ui::Gui& gui, ui::Rect panel) const;
};

} // namespace buckshot::app
