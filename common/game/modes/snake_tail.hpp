#pragma once

#include "common/math/vec2.hpp"

#include <optional>
#include <vector>

namespace buckshot {

/// A snake's tail, which lies along the path of its head. It is derived from the head's positions
/// alone, so the server, each client and each bot compute their own copy and it is never sent.
class SnakeTail {
public:
    static constexpr float spacing = 18;
    /// The head touches a piece within this distance.
    static constexpr float touch_distance = 20;
    /// How many pieces lie too close behind the head to be bitten.
    static constexpr std::size_t neck = 2;

    SnakeTail() = default;
    /// For a snake whose earlier path is unknown. Starts with only the neck; the rest appears as it moves.
    SnakeTail(Vec2 head, Vec2 heading) { lay_out(head, heading, neck); }

    /// Updates the tail for the head's current position. An empty tail is first laid out to the west.
    void follow(Vec2 head, int length);
    /// If the head touches a piece beyond the neck, pushes that part of the tail aside, and returns
    /// the unit vector from the piece to the head.
    std::optional<Vec2> push_aside();

    /// The position of each piece, from the head back.
    [[nodiscard]] const std::vector<Vec2>& pieces() const { return pieces_; }
    void hash(auto& hasher) const { hasher(head_, trail_, pieces_); }
    bool operator==(const SnakeTail&) const = default;

private:
    void lay_out(Vec2 head, Vec2 heading, std::size_t length);
    void place_pieces(std::size_t length);

    Vec2 head_;
    std::vector<Vec2> trail_; ///< Past head positions, `spacing` apart, newest first.
    std::vector<Vec2> pieces_;
};

} // namespace buckshot
