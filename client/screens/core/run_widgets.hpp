#pragma once

#include "client/screens/core/common_widgets.hpp"

namespace buckshot::app {

// Widgets for choosing a run: its level, its seed, and the players' hunters and guns.

/// "HARD", "PERIL 3" or "DAILY HUNT".
std::string level_title(Difficulty difficulty, const Stakes& stakes);
/// The same for the middle of a sentence: "hard", "peril 3" or "the daily hunt".
std::string describe_level(Difficulty difficulty, const Stakes& stakes);
/// The mode, with its level if it has one.
std::string rules_title(const RunRules& rules);
/// "witch, drum".
std::string describe(const LoadoutChoice& choice);

/// A row for the difficulties, the perils that are open and the daily hunt. Returns true when `rules` has
/// changed.
bool level_row(ui::Gui& gui, const SessionManager& sessions, RunRules& rules);
/// Asks the server for whatever in `rules` differs from its lobby.
void choose_rules(GameSession& session, const RunRules& rules);
/// The route to the rules of the session's next run.
route::Rules lobby_rules(GameSession& session);
/// The route to the rules of a solo campaign, which start as `rules`.
route::Rules solo_rules(SessionManager& sessions, const RunRules& rules);

/// A field for a seed, with a message under it if what was typed is not one.
class SeedRow {
public:
    /// Returns true when `seed` has changed. Blank text empties it.
    bool show(ui::Gui& gui, std::optional<Seed>& seed);
    /// False while the field holds something that is not a seed. No run should begin then.
    [[nodiscard]] bool is_valid() const { return error_.empty(); }

private:
    std::string draft_;
    std::string error_;
};

/// The height of a row that holds a `loadout_tile`.
int loadout_row_height(const ui::Gui& gui);
/// Shows the local players' hunters and guns, and opens the picker for `chooser` when it is pressed.
void loadout_tile(ScreenStack& stack, const SessionManager& sessions, ui::Gui& gui, ui::Rect rect,
                  LocalIndex chooser);

/// A random choice is pictured by a question mark.
template <typename Enum>
gfx::Icon choice_icon(std::optional<Enum> choice) {
    return choice ? gfx::icon_of(*choice) : gfx::icon_of(gfx::MiscIcon::unknown);
}

} // namespace buckshot::app
