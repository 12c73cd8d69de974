#include "client/screens/core/common_widgets.hpp"
#include "client/screens/core/screens.hpp"

namespace buckshot::app {
namespace {

using namespace ui;

constexpr int card_width = 320;

/// A row of pellets with a bright one running along it.
void busy_row(Gui& gui) {
    constexpr int count = 9;
    constexpr int pitch = 8;
    const Point centre = gui.row(14).centre();
    const auto lit = static_cast<int>(gui.input().now.time_since_epoch() / 90ms % count);
    for (int i = 0; i < count; ++i) {
        gui.draw().fill({centre.x + (i - count / 2) * pitch - 2, centre.y - 2, 4, 4},
                        i == lit ? theme::accent : theme::highlight);
    }
}

class Waiting : public Screen {
public:
    void show(Shell& shell, Gui& gui) override {
        const Stay& stay = *shell.stay();
        const bool lost = stay.stage() == Stage::rejoining;
        // One's own server answers within a few frames, and a card would only flicker.
        if (stay.role != Role::guest && !lost) {
            return;
        }
        if (lost) {
            gui.card("CONNECTION LOST", card_width, theme::bad);
            paragraph(gui, "Trying to get back in.");
            paragraph(gui, "Your place is kept for two minutes.", theme::dim);
        } else {
            gui.card("JOINING", card_width);
            paragraph(gui, to_string(stay.addresses.front()));
        }
        busy_row(gui);
        gap(gui);
        if (lost && gui.age() < settling_time) {
            gui.row();
        } else if (back_button(gui, middle(gui.row(), lone_button_width), lost ? "GIVE UP" : "CANCEL")) {
            shell.leave();
        }
    }
};

class Ended : public Screen {
public:
    Ended(bool admitted, std::string message) : message_(std::move(message)), admitted_(admitted) {}

    void show(Shell& shell, Gui& gui) override {
        gui.card(admitted_ ? "DISCONNECTED" : "COULD NOT JOIN", card_width, theme::bad);
        gap(gui);
        paragraph(gui, message_);
        gap(gui);
        gap(gui);
        if (admitted_ && gui.age() < settling_time) {
            gui.row();
        } else if (back_button(gui, middle(gui.row(), lone_button_width), "OK")) {
            shell.close();
        }
    }

private:
    std::string message_;
    bool admitted_;
};

} // namespace

ScreenPtr waiting_screen() {
    return std::make_unique<Waiting>();
}

ScreenPtr ending_screen(bool admitted, std::string message) {
    return std::make_unique<Ended>(admitted, std::move(message));
}

} // namespace buckshot::app
