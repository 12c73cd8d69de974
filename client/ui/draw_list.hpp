#pragma once

#include "client/gfx/icons.hpp"
#include "client/gfx/texture_blitter.hpp"
#include "client/ui/theme.hpp"

#include <array>
#include <span>
#include <variant>

namespace buckshot::ui {

enum class Picture : std::uint8_t { logo, spider, web, count };

/// What the menus are drawn with.
class UiAssets {
public:
    explicit UiAssets(gfx::Canvas& canvas);

    [[nodiscard]] const Font& font() const { return font_; }
    [[nodiscard]] const gfx::Icons& icons() const { return icons_; }
    [[nodiscard]] Point size(Picture picture) const { return sizes_[static_cast<std::size_t>(picture)]; }
    [[nodiscard]] const gfx::Texture& texture(Picture picture) const {
        return textures_[static_cast<std::size_t>(picture)];
    }
    [[nodiscard]] gfx::TextureBlitter& blitter() const { return *blitter_; }

private:
    static constexpr auto count = static_cast<std::size_t>(Picture::count);

    Font font_;
    gfx::Icons icons_;
    std::array<gfx::Texture, count> textures_;
    std::array<Point, count> sizes_;
    std::unique_ptr<gfx::TextureBlitter> blitter_;
};

struct Text {
    std::string text;
    TextStyle style;
};

struct Shape {
    Rect rect;
    std::variant<Color, Text, Picture, gfx::Icon, const gfx::Bitmap*> what;
};

/// A frame of the menus, kept as shapes. So a card can be sized after its contents are known, and a
/// frame can be stepped and read without being painted.
class DrawList {
public:
    explicit DrawList(const UiAssets& assets) : assets_(&assets) {}

    void fill(Rect rect, Color color);
    /// A rectangle without its corner pixels.
    void rounded_rect(Rect rect, Color color);
    /// The rim of a plate.
    void outline(Rect rect, Color color, int thickness = 1);
    /// One line, in the middle of `box` from top to bottom, and cut short if it is wider.
    /// Returns where it went.
    Rect text(Rect box, std::string_view text, const TextStyle& style = {});
    void picture(Point at, Picture picture);
    void icon(Point at, gfx::Icon icon, int size = 1);
    /// Opaque, on its own area. It must last until it has been painted.
    void bitmap(const gfx::Bitmap& bitmap) { shapes_.emplace_back(bitmap.area(), &bitmap); }

    [[nodiscard]] std::span<const Shape> shapes() const { return shapes_; }
    void clear() { shapes_.clear(); }
    /// Moves down every shape from `first` on.
    void shift(std::size_t first, int down);
    /// Puts the shapes from `first` on behind those from `behind` on.
    void send_back(std::size_t first, std::size_t behind);

    void paint(gfx::Canvas& canvas) const;

private:
    const UiAssets* assets_;
    std::vector<Shape> shapes_;
};

} // namespace buckshot::ui
