#include "client/screens/core/confirm.hpp"

#include "client/screens/core/common_widgets.hpp"

namespace buckshot::app {
namespace {

using namespace ui;

class ConfirmScreen : public Screen {
public:
    ConfirmScreen(ScreenStack& stack, route::Confirm question)
        : stack_(stack), question_(std::move(question)) {
        state.focus.widget = "back";
    }

    void show(Gui& gui) override {
        if (question_.interrupts && gui.age() < input_delay) {
            gui.ignore_input();
        }
        gui.begin_panel(question_.title, 320, theme::bad);
        gap(gui);
        for (std::string_view rest = question_.consequence; !rest.empty();) {
            paragraph(gui, take_until(rest, '\n'));
        }
        if (!question_.to_check.empty()) {
            const Rect line = gui.row(24);
            gui.draw().text(line, question_.to_check,
                            {.color = theme::accent,
                             .size = gui.font().width(question_.to_check, 2) <= line.w ? 2 : 1,
                             .align = Align::centre});
        }
        gap(gui);
        gui.begin_footer();
        gap(gui);
        const Rect row = gui.row();
        const bool yes = button(gui, column(row, 0, 2), {"yes", question_.yes_label}, {.primary = true});
        if (back_button(gui, column(row, 1, 2), "CANCEL") || yes) {
            stack_.close();
            (yes ? question_.action : question_.on_cancel)();
        }
    }

private:
    ScreenStack& stack_;
    route::Confirm question_;
};

} // namespace

ScreenPtr confirm_screen(ScreenStack& stack, const route::Confirm& question) {
    return std::make_unique<ConfirmScreen>(stack, question);
}

} // namespace buckshot::app
