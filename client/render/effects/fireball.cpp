// A fireball is a disc whose edge, heat and shading are all disturbed by one repeating pattern of lumps.

#include "client/render/effects/fireball.hpp"

#include "client/gfx/animation.hpp"

namespace buckshot::render {
namespace {
namespace fireballs {

constexpr int pattern_side = 128;
/// The pattern's pixels from a fireball's centre to its edge.
constexpr float pattern_reach = 68;

/// The squared distance, in cells, to the nearest of points that lie one in each of `cells` by `cells`
/// squares.
float distance_to_lump(Point at, int cells) {
    const Vec2 place = to_vec(at) * (static_cast<float>(cells) / pattern_side);
    float nearest = 1;
    for (int y = static_cast<int>(place.y) - 1; y <= static_cast<int>(place.y) + 1; ++y) {
        for (int x = static_cast<int>(place.x) - 1; x <= static_cast<int>(place.x) + 1; ++x) {
            Random random{
                mix(static_cast<Seed>((x + cells) % cells), static_cast<Seed>((y + cells) % cells))};
            const Vec2 lump = to_vec({x, y}) + Vec2{random.next_float(), random.next_float()};
            nearest = std::min(nearest, length_squared(lump - place));
        }
    }
    return nearest;
}

/// Heights from -0.45 in a crease to 0.32 on top of a lump, row by row.
const std::vector<float>& lumps() {
    static const std::vector<float> heights = [] {
        std::vector<float> made;
        for (int y = 0; y < pattern_side; ++y) {
            for (int x = 0; x < pattern_side; ++x) {
                made.push_back(std::max(0.32F - 1.15F * distance_to_lump({x, y}, 4) -
                                            0.45F * distance_to_lump({x, y}, 9),
                                        -0.45F));
            }
        }
        return made;
    }();
    return heights;
}

/// The colour of a pixel that is `inward` from the edge (0) toward the centre (1). `slope` is positive where
/// the lump there faces the light.
Color color_at(const Fireball& ball, float age, float inward, float height, float slope) {
    constexpr std::array least_heat{0.5F, 0.2F, 0.05F, -0.04F};
    constexpr float thin = 0.04F;
    const float body = inward + 0.36F * height;
    const float thickness =
        std::min(body, 0.35F + 0.6F * height + 0.1F * inward) - std::max(age - 0.3F, 0.0F);
    if (thickness <= 0) {
        return {.a = 0};
    }
    const float heat = body + 0.12F + (height - 2.3F) * age;
    for (std::size_t i = 0; i < least_heat.size(); ++i) {
        if (heat > least_heat[i]) {
            return ball.fire[i];
        }
    }
    if (thickness > thin && slope > 0.03F) {
        return ball.smoke[0];
    }
    return ball.smoke[thickness > thin && height > -0.08F ? 1 : 2];
}

} // namespace fireballs
} // namespace

void Fireball::draw(Bitmap& target, float age) const {
    using namespace fireballs;
    constexpr float swelling_part = 0.16F;
    constexpr float farthest_lump = 1.12F;
    const float swell = 0.3F + 0.42F * ease_out(std::min(age / swelling_part, 1.0F)) + 0.14F * age;
    const float reach = std::max(radius * swell / units_per_pixel, 1.0F);
    const Point middle = world_to_pixel(centre - Vec2{0, 0.22F * radius * age * age});
    const Rect area = intersection(square(middle, round_to_int(reach * farthest_lump)), target.area());

    Fireball faded = *this;
    for (Color& color : faded.smoke) {
        color = color.faded(quantize(1.4F * (1 - age), 6));
    }
    Random random{seed};
    // The pattern drifts upward. The offset also keeps its coordinates positive.
    const Vec2 offset = Vec2{random.range(2, 3), random.range(2, 3) + 0.22F * age} * pattern_side;
    const std::vector<float>& heights = lumps();
    const auto height_at = [&heights](Vec2 at) {
        return heights[static_cast<unsigned>(at.y) % pattern_side * pattern_side +
                       static_cast<unsigned>(at.x) % pattern_side];
    };
    for (int y = area.y; y < area.bottom(); ++y) {
        // Pixels of one colour in a row are blended together.
        Color run{.a = 0};
        int run_start = area.x;
        for (int x = area.x; x < area.right(); ++x) {
            const Vec2 place = to_vec(Point{x, y} - middle) * (1 / reach);
            const Vec2 at = offset + place * pattern_reach;
            const float height = height_at(at);
            const Color color =
                color_at(faded, age, 1 - length(place), height, height - height_at(at - Vec2{4, 6}));
            if (color != run) {
                target.blend({run_start, y, x - run_start, 1}, run);
                run = color;
                run_start = x;
            }
        }
        target.blend({run_start, y, area.right() - run_start, 1}, run);
    }
}

} // namespace buckshot::render
