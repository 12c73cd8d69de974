#pragma once

#include "client/screens/stall/shopper.hpp"

namespace buckshot::app {

/// What a stall says about the spot under the cursor.
struct StallCaption {
    struct Sentence {
        std::string text;
        ui::Color color;
    };

    std::string_view title;
    ui::Color title_color;
    std::string note; ///< A few words to follow the title.
    std::vector<Sentence> sentences;
    std::string_view verb; ///< What a press does. Empty if it does nothing.
};

/// `with_numbers` adds an offer's numbers, for a card that lacks them. `customer` must have a stall.
StallCaption stall_caption(const LocalPlayerView& customer, const StallState& state, bool with_numbers);

/// Sentences that do not fit in `area` together take turns. `age` is how long they have been shown.
void draw_sentences(ui::Gui& gui, ui::Rect area, std::span<const StallCaption::Sentence> sentences,
                    Duration age, ui::Align align);

} // namespace buckshot::app
