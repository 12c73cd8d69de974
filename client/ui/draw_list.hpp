#pragma once

#include "client/gfx/icons.hpp"
#include "client/gfx/texture_blitter.hpp"
#include "client/overlay/layout.hpp"
#include "client/ui/theme.hpp"

#include <array>
#include <span>
#include <variant>

namespace buckshot::ui {

enum class Picture : std::uint8_t { logo, narrow_logo, spider, web, count };

/// The font, icons and textures that menus are drawn with.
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
    bool shortened = false; ///< Whether it was cut short to fit.
};

struct Shape {
    Rect rect;
    std::variant<Color, Text, Picture, gfx::Icon, const gfx::Bitmap*> content;
    std::optional<Rect> clip; ///< Only the part inside this is painted.
};

/// One frame of the UI, recorded as shapes. Recording lets a panel be sized after its contents are known, and
/// lets tests run and inspect a frame without painting it.
class DrawList {
public:
    explicit DrawList(const UiAssets& assets) : assets_(&assets) {}

    void fill(Rect rect, Color color);
    /// A rectangle without its corner pixels.
    void rounded_rect(Rect rect, Color color);
    /// A border just inside `rect`, without its corners.
    void outline(Rect rect, Color color, int thickness = 1);
    /// Adds one line of text, centred vertically in `box` and shortened if it is too wide.
    /// Returns the rectangle that the text occupies.
    Rect text(Rect box, std::string_view text, const TextStyle& style = {});
    /// Like `text`, but wraps a text that is too wide between its words, if `box` is tall enough for the
    /// lines.
    void wrapped_text(Rect box, std::string_view text, const TextStyle& style = {});
    void picture(Point at, Picture picture);
    void icon(Point at, gfx::Icon icon, int size = 1);
    /// Adds a small sprite with its origin at `at`, as a fill for each run of one colour.
    void sprite(Point at, const gfx::Bitmap& sprite, float opacity = 1, int size = 1);
    /// Adds `bitmap`, opaque, at `bitmap.area()`. It is not copied, so it must live until `paint`.
    void bitmap(const gfx::Bitmap& bitmap) { shapes_.emplace_back(bitmap.area(), &bitmap); }

    [[nodiscard]] std::span<const Shape> shapes() const { return shapes_; }
    void clear();
    /// Moves every shape from index `first` on down by `dy` pixels.
    void shift(std::size_t first, int dy);
    /// Moves the shapes from index `first` up to `last` down by `dy` pixels, and confines them to `clip`.
    void place(std::size_t first, std::size_t last, int dy, std::optional<Rect> clip);
    /// Multiplies the opacity of the broad fills, so that what is behind shows through. Text, lines and key
    /// caps stay as they are.
    void fade_fills(float opacity);
    /// Reorders the list so that the shapes from index `first` on are painted just before shape `behind`.
    void move_behind(std::size_t first, std::size_t behind);

    /// Makes the shapes from index `first` on into one overlay. It has no effect unless `set_over_fight` is
    /// called.
    void group_as_overlay(std::size_t first, overlay::Kind kind, int index = 0, float opacity = 1);
    /// Says that the fight goes on under this frame, so that the overlays' layout places and paints the
    /// groups.
    void set_over_fight() { over_fight_ = true; }

    /// Hands the overlays to `layout`.
    void add_overlays(overlay::Layout& layout, gfx::Canvas& canvas) const;
    /// Keeps `layout`'s overlays clear of the other shapes.
    void reserve_shapes(overlay::Layout& layout, const gfx::Canvas& canvas) const;
    /// Paints those other shapes, where they were added.
    void paint(gfx::Canvas& canvas) const;

private:
    struct Group {
        overlay::Kind kind = overlay::Kind::counter;
        int index = 0;
        std::size_t first = 0;
        std::size_t count = 0;
        float opacity = 1;
    };

    [[nodiscard]] std::span<const Group> overlays() const {
        return over_fight_ ? groups_ : std::span<const Group>{};
    }
    /// The runs of shapes between the overlays.
    [[nodiscard]] std::vector<std::span<const Shape>> other_shapes() const;
    void paint(gfx::Canvas& canvas, std::span<const Shape> shapes, Point offset) const;

    const UiAssets* assets_;
    std::vector<Shape> shapes_;
    std::vector<Group> groups_;
    bool over_fight_ = false;
};

} // namespace buckshot::ui
