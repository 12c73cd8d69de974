#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace buckshot::gfx {

/// A picture of some text in one colour: how opaque each pixel is.
class Ink {
public:
    static constexpr std::uint8_t solid = 255;

    /// A blank picture.
    Ink(int width, int height)
        : width_(width),
          height_(height),
          pixels_(static_cast<std::size_t>(width) * static_cast<std::size_t>(height)) {}

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }

    /// Everything outside the picture is blank.
    [[nodiscard]] std::uint8_t at(int x, int y) const { return contains(x, y) ? pixels_[index(x, y)] : 0; }

    /// Makes a pixel at least this opaque. A pixel outside the picture is ignored.
    void add(int x, int y, std::uint8_t opacity) {
        if (opacity > at(x, y) && contains(x, y)) {
            pixels_[index(x, y)] = opacity;
        }
    }

    /// Adds all of `other`, with its top left corner at (`left`, `top`).
    void add(int left, int top, const Ink& other) {
        for (int y = 0; y < other.height(); ++y) {
            for (int x = 0; x < other.width(); ++x) {
                add(left + x, top + y, other.at(x, y));
            }
        }
    }

    bool operator==(const Ink&) const = default;

private:
    [[nodiscard]] bool contains(int x, int y) const { return x >= 0 && x < width_ && y >= 0 && y < height_; }
    [[nodiscard]] std::size_t index(int x, int y) const {
        const int offset = y * width_ + x;
        return static_cast<std::size_t>(offset);
    }

    int width_;
    int height_;
    std::vector<std::uint8_t> pixels_;
};

} // namespace buckshot::gfx
