#include "client/render/scenery/weather.hpp"

#include "client/render/scenery/fireflies.hpp"

namespace buckshot::render {
namespace {

constexpr Point bank_radii{130, 30};

/// An endless sheet above the floor, with one thing somewhere in each of its cells.
struct Stratum {
    Point cell;
    float parallax = 1; ///< How fast it slides past, as a multiple of the floor's rate.
    Vec2 velocity;      ///< In art pixels a second.
    int extent = 0;     ///< Of a thing from its place.
    Seed seed = 0;

    /// Calls `draw(place, random)` for each thing that may show in `area`.
    template <typename Draw>
    void for_each(Rect area, RenderTime now, Draw draw) const {
        const auto slid = [&](int centre, float speed) {
            return static_cast<int>(std::floor(static_cast<double>(speed) * now.count() -
                                               static_cast<double>(parallax - 1) * centre));
        };
        const auto cell_of = [](int at, int side) { return at / side - (at % side < 0 ? 1 : 0); };
        const Point origin{slid(area.centre().x, velocity.x), slid(area.centre().y, velocity.y)};
        const Rect near = translated(area.expanded(extent), Point{} - origin);
        for (int y = cell_of(near.y, cell.y); y * cell.y < near.bottom(); ++y) {
            for (int x = cell_of(near.x, cell.x); x * cell.x < near.right(); ++x) {
                Random random{mix(mix(seed, static_cast<Seed>(x)), static_cast<Seed>(y))};
                const Point within{random.next_int(cell.x), random.next_int(cell.y)};
                draw(origin + Point{x * cell.x, y * cell.y} + within, random);
            }
        }
    }
};

/// Long flat wisps, each with a dithered fringe.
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

/// How much is left of a bough at `at`, which thins as anyone comes under it.
float solidity_over(const View& view, Point at) {
    constexpr float thinnest = 0.35F;
    constexpr float under = 110;
    constexpr float clear_of_it = 170;
    const Vec2 position = to_vec(at) * units_per_pixel;
    float dist = clear_of_it;
    for (const EntityView& entity : view.entities) {
        dist = std::min(dist, distance(entity.position, position));
    }
    for (const PlayerView& player : view.players) {
        dist = std::min(dist, distance(player.position, position));
    }
    return std::lerp(thinnest, 1.0F, quantize((dist - under) / (clear_of_it - under), 6));
}

} // namespace

Weather::Weather(const Biome& biome) : def_(biome.weather) {
    constexpr int bank_shapes = 6;
    Random random{1};
    for (int i = 0; i < bank_shapes && def_.fog.a > 0; ++i) {
        banks_.push_back(make_bank(def_.fog, random));
    }
    if (def_.canopy) {
        canopy_art_.emplace(biome.sheet("canopy"), 1);
    }
}

void Weather::draw_low(Bitmap& target, RenderTime now, float strength) const {
    if (!banks_.empty()) {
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
    constexpr std::array strata{Stratum{{260, 130}, 1, {5, 0}, bank_radii.x, 1},
                                Stratum{{320, 150}, 1.12F, {11, 0}, bank_radii.x, 2}};
    const float opacity = strength * static_cast<float>(def_.fog.a) / 255;
    for (const Stratum& stratum : strata) {
        stratum.for_each(target.area(), now, [&](Point at, Random& random) {
            target.draw_faded(banks_[random.next_int(banks_.size())], at, opacity);
        });
    }
}

void Weather::draw_shafts(Bitmap& target, RenderTime now, float strength) const {
    constexpr int half_length = 110;
    constexpr Stratum stratum{{230, 260}, 1.08F, {}, half_length, 3};
    constexpr int step = 2; // Rows down for each pixel across.
    stratum.for_each(target.area(), now, [&](Point at, Random& random) {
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
    const int cell_area = 2 * view.x * view.y / flakes.in_view; // They are shared between two layers.
    const int side = round_to_int(std::sqrt(static_cast<float>(cell_area)));
    constexpr int sway = 7;
    for (const std::size_t layer : {0U, 1U}) {
        const float parallax = layer == 0 ? 1.3F : 1.15F;
        const Stratum stratum{{side, side}, parallax, flakes.velocity * parallax, 2 * sway, 4 + layer};
        const Color color = flakes.colors[layer].faded(0.8F * strength);
        stratum.for_each(target.area(), now, [&](Point at, Random& random) {
            const float lean = oscillate(now, 2s * random.range(1, 1.8F), random.next_float());
            at.x += round_to_int(sway * lean);
            // At each end of its swing it turns its edge to the eye.
            const int width = std::abs(lean) > 0.8F ? std::max(1, flakes.size.x - 1) : flakes.size.x;
            for (int row = 0; row < flakes.size.y; ++row) {
                target.blend({at.x + (lean > 0 ? row : -row), at.y + row, width, 1}, color);
            }
        });
    }
}

void Weather::draw_canopy(Bitmap& target, const RenderContext& context, float strength) const {
    constexpr Stratum stratum{{190, 150}, 1.45F, {}, 72, 6};
    // As shares of the way from the frame's middle to its sides.
    constexpr float clear = 0.92F;
    constexpr float dense = 1.08F;
    constexpr float most_opaque = 0.88F;
    const Rect area = target.area();
    stratum.for_each(area, context.now, [&](Point at, Random& random) {
        const Vec2 offset = to_vec(at - area.centre()) * 2;
        const float out =
            length({offset.x / static_cast<float>(area.w), offset.y / static_cast<float>(area.h)});
        const float opacity = strength * most_opaque * quantize((out - clear) / (dense - clear), 8);
        if (opacity > 0) {
            const Point sway{round_to_int(2 * oscillate(context.now, 4300ms, random.next_float())), 0};
            target.draw_faded(canopy_art_->cell(0, random.next()), at + sway,
                              opacity * solidity_over(context.view, at));
        }
    });
}

} // namespace buckshot::render
