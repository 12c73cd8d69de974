#include "client/assets/script.hpp"
#include "client/screens/core/common_widgets.hpp"
#include "client/screens/menu/menu_screens.hpp"

namespace buckshot::app {
namespace {

using namespace ui;

class CreditsScreen : public Screen {
public:
    explicit CreditsScreen(ScreenStack& stack) : stack_(stack) {}

    void show(Gui& gui) override {
        gui.begin_panel("CREDITS", 380);
        for (const auto& [heading, lines] : credits_) {
            gap(gui);
            paragraph(gui, heading, theme::accent);
            for (const std::string_view line : lines) {
                paragraph(gui, line);
            }
        }
        gap(gui);
        back_row(stack_, gui);
    }

private:
    ScreenStack& stack_;
    std::vector<ScriptSection> credits_ = read_script("credits");
};

} // namespace

ScreenPtr credits_screen(ScreenStack& stack) {
    return std::make_unique<CreditsScreen>(stack);
}

} // namespace buckshot::app
