#include "client/render/players/target_marks.hpp"

#include "client/gfx/outline.hpp"
#include "client/gfx/player_colors.hpp"
#include "client/render/core/palette.hpp"

namespace buckshot::render {
namespace {

/// Four corner brackets, with a tick in the middle of each side. It reaches `reach` pixels from its origin.
Bitmap make_reticle(int reach, Color color) {
    constexpr int arm = 6;
    constexpr int width = 2;
    constexpr int tick = 4;
    Bitmap reticle(Rect{}.expanded(reach + tick / 2));
    for (const bool far_x : {false, true}) {
        const int x = far_x ? reach - width : -reach;
        for (const bool far_y : {false, true}) {
            reticle.fill({far_x ? reach - arm : -reach, far_y ? reach - width : -reach, arm, width}, color);
            reticle.fill({x, far_y ? reach - arm : -reach, width, arm}, color);
        }
        reticle.fill({x - 1, -1, tick, width}, color);
        reticle.fill({-1, x - 1, width, tick}, color);
    }
    return outlined(reticle, outline_color);
}

} // namespace

void TargetMarkLayer::update(const RenderContext& context, Seconds /*elapsed*/) {
    std::erase_if(marks_, [&](const Mark& mark) {
        return context.now - mark.made_at >= tuning::mark_time * tick_duration;
    });
    for (const Event& event : context.view.events) {
        const PlayerView* const player =
            event.kind == EventKind::marked ? context.view.find(event.player) : nullptr;
        if (player != nullptr) {
            std::erase_if(marks_, [&](const Mark& mark) { return mark.player == event.player; });
            marks_.push_back({event.player, event.entity, player_color(player->color_index), context.now});
        }
    }
}

void TargetMarkLayer::draw_last(Bitmap& target, const RenderContext& context) const {
    constexpr int edge_inset = 8;
    constexpr int nesting = 3;
    constexpr float closing_distance = 14;
    for (auto mark = marks_.begin(); mark != marks_.end(); ++mark) {
        const auto entity = std::ranges::find(context.view.entities, mark->entity, &EntityView::id);
        if (entity == context.view.entities.end()) {
            continue;
        }
        // It closes in as it appears, and goes outside any earlier marks on the same monster.
        const auto earlier =
            static_cast<int>(std::ranges::count(marks_.begin(), mark, mark->entity, &Mark::entity));
        const int reach = edge_inset + nesting * earlier +
                          round_to_int(def(entity->type).radius / units_per_pixel +
                                       closing_distance * fade_out(context.now, mark->made_at, 180ms));
        target.draw(make_reticle(reach, mark->color), world_to_pixel(entity->position));
    }
}

} // namespace buckshot::render
