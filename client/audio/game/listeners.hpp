#pragma once

#include "client/view/view.hpp"

namespace buckshot::audio {

/// Where a frame is heard from: the place of each player whom the screen follows.
class Listeners {
public:
    /// With nobody to follow, the listener is at the world's centre, as the camera is.
    explicit Listeners(const View& view);

    /// The distance to the nearest listener.
    [[nodiscard]] float distance_to(Vec2 position) const;
    /// From -1 (left) to 1, by where the position lies across the screen that the listeners share.
    [[nodiscard]] float pan_of(Vec2 position) const;
    /// The pan of a sound that a local player makes at `position`. It is central for one who is alone.
    [[nodiscard]] float own_pan_of(Vec2 position) const { return shared_ ? pan_of(position) : 0; }

private:
    std::vector<Vec2> positions_;
    Aabb box_;
    bool shared_;
};

} // namespace buckshot::audio
