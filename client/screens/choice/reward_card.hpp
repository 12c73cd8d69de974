#pragma once

#include "client/screens/choice/reward_text.hpp"

namespace buckshot::app {

/// Draws a reward in full. The icon is above the words on an upright card, and beside them on a wide one.
/// `key` names the control that takes it, and may be empty.
void draw_reward_card(ui::Gui& gui, ui::Rect card, const RewardText& text, const std::string& key,
                      bool highlighted);

/// Draws the name of a control on a cap at the left of `line`, unless it is empty. Returns the width used.
int draw_key_cap(ui::Gui& gui, ui::Rect line, const std::string& key, ui::Color color);

} // namespace buckshot::app
