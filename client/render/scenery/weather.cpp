#include "client/render/scenery/weather.hpp"

#include "client/render/scenery/fireflies.hpp"

namespace buckshot::render {
namespace {

constexpr Point bank_radii{130, 30};

/// An infinite scrolling grid, with one item at a random position in each cell.
struct ParallaxGrid {
    Point cell;
    float parallax = 1; ///< The scroll rate, as a multiple of the floor's.
    Vec2 velocity;      ///< In art pixels per second.
    int extent = 0;     ///< How far an item extends from its position.
    Seed seed = 0;

    /// Calls `draw(position, random)` for each item that may be visible on `target`.
    template <typename Draw>
    void for_each(const Bitmap& target, RenderTime now, Draw draw) const {
        const Point middle = target.picture().centre();
        const auto scroll = [&](int centre, float speed) {
            return static_cast<int>(std::floor(static_cast<double>(speed) * now.count() -
                                               static_cast<double>(parallax - 1) * centre));
        };
        const auto cell_of = [](int at, int side) { return at / side - (at % side < 0 ? 1 : 0); };
        const Point origin{scroll(middle.x, velocity.x), scroll(middle.y, velocity.y)};
        const Rect near = translated(target.area().expanded(extent), Point{} - origin);
        for (int y = cell_of(near.y, cell.y); y * cell.y < near.bottom(); ++y) {
            for (int x = cell_of(near.x, cell.x); x * cell.x < near.right(); ++x) {
                Random random{mix(mix(seed, static_cast<Seed>(x)), static_cast<Seed>(y))};
                const Point within{random.next_int(cell.x), random.next_int(cell.y)};
                draw(origin + Point{x * cell.x, y * cell.y} + within, random);
            }
        }
    }
};

/// Makes a fog bank out of long flat ellipses, each with a dithered edge.
Bitmap make_bank(Color color, Random& random) {
    constexpr int wisps = 7;
    color.a = 255;
    Bitmap bank({-bank_radii.x, -bank_radii.y, 2 * bank_radii.x, 2 * bank_radii.y});
    for (int i = 0; i < wisps; ++i) {
        const Point radii{40 + random.next_int(40), 7 + random.next_int(8)};
        const Point space = bank_radii - radii;
        const Point centre{random.next_int(2 * space.x) - space.x, random.next_int(2 * space.y) - space.y};
        bank.draw_dithered(make_ellipse({}, radii, color), centre, 0.5F);
        bank.draw(make_ellipse({}, radii - Point{12, 3}, color), centre);
    }
    return bank;
}

/// The opacity of a canopy branch at `at`, which falls as a player or entity comes under it.
float canopy_opacity(const View& view, Point at) {
    constexpr float min_opacity = 0.35F;
    constexpr float inner_radius = 110;
    constexpr float outer_radius = 170;
    const Vec2 position = to_vec(at) * units_per_pixel;
    float dist = outer_radius;
    for (const EntityView& entity : view.entities) {
        dist = std::min(dist, distance(entity.position, position));
    }
    for (const PlayerView& player : view.players) {
        dist = std::min(dist, distance(player.position, position));
    }
    return std::lerp(min_opacity, 1.0F, quantize((dist - inner_radius) / (outer_radius - inner_radius), 6));
}

} // namespace

Weather::Weather(const Biome& biome) : def_(biome.weather) {
    constexpr int bank_shapes = 6;
    Random random{1};
    for (int i = 0; i < bank_shapes && def_.fog.a > 0; ++i) {
        fog_banks_.push_back(make_bank(def_.fog, random));
    }
    if (def_.canopy) {
        canopy_art_.emplace(biome.sheet("canopy"), 1);
    }
}

void Weather::draw_low(Bitmap& target, RenderTime now, float strength) const {
    if (!fog_banks_.empty()) {
        draw_fog(target, now, strength);
    }
    if (def_.shafts.a > 0) {
        draw_shafts(target, now, strength);
    }
}

void Weather::draw_high(Bitmap& target, const RenderContext& context, float strength) const {
    if (def_.fireflies && strength >= 0.5F) {
        draw_fireflies(target, context.now);
    }
    if (def_.flakes.in_view > 0) {
        draw_flakes(target, context.now, strength);
    }
    if (canopy_art_) {
        draw_canopy(target, context, strength);
    }
}

void Weather::draw_fog(Bitmap& target, RenderTime now, float strength) const {
    constexpr std::array grids{ParallaxGrid{{260, 130}, 1, {5, 0}, bank_radii.x, 1},
                               ParallaxGrid{{320, 150}, 1.12F, {11, 0}, bank_radii.x, 2}};
    const float opacity = strength * static_cast<float>(def_.fog.a) / 255;
    for (const ParallaxGrid& grid : grids) {
        grid.for_each(target, now, [&](Point at, Random& random) {
            target.draw_faded(fog_banks_[random.next_int(fog_banks_.size())], at, opacity);
        });
    }
}

void Weather::draw_shafts(Bitmap& target, RenderTime now, float strength) const {
    constexpr int half_length = 110;
    constexpr ParallaxGrid grid{{230, 260}, 1.08F, {}, half_length, 3};
    constexpr int step = 2; // Rows down for each pixel across.
    grid.for_each(target, now, [&](Point at, Random& random) {
        const int width = 14 + random.next_int(22);
        const float glow = strength * (0.75F + 0.25F * oscillate(now, 7s, random.next_float()));
        for (int y = -half_length; y < half_length; y += step) {
            const float along = static_cast<float>(y + half_length) / (2 * half_length);
            const Color light = def_.shafts.faded(glow * quantize(arc(along), 5));
            const Point left = at + Point{y / step, y};
            target.blend({left.x, left.y, width, step}, light);
            target.blend({left.x + width / 4, left.y, width / 2, step}, light);
            target.blend({left.x + width + 6, left.y, width / 4, step}, light);
        }
    });
}

void Weather::draw_flakes(Bitmap& target, RenderTime now, float strength) const {
    const Flakes& flakes = def_.flakes;
    const Point view = world_to_pixel(tuning::standard_view);
    const int cell_area = 2 * view.x * view.y / flakes.in_view; // The flakes are split between two layers.
    const int side = round_to_int(std::sqrt(static_cast<float>(cell_area)));
    constexpr int sway = 7;
    for (const std::size_t layer : {0U, 1U}) {
        const float parallax = layer == 0 ? 1.3F : 1.15F;
        const ParallaxGrid grid{{side, side}, parallax, flakes.velocity * parallax, 2 * sway, 4 + layer};
        const Color color = flakes.colors[layer].faded(0.8F * strength);
        grid.for_each(target, now, [&](Point at, Random& random) {
            const float lean = oscillate(now, 2s * random.range(1, 1.8F), random.next_float());
            at.x += round_to_int(sway * lean);
            // At each end of its swing a flake turns edge-on, so it is narrower.
            const int width = std::abs(lean) > 0.8F ? std::max(1, flakes.size.x - 1) : flakes.size.x;
            for (int row = 0; row < flakes.size.y; ++row) {
                target.blend({at.x + (lean > 0 ? row : -row), at.y + row, width, 1}, color);
            }
        });
    }
}

void Weather::draw_canopy(Bitmap& target, const RenderContext& context, float strength) const {
    constexpr ParallaxGrid grid{{190, 150}, 1.45F, {}, 72, 6};
    // `clear` and `dense` are fractions of the distance from the frame's centre to its sides.
    constexpr float clear = 0.92F;
    constexpr float dense = 1.08F;
    constexpr float most_opaque = 0.88F;
    const Rect area = target.picture();
    grid.for_each(target, context.now, [&](Point at, Random& random) {
        const Vec2 offset = to_vec(at - area.centre()) * 2;
        const float out =
            length({offset.x / static_cast<float>(area.w), offset.y / static_cast<float>(area.h)});
        const float opacity = strength * most_opaque * quantize((out - clear) / (dense - clear), 8);
        if (opacity > 0) {
            const Point sway{round_to_int(2 * oscillate(context.now, 4300ms, random.next_float())), 0};
            target.draw_faded(canopy_art_->cell(0, static_cast<std::size_t>(random.next())), at + sway,
                              opacity * canopy_opacity(context.view, at));
        }
    });
}

} // namespace buckshot::render
