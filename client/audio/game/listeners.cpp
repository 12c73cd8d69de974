#include "client/audio/game/listeners.hpp"

#include "client/view/followed_players.hpp"

namespace buckshot::audio {

Listeners::Listeners(const View& view) : shared_(is_shared(view)) {
    const std::vector<const PlayerView*> players = followed_players(view);
    std::ranges::transform(players, std::back_inserter(positions_), &PlayerView::position);
    if (players.empty()) {
        positions_.push_back(tuning::world.centre());
    }
    box_ = players.empty() ? Aabb::around(positions_.front(), {}) : box_of(players);
}

float Listeners::distance_to(Vec2 position) const {
    const auto from = [position](Vec2 listener) { return distance(listener, position); };
    return from(std::ranges::min(positions_, {}, from));
}

float Listeners::pan_of(Vec2 position) const {
    // The pan at the screen's edge. Less than 1, because sound in only one ear is tiring in headphones.
    constexpr float max_pan = 0.8F;
    // About how much ground the screen shows beyond the outermost players, once they have parted.
    constexpr float margin = 300;
    const float half_width = std::max(tuning::standard_view.x / 2, (box_.max.x - box_.min.x) / 2 + margin);
    return max_pan * std::clamp((position.x - box_.centre().x) / half_width, -1.0F, 1.0F);
}

} // namespace buckshot::audio
