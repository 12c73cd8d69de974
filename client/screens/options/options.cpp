#include "client/screens/options/option_pages.hpp"
#include "client/screens/options/options_screens.hpp"
#include "client/ui/tabs.hpp"

namespace buckshot::app {
namespace {

using namespace ui;

enum class OptionsPage : std::uint8_t { general, sight, hands, display };

constexpr auto options_tabs = std::to_array<Label>(
    {{"general", "GENERAL"}, {"sight", "SIGHT"}, {"hands", "HANDS"}, {"display", "DISPLAY"}});

/// For the widgets that are not rows.
constexpr auto options_help = std::to_array<Label>({
    {"general", "Your name, and the sound."},
    {"sight", "What makes the game easier to see."},
    {"hands", "Help with aiming and shooting, and how the controls respond."},
    {"display", "The window, and how often it is drawn."},
    {"keys_and_buttons", "Choose the key or button for each action."},
    {"your_files", "Export or import your settings, scores and saves."},
});

class OptionsScreen : public Screen {
public:
    OptionsScreen(ScreenStack& stack, SessionManager& sessions, profile::Profile& profile)
        : stack_(stack), sessions_(sessions), profile_(profile) {}

    void show(Gui& gui) override {
        const std::vector<OptionRow> rows = rows_of_page();
        gui.begin_panel("OPTIONS", gui.columns_width(380));
        if (tabs(gui, options_tabs, page_)) {
            state.scroller.scroll_to(0);
        }
        gap(gui);
        show_rows(gui, rows);
        gui.begin_footer();
        show_help(gui, rows);
        buttons(gui);
    }

private:
    /// Every page is padded to this many rows, so that the tabs stay under the pointer.
    static constexpr std::size_t rows_per_page = 8;

    std::vector<OptionRow> rows_of_page() {
        switch (static_cast<OptionsPage>(page_)) {
        case OptionsPage::general: return general_options(profile_.settings(), sessions_, name_);
        case OptionsPage::sight: return sight_options(profile_.settings());
        case OptionsPage::hands: return hands_options(profile_.settings());
        case OptionsPage::display: break;
        }
        return display_options(profile_, sessions_.options().page);
    }

    static void show_rows(Gui& gui, std::span<const OptionRow> rows) {
        const std::size_t left_rows = (rows.size() + 1) / 2;
        gui.begin_columns();
        for (const OptionRow& row : rows.first(left_rows)) {
            row.show(gui);
        }
        gui.next_column();
        for (const OptionRow& row : rows.subspan(left_rows)) {
            row.show(gui);
        }
        gui.end_columns();
        const std::size_t blank_rows =
            gui.has_two_columns() ? rows_per_page / 2 - left_rows : rows_per_page - rows.size();
        gui.row(static_cast<int>(blank_rows) * gui.row_height());
    }

    void show_help(Gui& gui, std::span<const OptionRow> rows) const {
        std::string_view help;
        if (const auto row = std::ranges::find(rows, state.focus.widget, &OptionRow::id); row != rows.end()) {
            help = row->help;
        } else if (const auto other = std::ranges::find(options_help, state.focus.widget, &Label::id);
                   other != options_help.end()) {
            help = other->text;
        }
        const Rect box = gui.row((gui.has_two_columns() ? 1 : 2) * Font::line_height + 4);
        // Rows that scroll have a line under them already.
        if (state.scroller.max_offset() == 0) {
            gui.draw().fill({box.x, box.y + 1, box.w, 1}, theme::highlight);
        }
        gui.draw().wrapped_text({box.x, box.y + 3, box.w, box.h - 4}, help,
                                {.color = theme::dim, .align = Align::centre});
    }

    /// A button for each of the screens under the options, then BACK.
    void buttons(Gui& gui) const {
        std::vector<std::pair<Label, route::Route>> links{
            {{"keys_and_buttons", "KEYS AND BUTTONS"}, route::Bindings{}}};
        if (sessions_.in_page()) {
            links.emplace_back(Label{"your_files", "YOUR FILES"}, route::Files{});
        }
        std::vector<ButtonSlot> slots;
        slots.reserve(links.size() + 1);
        for (const auto& [label, to] : links) {
            slots.push_back({label.text});
        }
        slots.push_back({"BACK"});
        const std::vector<Rect> row = button_row(gui, slots);
        for (std::size_t i = 0; i < links.size(); ++i) {
            if (button(gui, row[i], links[i].first)) {
                stack_.open(links[i].second);
            }
        }
        if (back_button(gui, row.back())) {
            stack_.close();
        }
    }

    ScreenStack& stack_;
    SessionManager& sessions_;
    profile::Profile& profile_;
    std::size_t page_ = 0;
    std::string name_;
};

} // namespace

ScreenPtr options_screen(ScreenStack& stack, SessionManager& sessions, profile::Profile& profile) {
    return std::make_unique<OptionsScreen>(stack, sessions, profile);
}

} // namespace buckshot::app
