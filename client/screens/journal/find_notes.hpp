// What the journal says about hunters, guns, upgrades, evolutions and relics.

#pragma once

#include "client/gfx/icons.hpp"
#include "client/profile/journal/journal.hpp"
#include "client/ui/theme.hpp"

#include <string>
#include <vector>

namespace buckshot::app {

enum class JournalPage : std::uint8_t { monsters, hunters, guns, upgrades, evolutions, relics, count };

/// One entry. For a thing that has not been found, it holds only what the player may know.
struct FindNote {
    struct Paragraph {
        std::string text;
        ui::Color color = ui::theme::text;
    };

    std::string_view id;
    gfx::Icon icon;
    std::string_view title;
    std::string kind; ///< A line under the title.
    ui::Color color = ui::theme::accent;
    std::vector<Paragraph> paragraphs;
    std::vector<gfx::Icon> recipe; ///< An evolution's two parts.
    bool found = false;
    bool locked = false;
};

/// Empty for the page of monsters.
std::vector<FindNote> find_notes(JournalPage page, const profile::Finds& finds, const Achievements& earned);

/// The colour of a relic's name, which sets the cursed and the team's apart.
ui::Color relic_color(Relic relic);

} // namespace buckshot::app
