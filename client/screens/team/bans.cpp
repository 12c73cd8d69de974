#include "client/screens/core/roster_and_chat.hpp"
#include "client/screens/team/team_screens.hpp"

#include <utility>

namespace buckshot::app {
namespace {

using namespace ui;

constexpr TextField banned_name_field{{"banned_name", "NAME"}, max_name_length, "as it was when banned"};

class BansScreen : public Screen {
public:
    BansScreen(ScreenStack& stack, GameSession& session) : stack_(stack), session_(session) {}

    void show(Gui& gui) override {
        gui.begin_panel("LIFT A BAN", 320);
        // A server does not send its bans to anyone, so only its host can be shown the list.
        if (session_.server) {
            pick_name(gui, session_.server->banned_names());
        } else {
            type_name(gui);
        }
        gap(gui);
        chat_rows(gui, session_.client, 2);
        back_row(stack_, gui);
    }

private:
    void pick_name(Gui& gui, const std::vector<std::string>& names) {
        paragraph(gui,
                  names.empty() ? "Nobody is banned by name." : "Choose a player to let them join again.",
                  theme::dim);
        gap(gui);
        std::vector<ListItem> items;
        items.reserve(names.size());
        for (const std::string& name : names) {
            items.push_back({.id = "unban_" + name, .text = name});
        }
        if (const std::optional<std::size_t> picked = list(gui, items, 5, page_)) {
            session_.client.unban(names[*picked]);
            // The list is about to close up, and a second press must not lift the next ban.
            state.focus.widget = "back";
        }
    }

    void type_name(Gui& gui) {
        paragraph(gui, "Enter a player's name to let them join again.", theme::dim);
        gap(gui);
        if (text_field(gui, banned_name_field, name_) && !trim(name_).empty()) {
            session_.client.unban(trim(std::exchange(name_, {})));
        }
    }

    ScreenStack& stack_;
    GameSession& session_;
    std::string name_;
    std::size_t page_ = 0;
};

} // namespace

ScreenPtr bans_screen(ScreenStack& stack, GameSession& session) {
    return std::make_unique<BansScreen>(stack, session);
}

} // namespace buckshot::app
