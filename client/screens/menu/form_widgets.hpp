#pragma once

#include "client/screens/core/common_widgets.hpp"

namespace buckshot::app {

// What the screens for hosting and for joining share.

inline constexpr ui::TextField password_field{{"password", "PASSWORD"}, max_password_length, "none", true};
/// The switch for joining as a spectator.
inline constexpr ui::Label watch_only_label{"watch_only", "ONLY WATCH"};

/// Runs an action for the player, and shows its error message if it throws.
class ErrorLine {
public:
    void attempt(ui::Gui& gui, const std::function<void()>& action);
    void show(ui::Gui& gui) const { paragraph(gui, message_, ui::theme::bad); }

private:
    void set_error(ui::Gui& gui, const std::exception& error);

    std::string message_;
};

/// A row of BACK and the screen's main button. Returns true when the main button is pressed.
bool go_or_back(ScreenStack& stack, ui::Gui& gui, ui::Label label, bool primary = true);

} // namespace buckshot::app
