// Where each overlay goes. Overlays that share a spot stack up in the direction in which it slides.
//
//   ----------------- experience ------------------------
//   counters       counters   mode counter       counters
//   lives             boss bars, boss hint      abilities
//   upgrades          warnings, banners
//   timers                              choice, objective
//                          vote, net graph, road, stakes
//   chat
//                           hint
//   stick           boss card, dialogue              SHOT
//
// Players who share the screen have a panel in each corner instead, and the counters go between the top two.

#include "client/overlay/places.hpp"

namespace buckshot::overlay {
namespace {

using gfx::Point;
using gfx::Rect;

constexpr int edge_margin = 6;
/// The player is usually in the middle of the screen. A stack of overlays stops this far short of it.
constexpr int middle_clearance = 18;

/// The spots for one size of overlay on one size of canvas.
struct Anchors {
    Point size;
    Point canvas;

    [[nodiscard]] int left_x() const { return edge_margin; }
    [[nodiscard]] int centre_x() const { return (canvas.x - size.x) / 2; }
    [[nodiscard]] int right_x() const { return canvas.x - edge_margin - size.x; }

    /// Slides down from `offset` under the counters, as far as the middle if it could cover the player there.
    [[nodiscard]] Spot top(int x, int offset = 1) const {
        const int y = below_counters(canvas.x) + offset;
        const int limit = crosses_middle(x) ? canvas.y / 2 - middle_clearance : canvas.y;
        return {{x, y}, down, limit - size.y - y};
    }
    /// Slides down the right side, but stays in the upper half, clear of a phone's buttons.
    [[nodiscard]] Spot upper_right() const {
        Spot spot = top(right_x());
        spot.reach = std::min(spot.reach, canvas.y / 2 - size.y - spot.corner.y);
        return spot;
    }
    /// Slides up from `offset` above the bottom edge, likewise.
    [[nodiscard]] Spot bottom(int x, int offset = 4) const {
        const int y = canvas.y - offset - size.y;
        return {{x, y}, up, crosses_middle(x) ? y - canvas.y / 2 - middle_clearance : y};
    }
    /// Slides from a local player's corner along the side of the screen.
    [[nodiscard]] Spot player_corner(int index) const {
        const int x = index % 2 == 0 ? player_panel_margin : canvas.x - player_panel_margin - size.x;
        return is_top_corner(index) ? Spot{{x, player_panel_margin}, down, canvas.y}
                                    : Spot{{x, canvas.y - player_panel_margin - size.y}, up, canvas.y};
    }
    /// The same, beside that player's panel.
    [[nodiscard]] Spot beside_panel(int index) const {
        Spot spot = player_corner(index);
        spot.corner.x += (index % 2 == 0 ? 1 : -1) * (player_panel_width + player_panel_margin);
        return spot;
    }

    [[nodiscard]] bool crosses_middle(int x) const {
        return x < canvas.x / 2 + middle_clearance && x + size.x > canvas.x / 2 - middle_clearance;
    }

