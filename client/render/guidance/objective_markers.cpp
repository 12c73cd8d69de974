#include "client/render/guidance/objective_markers.hpp"

#include "client/render/core/bars.hpp"
#include "client/render/core/palette.hpp"
#include "client/render/guidance/emblems.hpp"
#include "client/render/hud/edge_arrow.hpp"
#include "common/game/modes/objectives.hpp"

namespace buckshot::render {
namespace {
namespace pins {

constexpr Color quiet_color = Color::hex(0xA8B8A0);
constexpr Color badge_color = Color::hex(0x2C3A44);
/// A badge is an emblem with a coloured border and a dark outline.
constexpr int badge_radius = emblem_side / 2 + 3;
constexpr int badge_side = 2 * badge_radius + 1;
constexpr int point_height = 4;
constexpr int hop_height = 3;
constexpr int label_height = Font::cap_height + 3;
constexpr int urgent_seconds = 10;
/// A marker is from the newest snapshot, and entities are drawn a little in the past. A thrown keg goes this
/// far in between.
constexpr float max_lag_distance = 180;

constexpr float gate_height = 56;
constexpr float wall_height = 22;

/// Where the entity that `marker` stands for is drawn, or else the marker's own position.
Vec2 drawn_position(const View& view, const ObjectiveMarker& marker, EntityType type) {
    Vec2 position = marker.position();
    float nearest = max_lag_distance;
    for (const EntityView& entity : view.entities) {
        if (entity.type == type && entity.appearance.pose != Pose::fading &&
            distance(entity.position, marker.position()) < nearest) {
            nearest = distance(entity.position, marker.position());
            position = entity.position;
        }
    }
    return position;
}

void fill_rounded(Canvas& canvas, Rect rect, int corner, Color color) {
    for (int cut = 0; cut <= corner; ++cut) {
        canvas.fill({rect.x + cut, rect.y + corner - cut, rect.w - 2 * cut, rect.h - 2 * (corner - cut)},
                    color);
    }
}

} // namespace pins
} // namespace

ObjectiveMarkers::ObjectiveMarkers(OverlayCanvas hud, const Panes& panes)
    : hud_(hud),
      panes_(&panes),
      arrow_(arrow_sheet(gold_color)),
      quiet_arrow_(arrow_sheet(pins::quiet_color)) {}

ObjectiveMarkers::MarkerStyle ObjectiveMarkers::style_of(const View& view, const ObjectiveState& state,
                                                         std::size_t index) {
    using namespace pins;
    const ObjectiveMarker& marker = state.markers[index];
    const bool is_last = index + 1 == state.markers.size();
    if (state.blocked && is_last) {
        return {marker.position(), wall_height, &emblem_of(Emblem::wall), false, "SHOOT"};
    }
    const bool is_gate = state.objective == Objective::keg && is_last;
    if (marker.destination || is_gate) {
        return {marker.position(), is_gate ? gate_height : 0, &emblem_of(Emblem::destination),
                marker.destination};
    }
    const ObjectiveDef& objective = def(state.objective);
    MarkerStyle style{drawn_position(view, marker, objective.marked_type), objective.marker_height,
                      &emblem_of(state.objective)};
    if (marker.seconds_left > 0) {
        style.seconds = marker.seconds_left;
        style.label = std::to_string(marker.seconds_left);
        style.label_color = marker.seconds_left <= urgent_seconds ? danger_color : white;
    } else if (state.objective == Objective::hunt) {
        style.label = quarry_name(view.seed, view.wave);
        style.label_color = gold_color;
    }
    return style;
}

void ObjectiveMarkers::add_to(overlay::Layout& overlays, const RenderContext& context) const {
    const ObjectiveState* const state = context.view.match_state.active_objective();
    if (state == nullptr) {
        return;
    }
    // A blocked cart's own marker is left out, as it would push aside that of the wall to shoot.
    const std::size_t first = state->blocked ? 1 : 0;
    for (std::size_t i = first; i < state->markers.size(); ++i) {
        const MarkerStyle style = style_of(context.view, *state, i);
        if (const Camera* const camera = panes_->showing(style.position)) {
            add_pin(overlays, style, static_cast<int>(i),
                    camera->to_canvas(style.position - Vec2{0, style.height}, *hud_.canvas), context.now);
        } else {
            add_edge_arrow(overlays, style, static_cast<int>(i));
        }
    }
}

void ObjectiveMarkers::draw_badge(const MarkerStyle& style, Point centre) const {
    using namespace pins;
    Canvas& canvas = *hud_.canvas;
    if (!style.quiet) {
        fill_rounded(canvas, square(centre, badge_radius), 3, text_shadow);
        fill_rounded(canvas, square(centre, badge_radius - 1), 2, gold_color);
        fill_rounded(canvas, square(centre, badge_radius - 2), 2, badge_color);
    }
    draw_sprite(canvas, *style.emblem, centre);
}

void ObjectiveMarkers::add_pin(overlay::Layout& overlays, const MarkerStyle& style, int index, Point tip,
                               RenderTime now) const {
    using namespace pins;
    const int top = style.label.empty() ? 0 : label_height;
    const Point size{std::max(badge_side, hud_.font->width(style.label) + 3),
                     top + badge_side + point_height + hop_height};
    const Point screen = hud_.canvas->size();
    const Point corner{std::max(0, std::min(tip.x - size.x / 2, screen.x - size.x)),
                       std::max(0, tip.y - size.y)};
    // It moves out from under the HUD or another label, and is seldom left out.
    constexpr int reach = 80;
    overlay::Request request{
        overlay::Kind::objective_marker,
        index,
        size,
        {{corner, overlay::down, reach / 2},
         {corner, overlay::up, reach, true},
         {corner, tip.x < screen.x / 2 ? overlay::right : overlay::left, 2 * reach, true},
         {corner - Point{0, size.y}, {}, 0, true},
         {corner + Point{size.x, 0}, {}, 0, true},
         {corner - Point{size.x, 0}, {}, 0, true}}};
    const int hop = style.quiet ? 0 : round_to_int(hop_height * arc(cycle(now, 900ms)));
    overlays.add(*hud_.canvas, std::move(request), [=, this](Point at) {
        const Point centre = at + Point{size.x / 2, top + hop_height - hop + badge_radius};
        hud_.font->draw(style.label, {centre.x, at.y + 1},
                        {.color = style.label_color, .align = Align::centre});
        draw_badge(style, centre);
        for (int row = 0; row <= point_height; ++row) {
            const int half = point_height - row;
            const int y = centre.y + badge_radius + row;
            hud_.canvas->fill({centre.x - half, y, 2 * half + 1, 1}, text_shadow);
            hud_.canvas->fill({centre.x - half + 1, y, std::max(2 * half - 1, 0), 1},
                              style.quiet ? quiet_color : gold_color);
        }
    });
}

void ObjectiveMarkers::add_edge_arrow(overlay::Layout& overlays, const MarkerStyle& style, int index) const {
    using namespace pins;
    const std::string seconds = style.seconds > 0 ? style.label : "";
    const Point size{badge_side + (seconds.empty() ? 0 : hud_.font->width(seconds) + 3), badge_side};
    add_arrow(overlays, *hud_.canvas, *panes_,
              {ArrowTarget::objective, index, style.position, style.quiet ? &quiet_arrow_ : &arrow_, size,
               [=, this](Point corner) {
                   draw_badge(style, corner + Point{badge_radius, badge_radius});
                   hud_.font->draw(seconds, corner + Point{badge_side + 1, badge_radius - 3},
                                   {.color = style.label_color});
               }});
}

} // namespace buckshot::render
