#include "client/render/framing/director.hpp"

namespace buckshot::render {

void CameraDirector::clear() {
    follow_.clear();
    group_.clear();
    grouped_ = false;
    followed_ = PlayerId::none;
}

void CameraDirector::update(const RenderContext& context, Seconds elapsed, int overscan) {
    // Long enough for the group's camera to have come back from beyond Classic's edge.
    constexpr Seconds handover_time = 800ms;
    const View& view = context.view;
    const bool anyone = !followed_players(view).empty();
    const bool shared = is_shared(view) && anyone;
    const PlayerView* const featured = context.featured();
    const Vec2 centre = panes_.cameras().front().box().centre();
    alone_for_ = shared ? Seconds{} : alone_for_ + elapsed;

    if (shared && !grouped_) {
        grouped_ = true;
        group_.clear();
        if (const PlayerView* const player = view.find(followed_)) {
            group_.start_from(centre, *player);
        }
    } else if (grouped_ && !shared &&
               (context.lone_player() == nullptr ||
                (group_.shows_one_player() && alone_for_ > handover_time))) {
        grouped_ = false;
        follow_.look_at(centre, featured != nullptr ? featured->position : centre);
    }

    // With one player Classic's camera stops at the edge, and its HUD fades instead.
    overscan = view.mode == Mode::classic && !shared ? 0 : overscan;
    if (grouped_) {
        group_.set_overscan(static_cast<float>(overscan) * units_per_pixel);
        group_.update(context, elapsed);
        panes_ = group_.panes();
        return;
    }
    follow_.set_overscan(overscan);
    follow_.update(context, elapsed);
    followed_ = featured != nullptr ? view.followed()->id : PlayerId::none;
    panes_ = featured != nullptr ? Panes({follow_.camera()}, {{featured->id, featured->position}})
                                 : Panes(follow_.camera());
}

void CameraDirector::look_at(Vec2 centre) {
    follow_.look_at(centre, centre);
    panes_ = Panes(follow_.camera());
}

ViewSize CameraDirector::needed_view(const RenderOptions& options) const {
    if (grouped_) {
        return group_.needed_view();
    }
    return {.each = follow_.camera().view_size() + follow_.longest_lead() * (options.camera_lead ? 2 : 0)};
}

} // namespace buckshot::render
