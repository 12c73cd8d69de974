#include "client/render/hud/edge_arrow.hpp"

#include "client/render/core/bars.hpp"

namespace buckshot::render {
namespace {

/// The point nearest to `tip`, on the way there from a site, that is `inset` inside the site's pane. In art
/// pixels.
Vec2 pulled_into_pane(Vec2 tip, const Site& site, const Panes& panes, const Canvas& canvas, float inset) {
    const Vec2 from = panes.on_screen(site);
    const Vec2 way = tip * canvas.pixel_size() - from;
    float fraction = 1;
    for (const Site& other : panes.sites()) {
        const auto [normal, limit] = panes.side_of(site, other);
        if (other.pane != site.pane && dot(normal, way) > 0) {
            const float room = limit - dot(normal, from) - length(normal) * inset * canvas.pixel_size();
            fraction = std::clamp(room / dot(normal, way), 0.0F, fraction);
        }
    }
    return fraction < 1 ? (from + way * fraction) / canvas.pixel_size() : tip;
}

} // namespace

SpriteSheet arrow_sheet(Color color) {
    return SpriteSheet("arrow", sixteen_direction_rows).team_colored(color);
}

void add_arrow(overlay::Layout& overlays, Canvas& canvas, const Panes& panes, EdgeArrow arrow) {
    constexpr int side = 16;
    constexpr float inset = 10;
    constexpr int indices_per_kind = 1 << 20;
    const Point screen = canvas.size();
    const int top = overlay::below_counters(screen.x);
    const Aabb edge = Aabb{to_vec({0, top}), to_vec(screen)}.expanded(-inset);
    const Vec2 half = edge.max - edge.centre();
    const Site* const site = panes.cameras().size() > 1 ? panes.nearest_site(arrow.target) : nullptr;
    const Camera& camera = panes.cameras()[site != nullptr ? site->pane : 0];
    Vec2 offset = to_vec(camera.to_canvas(arrow.target, canvas)) - edge.centre();
    const Vec2 beyond{std::abs(offset.x) / half.x, std::abs(offset.y) / half.y};
    Vec2 tip = edge.centre() + offset / std::max({beyond.x, beyond.y, 1.0F});
    if (site != nullptr) {
        tip = pulled_into_pane(tip, *site, panes, canvas, inset);
        offset += edge.centre() - tip;
    }

    const bool at_a_side = beyond.x > beyond.y;
    const Point inward = at_a_side ? (offset.x < 0 ? overlay::right : overlay::left)
                                   : (offset.y < 0 ? overlay::down : overlay::up);
    // The sprite and the label, relative to the arrow's centre. The label is toward the middle.
    const Point label = arrow.label_size;
    const Rect sprite_area{-side / 2, -side / 2, side, side};
    const Rect label_area{offset.x < 0 ? side / 2 : -side / 2 - label.x, -label.y / 2, label.x, label.y};
    const Rect box = bounding_box(sprite_area, label_area);

    overlay::Request request{overlay::Kind::arrow,
                             static_cast<int>(arrow.kind) * indices_per_kind + arrow.index % indices_per_kind,
                             {box.w, box.h}};
    // A crowd of stragglers needs only one arrow.
    const int neighbours = arrow.kind == ArrowTarget::straggler ? 0 : 2;
    const int reach = (at_a_side ? screen.x : screen.y) / 2 - side;
    for (int attempt = 0; attempt <= 2 * neighbours; ++attempt) {
        const int step = attempt % 2 == 0 ? -attempt / 2 : (attempt + 1) / 2;
        const Point corner = Point{round_to_int(tip.x) + box.x, round_to_int(tip.y) + box.y} +
                             (at_a_side ? Point{0, step * box.h} : Point{step * box.w, 0});
        request.spots.push_back({{std::max(0, std::min(corner.x, screen.x - box.w)),
                                  std::max(0, std::min(corner.y, screen.y - box.h))},
                                 inward,
                                 reach,
                                 attempt > 0});
    }
    const Bitmap& sprite = arrow.sprite->facing(normalized(offset), 0);
    overlays.add(
        canvas, std::move(request),
        [&canvas, &sprite, box, label_area, paint_label = std::move(arrow.paint_label)](Point corner) {
            const Point centre = corner - Point{box.x, box.y};
            draw_sprite(canvas, sprite, centre);
            if (paint_label) {
                paint_label(centre + Point{label_area.x, label_area.y});
            }
        });
}

} // namespace buckshot::render
