#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

struct SDL_Renderer;
struct SDL_Surface; // NOLINT(readability-identifier-naming): SDL names it.
struct SDL_Texture;

namespace buckshot::gfx {

inline constexpr float units_per_pixel = 2;

struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    /// From 0xRRGGBB.
    static constexpr Color hex(std::uint32_t rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
                static_cast<std::uint8_t>(rgb)};
    }
    /// This colour with its opacity multiplied by `fraction`, 0 to 1.
    [[nodiscard]] constexpr Color faded(float fraction) const {
        return {r, g, b, static_cast<std::uint8_t>(static_cast<float>(a) * std::clamp(fraction, 0.0F, 1.0F))};
    }
    constexpr bool operator==(const Color&) const = default;
};

inline constexpr Color white = Color::hex(0xFFFFFF);

/// A position or size in art pixels, unless its name says otherwise.
struct Point {
    int x = 0;
    int y = 0;

    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    constexpr bool operator==(const Point&) const = default;
};

struct Rect {
    int x = 0;
    int y = 0;
    int w = 0;
    int h = 0;

    [[nodiscard]] constexpr int right() const { return x + w; }
    [[nodiscard]] constexpr int bottom() const { return y + h; }
    [[nodiscard]] constexpr Point centre() const { return {x + w / 2, y + h / 2}; }
    [[nodiscard]] constexpr Rect expanded(int by) const { return {x - by, y - by, w + 2 * by, h + 2 * by}; }
    [[nodiscard]] constexpr bool contains(Point p) const {
        return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
    }
    constexpr bool operator==(const Rect&) const = default;
};

constexpr bool overlap(Rect a, Rect b) {
    return std::max(a.x, b.x) < std::min(a.right(), b.right()) &&
           std::max(a.y, b.y) < std::min(a.bottom(), b.bottom());
}

/// The smallest rectangle that contains both. An empty rectangle adds nothing.
constexpr Rect bounding_box(Rect a, Rect b) {
    if (a.w <= 0 || a.h <= 0 || b.w <= 0 || b.h <= 0) {
        return a.w > 0 && a.h > 0 ? a : b;
    }
    const Point corner{std::min(a.x, b.x), std::min(a.y, b.y)};
    return {corner.x, corner.y, std::max(a.right(), b.right()) - corner.x,
            std::max(a.bottom(), b.bottom()) - corner.y};
}

struct SdlDeleter {
    void operator()(SDL_Renderer* renderer) const;
    void operator()(SDL_Surface* surface) const;
    void operator()(SDL_Texture* texture) const;
};
using Renderer = std::unique_ptr<SDL_Renderer, SdlDeleter>;
using Surface = std::unique_ptr<SDL_Surface, SdlDeleter>;
/// Must not outlive the renderer that made it.
using Texture = std::unique_ptr<SDL_Texture, SdlDeleter>;

/// Creates a transparent ARGB8888 image. Every function here that creates an SDL object throws RuntimeError
/// if SDL fails.
Surface make_surface(Point size);
/// Loads a compiled-in XPM, such as "sprites/icon.xpm", as ARGB8888.
Surface load_xpm(std::string_view asset_path);
/// A software renderer that draws on `surface`, with no window or display.
Renderer make_software_renderer(SDL_Surface& surface);

/// The smallest canvas, in art pixels, for any window that is at least this large. It may be turned
/// upright.
inline constexpr Point smallest_canvas{480, 270};

/// Whether a canvas of this width is too narrow for layouts that were made for landscape.
constexpr bool is_narrow(int canvas_width) {
    return canvas_width < smallest_canvas.x;
}

/// A renderer's output as a grid of art pixels, from its top left corner. Direct calls on `renderer()`
/// are in screen pixels.
class Canvas {
public:
    explicit Canvas(SDL_Renderer& renderer);

    /// Covers the renderer's output as it is now, at the whole-number scale that suits it best.
    void fit();
    /// Covers `screen_size`. A `pixel_size` with a fraction makes some art pixels wider than others.
    void fit(Point screen_size, float pixel_size);

    [[nodiscard]] SDL_Renderer* renderer() const { return renderer_; }
    /// Screen pixels per art pixel.
    [[nodiscard]] float pixel_size() const { return pixel_size_; }
    /// `pixel_size`, rounded down. The world's canvas has no fraction to lose.
    [[nodiscard]] int scale() const { return static_cast<int>(pixel_size_); }
    [[nodiscard]] Point screen_size() const { return screen_size_; }
    /// In art pixels, rounded up, so the window's edge may cut the last row and column.
    [[nodiscard]] Point size() const;
    [[nodiscard]] Rect bounds() const { return {0, 0, size().x, size().y}; }
    /// The screen pixels that `rect` covers.
    [[nodiscard]] Rect to_screen(Rect rect) const;

    /// The texture is alpha-blended and scaled with nearest-neighbour filtering.
    [[nodiscard]] Texture make_texture(SDL_Surface& surface) const;

    /// Confines drawing to `area`, or lifts that limit.
    void set_clip(std::optional<Rect> area);
    void clear(Color color);
    void fill(Rect rect, Color color);
    void fill(std::span<const Rect> rects, Color color);
    /// Draws a border one pixel thick, just inside `rect`.
    void outline(Rect rect, Color color);
    void draw(const Texture& texture, Rect from, Rect to);

    /// Reads back the frame before it is presented, as ARGB8888 at screen resolution.
    [[nodiscard]] Surface capture() const;
    /// Writes the result of `capture()` as a PNG.
    void save_screenshot(const std::string& file) const;

    /// Fills shapes that are finer than the art. `rects` are measured from `origin`, in units of which
    /// `subdivisions` make an art pixel.
    void fill_fine(Point origin, std::span<const Rect> rects, int subdivisions, Color color);

private:
    SDL_Renderer* renderer_;
    Point screen_size_;
    float pixel_size_ = 1;
};

} // namespace buckshot::gfx
