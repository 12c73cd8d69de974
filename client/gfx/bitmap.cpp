#include "client/gfx/bitmap.hpp"

#include <array>

namespace buckshot::gfx {
namespace {

/// Weights are in 256ths, so that two channels can be multiplied at once.
constexpr Pixel full_weight = 256;

Pixel to_weight(float fraction) {
    return static_cast<Pixel>(std::clamp(fraction, 0.0F, 1.0F) * full_weight);
}

Pixel weight_of(Color color) {
    return Pixel{color.a} + (Pixel{color.a} >> 7U);
}

Pixel mixed(Pixel under, Pixel over, Pixel weight) {
    constexpr Pixel even = 0x00FF00FF;
    const Pixel rest = full_weight - weight;
    const Pixel red_blue = (under & even) * rest + (over & even) * weight;
    const Pixel alpha_green = (under >> 8U & even) * rest + (over >> 8U & even) * weight;
    return (red_blue >> 8U & even) | (alpha_green & ~even);
}

/// Returns `over` if `source` is opaque, otherwise `under`. Branchless, so that the calling loops vectorise.
Pixel where_opaque(Pixel source, Pixel over, Pixel under) {
    const Pixel mask = 0U - (source >> 31U);
    return (over & mask) | (under & ~mask);
}

template <typename Change>
void change_pixels(Bitmap& bitmap, Rect rect, Change change) {
    const Rect clipped = intersection(rect, bitmap.area());
    for (int y = clipped.y; y < clipped.bottom() && clipped.w > 0; ++y) {
        for (Pixel& pixel : std::span(&bitmap.at({clipped.x, y}), static_cast<std::size_t>(clipped.w))) {
            pixel = change(pixel);
        }
    }
}

/// Sets each pixel that `sprite` covers within `clip` to `combine(under, source, position)`.
template <typename Combine>
void combine_pixels(Bitmap& bitmap, Rect clip, const Bitmap& sprite, Point at, Combine combine) {
    const Rect clipped = intersection(translated(sprite.area(), at), clip);
    for (int y = clipped.y; y < clipped.bottom() && clipped.w > 0; ++y) {
        Pixel* __restrict under = &bitmap.at({clipped.x, y});
        const Pixel* __restrict source = &sprite.at(Point{clipped.x, y} - at);
        for (int x = 0; x < clipped.w; ++x) {
            under[x] = combine(under[x], source[x], Point{clipped.x + x, y});
        }
    }
}

Rect ellipse_row(Point centre, Point radii, int row) {
    const int half = ellipse_half_width(radii, row);
    return {centre.x - half, centre.y + row, 2 * half, 1};
}

} // namespace

int ellipse_half_width(Point radii, int row) {
    const float height = (static_cast<float>(row) + 0.5F) / static_cast<float>(radii.y);
    return round_to_int(static_cast<float>(radii.x) * std::sqrt(std::max(0.0F, 1 - height * height)));
}

Bitmap make_ellipse(Point centre, Point radii, Color color) {
    Bitmap ellipse({centre.x - radii.x, centre.y - radii.y, 2 * radii.x, 2 * radii.y});
    for (int row = -radii.y; row < radii.y; ++row) {
        ellipse.fill(ellipse_row(centre, radii, row), color);
    }
    return ellipse;
}

void Bitmap::set_area(Rect area, Rect picture) {
    area_ = area;
    picture_ = picture;
    pixels_.resize(static_cast<std::size_t>(area.w) * static_cast<std::size_t>(area.h));
}

Rect Bitmap::used_area() const {
    const auto is_used = [](Pixel pixel) { return (pixel & alpha_bits) != 0; };
    Rect used;
    for (int y = area_.y; y < area_.bottom() && area_.w > 0; ++y) {
        const std::span row(&at({area_.x, y}), static_cast<std::size_t>(area_.w));
        if (const auto first = std::ranges::find_if(row, is_used); first != row.end()) {
            const auto end = std::find_if(row.rbegin(), row.rend(), is_used).base();
            used = bounding_box(
                used, {area_.x + static_cast<int>(first - row.begin()), y, static_cast<int>(end - first), 1});
        }
    }
    return used;
}

void Bitmap::fill(Rect rect, Color color) {
    change_pixels(*this, rect, [pixel = to_pixel(color)](Pixel) { return pixel; });
}

void Bitmap::blend(Rect rect, Color color) {
    if (color.a == 0) {
        return;
    }
    change_pixels(*this, rect, [over = to_pixel(color), weight = weight_of(color)](Pixel under) {
        return (under & alpha_bits) | (mixed(under, over, weight) & ~alpha_bits);
    });
}

void Bitmap::blend_ellipse(Point centre, Point radii, Color color) {
    for (int row = -radii.y; row < radii.y; ++row) {
        blend(ellipse_row(centre, radii, row), color);
    }
}

void Bitmap::light(Rect rect, Color color) {
    change_pixels(*this, rect, [color](Pixel under) {
        const auto channel = [under](unsigned shift, Pixel light) {
            constexpr Pixel max_level = 255;
            const Pixel level = under >> shift & max_level;
            return std::min(max_level, level + light + (level * light >> 7U)) << shift;
        };
        return (under & alpha_bits) | channel(16, color.r) | channel(8, color.g) | channel(0, color.b);
    });
}

void Bitmap::light_ellipse(Point centre, Point radii, Color color) {
    for (int row = -radii.y; row < radii.y; ++row) {
        light(ellipse_row(centre, radii, row), color);
    }
}

void Bitmap::clear_alpha(Rect rect) {
    change_pixels(*this, rect, [](Pixel pixel) { return pixel & ~alpha_bits; });
}

void Bitmap::copy(const Bitmap& source) {
    combine_pixels(*this, area_, source, {}, [](Pixel, Pixel pixel, Point) { return pixel; });
}

void Bitmap::draw(const Bitmap& sprite, Point at) {
    draw_above(sprite, at, area_.bottom());
}

void Bitmap::draw_above(const Bitmap& sprite, Point at, int horizon) {
    const Rect clip{area_.x, area_.y, area_.w, std::min(area_.h, horizon - area_.y)};
    combine_pixels(*this, clip, sprite, at,
                   [](Pixel under, Pixel source, Point) { return where_opaque(source, source, under); });
}

void Bitmap::draw_masked(const Bitmap& sprite, Point at, Color masked) {
    combine_pixels(*this, area_, sprite, at, [kept = to_pixel(masked)](Pixel under, Pixel source, Point) {
        return where_opaque(source, (under | alpha_bits) == kept ? kept : source, under);
    });
}

void Bitmap::draw_dithered(const Bitmap& sprite, Point at, float fraction) {
    static constexpr std::array bayer{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    const int kept = round_to_int(fraction * bayer.size());
    combine_pixels(*this, area_, sprite, at, [kept](Pixel under, Pixel source, Point point) {
        const int cell = (point.y & 3) * 4 + (point.x & 3);
        return bayer[static_cast<std::size_t>(cell)] < kept ? where_opaque(source, source, under) : under;
    });
}

void Bitmap::draw_faded(const Bitmap& sprite, Point at, float opacity) {
    combine_pixels(*this, area_, sprite, at, [weight = to_weight(opacity)](Pixel under, Pixel source, Point) {
        return where_opaque(source, mixed(under, source, weight), under);
    });
}

void Bitmap::draw_tinted(const Bitmap& sprite, Point at, Color tint) {
    const Pixel over = to_pixel(tint) | alpha_bits;
    combine_pixels(*this, area_, sprite, at,
                   [over, weight = weight_of(tint)](Pixel under, Pixel source, Point) {
                       return where_opaque(source, mixed(source, over, weight), under);
                   });
}

} // namespace buckshot::gfx