    /// `spots`, followed by any free place as a last resort.
    [[nodiscard]] std::vector<Spot> or_anywhere(std::vector<Spot> spots) const {
        for (const int x :
             {centre_x(), left_x(), right_x(), (left_x() + centre_x()) / 2, (right_x() + centre_x()) / 2}) {
            spots.push_back({{x, canvas.y - 2 - size.y}, up, canvas.y, true});
        }
        return spots;
    }
};

Spot as_last_resort(Spot spot) {
    spot.last_resort = true;
    return spot;
}

std::vector<Spot> spots_of(Kind kind, Rect rect, Point canvas, int index) {
    const Anchors at{{rect.w, rect.h}, canvas};
    const Point corner{rect.x, rect.y};
    const int left_x = at.left_x();
    const int centre_x = at.centre_x();
    const int right_x = at.right_x();
    // Banners leave room above them for the arrows at the top edge.
    constexpr int banner_offset = 20;
    constexpr int hint_offset = 46;
    switch (kind) {
    case Kind::counter:
    case Kind::mode_counter: return {{corner, left, 80}, {corner, down, 80, true}};
    case Kind::lives: return {at.top(left_x)};
    case Kind::upgrades:
    case Kind::timer:
        return at.or_anywhere({at.top(left_x), as_last_resort(at.top(left_x + 72)),
                               as_last_resort(at.bottom(left_x)), as_last_resort(at.top(right_x))});
    case Kind::abilities: return {{at.top(right_x, 4).corner, left, 64}, as_last_resort(at.top(right_x))};
    case Kind::boss_bars: return at.or_anywhere({at.top(centre_x)});
    // On a narrow canvas it starts low enough not to fit into a gap above the bars.
    case Kind::boss_hint: return at.or_anywhere({at.top(centre_x, gfx::is_narrow(canvas.x) ? 44 : 1)});
    case Kind::player_panel: return at.or_anywhere({at.player_corner(index)});
    case Kind::objectives:
        return at.or_anywhere({at.upper_right(), as_last_resort(at.top(centre_x)),
                               as_last_resort(at.top(left_x)), as_last_resort(at.top(right_x))});
    // A choice does not step aside for the fight, since it may be about to be clicked.
    case Kind::choice: {
        // On a narrow canvas, the right side has no room for it above the player.
        const Spot first{at.top(gfx::is_narrow(canvas.x) ? left_x : right_x).corner, down, canvas.y / 4};
        return at.or_anywhere({first, as_last_resort(at.top(left_x))});
    }
    case Kind::player_choice: {
        Spot own_half = at.player_corner(index);
        own_half.reach = canvas.y / 2 - player_panel_margin - rect.h;
        return at.or_anywhere(
            {own_half, as_last_resort(at.beside_panel(index)), as_last_resort(at.player_corner(index))});
    }
    case Kind::stakes:
    case Kind::road: return {at.upper_right()};
    case Kind::road_vote: return at.or_anywhere({at.top(centre_x), as_last_resort(at.top(right_x))});
    case Kind::announcement:
    case Kind::build_news:
        return {at.top(centre_x, banner_offset), at.bottom(centre_x, hint_offset),
                as_last_resort(at.top(centre_x)), as_last_resort(at.bottom(centre_x))};
    case Kind::net_graph: return at.or_anywhere({at.top(right_x, 40)});
    case Kind::vote_plate: return at.or_anywhere({at.top(right_x, 40), at.bottom(centre_x), at.top(left_x)});
    case Kind::pause_plate:
        return at.or_anywhere({{{centre_x, canvas.y / 2 - 38 - rect.h}}, at.bottom(centre_x, hint_offset)});
    case Kind::boss_card:
        return at.or_anywhere({at.bottom(centre_x), at.bottom(left_x), at.bottom(right_x), at.top(centre_x)});
    case Kind::hint:
        return at.or_anywhere({at.bottom(centre_x, hint_offset), at.top(centre_x, banner_offset),
                               as_last_resort(at.bottom(centre_x))});
    case Kind::dialogue: return at.or_anywhere({at.bottom(centre_x), at.top(centre_x)});
    case Kind::chat:
        return {at.bottom(left_x, canvas.y - rect.bottom()), at.top(left_x), at.top(right_x, 40),
                as_last_resort(at.bottom(centre_x)), as_last_resort(at.top(centre_x))};
    case Kind::warning_toast:
    case Kind::achievement_toast: return at.or_anywhere({at.top(centre_x, 4), at.bottom(centre_x)});
    case Kind::life_banner:
    case Kind::act_title:
    case Kind::wave_banner: return {at.top(centre_x, banner_offset), at.bottom(centre_x, hint_offset)};
    default: return {{corner}};
    }
}

} // namespace

Request request_for(Kind kind, Rect rect, Point canvas, int index) {
    return {kind, index, {rect.w, rect.h}, spots_of(kind, rect, canvas, index)};
}

} // namespace buckshot::overlay
