#include "common/game/modes/snake_tail.hpp"

#include <array>

namespace buckshot {
namespace {

/// The trail keeps this many points beyond the tail, so that a new piece has a position immediately.
constexpr std::size_t spare_points = 2;
/// How far each trail point is pushed, from just before the bitten piece to just after it.
constexpr std::array tail_dent{5.0F, 12.0F, 12.0F, 5.0F};

} // namespace

void SnakeTail::follow(Vec2 head, int length) {
    const auto wanted = static_cast<std::size_t>(length);
    head_ = head;
    if (trail_.empty()) {
        lay_out(head, {1, 0}, wanted);
    }
    while (distance(head, trail_.front()) >= spacing) {
        trail_.insert(trail_.begin(), trail_.front() + normalized(head - trail_.front()) * spacing);
    }
    trail_.resize(std::min(trail_.size(), wanted + 1 + spare_points));
    place_pieces(std::min(wanted, trail_.size() - 1));
}

std::optional<Vec2> SnakeTail::push_aside() {
    for (std::size_t i = neck; i < pieces_.size(); ++i) {
        if (distance(pieces_[i], head_) < touch_distance) {
            const Vec2 normal = head_ != pieces_[i] ? normalized(head_ - pieces_[i]) : Vec2{1, 0};
            for (std::size_t k = 0; k < tail_dent.size() && i - 1 + k < trail_.size(); ++k) {
                trail_[i - 1 + k] -= normal * tail_dent[k];
            }
            place_pieces(pieces_.size());
            return normal;
        }
    }
    return std::nullopt;
}

void SnakeTail::lay_out(Vec2 head, Vec2 heading, std::size_t length) {
    for (std::size_t i = 0; i <= length; ++i) {
        trail_.push_back(head - heading * (spacing * static_cast<float>(i)));
    }
}

void SnakeTail::place_pieces(std::size_t length) {
    const float fraction = distance(head_, trail_.front()) / spacing;
    pieces_.resize(length);
    for (std::size_t i = 0; i < length; ++i) {
        pieces_[i] = lerp(trail_[i + 1], trail_[i], fraction);
    }
}

} // namespace buckshot
