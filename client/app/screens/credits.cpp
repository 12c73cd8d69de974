#include "client/app/screens/parts.hpp"
#include "client/app/screens/screens.hpp"
#include "client/assets.hpp"

namespace buckshot::app {
namespace {

using namespace ui;

class Credits : public Screen {
public:
    void show(Shell& shell, Gui& gui) override {
        gui.card("CREDITS", 380);
        // Each line of the file is a paragraph, or a heading if it starts with "# ".
        for (std::string_view rest = asset_text("text/credits.txt"); !rest.empty();) {
            const std::string_view line = rest.substr(0, rest.find('\n'));
            rest.remove_prefix(std::min(line.size() + 1, rest.size()));
            if (line.starts_with("# ")) {
                gap(gui);
                paragraph(gui, line.substr(2), theme::accent);
            } else {
                paragraph(gui, line);
            }
        }
        gap(gui);
        back_row(shell, gui);
    }
};

} // namespace

ScreenPtr credits_screen() {
    return std::make_unique<Credits>();
}

} // namespace buckshot::app
