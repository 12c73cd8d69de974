#include "client/assets/script.hpp"
#include "client/screens/core/common_widgets.hpp"
#include "client/screens/core/screens.hpp"

namespace buckshot::app {
namespace {

using namespace ui;

class Credits : public Screen {
public:
    void show(Shell& shell, Gui& gui) override {
        gui.card("CREDITS", 380);
        for (const auto& [heading, lines] : credits_) {
            gap(gui);
            paragraph(gui, heading, theme::accent);
            for (const std::string_view line : lines) {
                paragraph(gui, line);
            }
        }
        gap(gui);
        back_row(shell, gui);
    }

private:
    std::vector<render::Passage> credits_ = render::read_script("credits");
};

} // namespace

ScreenPtr credits_screen() {
    return std::make_unique<Credits>();
}

} // namespace buckshot::app
