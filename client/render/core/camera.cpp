#include "client/render/core/camera.hpp"

namespace buckshot::render {

Camera::Camera(Point screen_size, float scale, Vec2 corner)
    : screen_size_(screen_size),
      scale_(scale),
      corner_(rounded(corner)),
      rounding_(corner - to_vec(corner_)) {}

Camera Camera::rescaled(float scale) const {
    const float factor = scale / scale_;
    return {rounded(to_vec(screen_size_) * factor), scale, (to_vec(corner_) + rounding_) * factor};
}

Vec2 Camera::to_world(Vec2 screen) const {
    return (screen + to_vec(corner_)) / pixels_per_unit();
}

Vec2 Camera::to_screen(Vec2 world) const {
    return world * pixels_per_unit() - to_vec(corner_);
}

Point Camera::nearest_pixel(Vec2 world) const {
    return rounded(world * pixels_per_unit() - rounding_) - corner_;
}

Point Camera::to_canvas(Vec2 world, const Canvas& canvas) const {
    return rounded(to_vec(nearest_pixel(world)) / canvas.pixel_size());
}

Rect Camera::pixel_area() const {
    const Vec2 first = to_vec(corner_) / scale_;
    const Vec2 size = to_vec(screen_size_) / scale_;
    return {static_cast<int>(std::floor(first.x)), static_cast<int>(std::floor(first.y)),
            static_cast<int>(std::ceil(size.x)) + 1, static_cast<int>(std::ceil(size.y)) + 1};
}

Point Camera::pixel_to_screen(Point art) const {
    const auto scale = static_cast<int>(scale_);
    return Point{art.x * scale, art.y * scale} - corner_;
}

Point Camera::place_of(const PlayerView& player) const {
    return player.velocity == Vec2{} ? pixel_to_screen(world_to_pixel(player.position))
                                     : nearest_pixel(player.position);
}

} // namespace buckshot::render
