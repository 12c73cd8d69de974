#include "client/screens/menu/form_widgets.hpp"

#include "common/base/error.hpp"

namespace buckshot::app {

using namespace ui;

void ErrorLine::attempt(Gui& gui, const std::function<void()>& action) {
    try {
        action();
        message_.clear();
    } catch (const UsageError& error) {
        set_error(gui, error);
    } catch (const RuntimeError& error) {
        set_error(gui, error);
    }
}

void ErrorLine::set_error(Gui& gui, const std::exception& error) {
    message_ = capitalized(gui.font().shortened(error.what(), 1200));
    gui.play(UiSound::error);
}

bool go_or_back(ScreenStack& stack, Gui& gui, Label label, bool primary) {
    gui.begin_footer();
    gap(gui);
    const Rect row = gui.row();
    const bool go = button(gui, column(row, 0, 2), label, {.primary = primary});
    if (back_button(gui, column(row, 1, 2))) {
        stack.close();
    }
    gui.end_footer();
    return go;
}

} // namespace buckshot::app
