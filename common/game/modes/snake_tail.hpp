#pragma once

#include "common/math/vec2.hpp"

#include <optional>
#include <vector>

namespace buckshot {

/// A snake's tail, which lies along the way that its head went. It follows from the head's places
/// alone, so the server, each screen and a bot all keep their own, and none is ever sent.
class SnakeTail {
public:
    static constexpr float spacing = 18;
    /// The head touches a piece that is this near.
    static constexpr float touching = 20;
    /// How many pieces lie too close behind the head to be bitten.
    static constexpr std::size_t neck = 2;

    SnakeTail() = default;
    /// For a snake whose past is not known: only its neck, from which the rest unrolls as it goes.
    SnakeTail(Vec2 head, Vec2 heading) { lay_out(head, heading, neck); }

    /// Moves on to where the head is now. A tail that lies nowhere yet is laid out to the west.
    void follow(Vec2 head, int length);
    /// If the head touches a piece beyond the neck, pushes that part of the tail aside, and returns
    /// the unit vector from the piece to the head.
    std::optional<Vec2> push_aside();

    /// From the head back.
    [[nodiscard]] const std::vector<Vec2>& pieces() const { return pieces_; }
    void hash(auto& hasher) const { hasher(head_, trail_, pieces_); }
    bool operator==(const SnakeTail&) const = default;

private:
    void lay_out(Vec2 head, Vec2 heading, std::size_t length);
    void place_pieces(std::size_t length);

    Vec2 head_;
    std::vector<Vec2> trail_; ///< The head's places at every `spacing`, the newest first.
    std::vector<Vec2> pieces_;
};

} // namespace buckshot
