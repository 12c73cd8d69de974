#pragma once

#include "client/ui/gui.hpp"
#include "client/view/view.hpp"

namespace buckshot::app {

/// All that a card says about one reward of a Choice. Whatever does not apply is empty.
struct RewardText {
    gfx::Icon icon;
    std::string title;
    std::string kind;        ///< Its rarity, or its kind of relic.
    ui::Color color;         ///< Of `kind`.
    bool is_special = false; ///< A cursed or a team relic.
    int level = 0;           ///< Of an upgrade, once it is taken. 0 for a relic.
    int max_level = 0;
    std::string description;
    std::string numbers;   ///< What the level changes.
    std::string evolution; ///< What it fuses with, and into what.
    bool has_partner = false;
    bool evolves_now = false;
};

RewardText describe_reward(Reward reward, const LocalPlayerView& player);

/// "TAKE A RELIC" or "TAKE AN UPGRADE".
std::string_view choice_title(const Choice& choice);

/// Draws a mark for each level of an upgrade, from the left of `line`. The one to be gained is bright.
void draw_level_marks(ui::DrawList& draw, ui::Rect line, const RewardText& text);
int level_marks_width(const RewardText& text);

inline constexpr ui::Color evolution_color = ui::Color::hex(0xFFD84A);

} // namespace buckshot::app
