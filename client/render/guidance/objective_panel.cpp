#include "client/render/guidance/objective_panel.hpp"

#include "client/render/core/bars.hpp"
#include "client/render/core/palette.hpp"
#include "client/render/guidance/emblems.hpp"
#include "common/game/modes/objectives.hpp"

#include <fmt/format.h>

namespace buckshot::render {
namespace {
namespace objective_plate {

constexpr Color background = text_shadow.faded(0.6F);
constexpr Color muted = Color::hex(0x9AA890);
constexpr int padding = 3;
constexpr int row_pitch = 11;
constexpr int least_text_width = 96;
/// A larger goal gets a plain bar, with no notch for each step.
constexpr int max_notched_goal = 8;

Color color_of(ObjectiveStatus status) {
    constexpr EnumArray<ObjectiveStatus, Color> colors{{gold_color, healthy_color, muted}};
    return colors[status];
}

/// Whether a living player is within `radius` of the objective's first marker.
bool is_attended(const View& view, const ObjectiveState& state, float radius) {
    return !state.markers.empty() && std::ranges::any_of(view.players, [&](const PlayerView& player) {
        return player.life_state == LifeState::alive &&
               distance(player.position, state.markers.front().position()) <= radius;
    });
}

std::string keg_note(const View& view) {
    const auto carrier = std::ranges::find(view.players, true, &PlayerView::carrying);
    if (carrier == view.players.end()) {
        return "FETCH THE KEG";
    }
    const LocalPlayerView* const local = view.find_local(carrier->id);
    if (local == nullptr) {
        return "GUARD THE CARRIER";
    }
    return is_shared(view) ? fmt::format("{}: FIRE THROWS IT", local->index + 1) : "FIRE THROWS THE KEG";
}

} // namespace objective_plate
} // namespace

std::string objective_title(const View& view, Objective objective) {
    const std::string_view title = def(objective).title;
    return objective == Objective::hunt ? fmt::format("{} {}", title, quarry_name(view.seed, view.wave))
                                        : std::string(title);
}

std::string objective_note(const View& view, const ObjectiveState& state) {
    using namespace objective_plate;
    if (state.status != ObjectiveStatus::active) {
        return state.status == ObjectiveStatus::done ? "✓ DONE" : "FAILED";
    }
    if (state.blocked) {
        return "CLEAR THE WAY";
    }
    switch (state.objective) {
    case Objective::escort: return is_attended(view, state, escort_radius) ? "ROLLING" : "STAY BY THE CART";
    case Objective::beacon:
        return is_attended(view, state, beacon_radius) ? "HOLD THE CIRCLE" : "GET IN THE CIRCLE";
    case Objective::keg: return keg_note(view);
    default: return {};
    }
}

void ObjectivePanel::add_to(overlay::Layout& overlays, const RenderContext& context) const {
    const CampaignState* const campaign = context.view.match_state.campaign();
    if (campaign == nullptr) {
        return;
    }

    if (campaign->objective) {
        add_objective(overlays, context, *campaign->objective);
    }
    if (campaign->road) {
        add_road(overlays, *campaign->road);
    }
}

void ObjectivePanel::add_objective(overlay::Layout& overlays, const RenderContext& context,
                                   const ObjectiveState& state) const {
    using namespace objective_plate;
    constexpr int text_left = emblem_side + 2 * padding + 1;
    const std::string title = objective_title(context.view, state.objective);
    const std::string note = objective_note(context.view, state);
    const int width = std::max({hud_.font->width(title), hud_.font->width(note), least_text_width});
    const Point size{text_left + width + padding + 1, (note.empty() ? 2 : 3) * row_pitch + padding + 1};
    const bool alarm = state.blocked || state.status == ObjectiveStatus::failed;
    const bool flashes = state.blocked && context.options.flash > 0 && blink(context.now, 700ms);
    const Color note_color = alarm && !flashes ? danger_color : white;
    const int reward = objective_reward(context.view.wave);
    overlays.add(*hud_.canvas, overlay::Kind::objectives, {0, 0, size.x, size.y},
                 [=, this, &state](Point corner) {
                     const Color color = color_of(state.status);
                     hud_.canvas->fill({corner.x, corner.y, size.x, size.y}, background);
                     hud_.canvas->fill({corner.x, corner.y, 1, size.y}, color);
                     draw_sprite(*hud_.canvas, emblem_of(state.objective),
                                 corner + Point{text_left / 2, row_pitch + 1});
                     const Point at = corner + Point{text_left, padding};
                     hud_.font->draw(title, at, {.color = color});
                     draw_progress({at.x, at.y + row_pitch, width, Font::cap_height}, state, reward);
                     hud_.font->draw(note, at + Point{0, 2 * row_pitch}, {.color = note_color});
                 });
}

void ObjectivePanel::draw_progress(Rect row, const ObjectiveState& state, int reward) const {
    using namespace objective_plate;
    const Font& font = *hud_.font;
    const int goal = std::max(state.goal, 1);
    const int done = std::clamp(state.progress, 0, goal);
    if (state.status != ObjectiveStatus::failed) {
        const std::string coins = std::to_string(reward);
        font.draw(coins, {row.right(), row.y}, {.color = gold_color, .align = Align::right});
        row.w -= font.width(coins) + emblem_side;
        draw_sprite(*hud_.canvas, emblem_of(Emblem::coin), {row.right() + emblem_side / 2 + 1, row.y + 3});
    }
    if (goal != ObjectiveState::percent) {
        const std::string count = fmt::format("{}/{}", done, goal);
        font.draw(count, {row.right() - 2, row.y}, {.color = white, .align = Align::right});
        row.w -= font.width(count) + 3;
    }
    const Rect bar{row.x + 1, row.y + 1, row.w - 4, row.h - 2};
    draw_bar(*hud_.canvas, bar, static_cast<float>(done) / static_cast<float>(goal), color_of(state.status));
    for (int step = 1; step < goal && goal <= max_notched_goal; ++step) {
        hud_.canvas->fill({bar.x + bar.w * step / goal, bar.y, 1, bar.h}, text_shadow);
    }
}

void ObjectivePanel::add_road(overlay::Layout& overlays, Road road) const {
    const std::string_view title = def(road).title;
    const Rect rect{0, 0, emblem_side + hud_.font->width(title) + 4, emblem_side};
    overlays.add(*hud_.canvas, overlay::Kind::road, rect, [=, this](Point corner) {
        draw_sprite(*hud_.canvas, emblem_of(road), corner + Point{emblem_side / 2, emblem_side / 2});
        hud_.font->draw(title, corner + Point{emblem_side + 2, 3}, {.color = objective_plate::muted});
    });
}

} // namespace buckshot::render
