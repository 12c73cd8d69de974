#pragma once

#include "client/gfx/bitmap.hpp"
#include "client/ui/gui.hpp"
#include "client/view/view.hpp"

namespace buckshot::app {

/// Draws the card for one road: its title, picture, hardship and reward, and who has voted for it.
class RoadCard {
public:
    /// The size at which all of the picture shows. A smaller card shows its middle.
    static constexpr ui::Point full_size{252, 170};

    /// Returns the part of the card's foot that is left of the voters' hats. This object must outlive the
    /// frame.
    ui::Rect draw(ui::Gui& gui, const View& view, Road road, ui::Rect card, bool highlighted);

private:
    void draw_picture(ui::DrawList& draw, Road road, ui::Rect frame);

    gfx::Bitmap picture_;
};

} // namespace buckshot::app
