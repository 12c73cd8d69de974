#include "client/screens/menu/form_widgets.hpp"
#include "client/screens/menu/menu_screens.hpp"
#include "client/session/data_import.hpp"
#include "common/base/error.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace buckshot::app {
namespace {

using namespace ui;

std::string describe_import(const DataImport& chosen) {
    std::vector<std::string> names;
    int saves = 0;
    for (const NamedFile& file : chosen.files()) {
        if (file.name.starts_with("saves/")) {
            ++saves;
        } else {
            names.push_back(file.name);
        }
    }
    if (saves > 0) {
        names.push_back(fmt::format("{} saved campaign{}", saves, saves == 1 ? "" : "s"));
    }
    std::string text = fmt::format("{}.\nThey take the place of this browser's, and the game starts again. "
                                   "The old ones stay in your exports, as NAME.replaced.",
                                   fmt::join(names, ", "));
    return chosen.skipped().empty() ? text
                                    : fmt::format("{}\nLeft out: {}.", text, list_names(chosen.skipped()));
}

class FilesScreen : public Screen {
public:
    FilesScreen(ScreenStack& stack, const SessionManager& sessions)
        : stack_(stack), sessions_(sessions), page_(*sessions.options().page) {}

    void show(Gui& gui) override {
        // A running game would write its own state over what was imported.
        const bool can_import = sessions_.session() == nullptr;
        gui.begin_panel("YOUR FILES", 340);
        paragraph(gui, "Your settings, scores, campaigns and identity are kept in this browser, for this "
                       "site only. A browser may clear them, as Safari does after a week away.");
        gap(gui);
        paragraph(gui,
                  "Export them as a backup, or to move them to another browser or the desktop game. Whoever "
                  "has them can join as you.",
                  theme::dim);
        gap(gui);
        if (!can_import) {
            paragraph(gui, "To import, leave this game first.", theme::accent);
        }
        error_.show(gui);
        gui.begin_footer();
        gap(gui);
        const std::vector<Rect> row = button_row(gui, {{"EXPORT"}, {"IMPORT"}, {"BACK"}});
        if (button(gui, row[0], {"export", "EXPORT"}, {.primary = true})) {
            page_.export_files();
        }
        if (button(gui, row[1], {"import", "IMPORT"}, {.enabled = can_import})) {
            choice_ = page_.choose_files();
        }
        if (back_button(gui, row[2])) {
            stack_.close();
        } else if (const std::optional<ChosenFiles> chosen = choice_ ? choice_() : std::nullopt) {
            choice_ = nullptr;
            error_.attempt(gui, [&] { ask_to_import(*chosen); });
        }
    }

private:
    void ask_to_import(const ChosenFiles& chosen) const {
        if (!chosen.error.empty()) {
            throw UsageError(chosen.error);
        }
        const DataImport checked(chosen.files, sessions_.options().data_dir / ".import");
        stack_.open(route::Confirm{"IMPORT THESE?", describe_import(checked), "IMPORT",
                                   [checked, &page = page_, data_dir = sessions_.options().data_dir] {
                                       checked.install(data_dir);
                                       page.reload();
                                   }});
    }

    ScreenStack& stack_;
    const SessionManager& sessions_;
    Page& page_;
    Page::FileChoice choice_;
    ErrorLine error_;
};

} // namespace

ScreenPtr files_screen(ScreenStack& stack, const SessionManager& sessions) {
    return std::make_unique<FilesScreen>(stack, sessions);
}

} // namespace buckshot::app
