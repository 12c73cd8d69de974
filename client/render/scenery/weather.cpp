#include "client/render/scenery/weather.hpp"

#include "client/render/effects/vignette.hpp"

namespace buckshot::render {
namespace {

constexpr Point bank_radii{130, 30};

/// An endless sheet above the floor, with one thing somewhere in each of its cells.
struct Stratum {
    Point cell;
    float parallax = 1; ///< How fast it slides past, as a multiple of the floor's rate.
    Vec2 velocity;      ///< In art pixels a second.
    int reach = 0;      ///< Of a thing from its place.
    Seed seed = 0;

    /// Calls `draw(place, random)` for each thing that may show in `area`.
    template <typename Draw>
    void for_each(Rect area, SceneTime now, Draw draw) const {
        const auto slid = [&](int centre, float speed) {
            return static_cast<int>(std::floor(static_cast<double>(speed) * now.count() -
                                               static_cast<double>(parallax - 1) * centre));
        };
        const auto cell_of = [](int at, int side) { return at / side - (at % side < 0 ? 1 : 0); };
        const Point origin{slid(area.centre().x, velocity.x), slid(area.centre().y, velocity.y)};
        const Rect near = moved(area.grown(reach), Point{} - origin);
        for (int y = cell_of(near.y, cell.y); y * cell.y < near.bottom(); ++y) {
            for (int x = cell_of(near.x, cell.x); x * cell.x < near.right(); ++x) {
                Random random{mix(mix(seed, static_cast<Seed>(x)), static_cast<Seed>(y))};
                const Point within{random.below(cell.x), random.below(cell.y)};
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
        const Point radii{40 + random.below(40), 7 + random.below(8)};
        const Point room = bank_radii - radii;
        const Point centre{random.below(2 * room.x) - room.x, random.below(2 * room.y) - room.y};
        bank.draw_thinned(make_ellipse({}, radii, color), centre, 0.5F);
        bank.draw(make_ellipse({}, radii - Point{12, 3}, color), centre);
    }
    return bank;
}

/// How much is left of a bough at `at`, which thins as anyone comes under it.
float solidity_over(const View& view, Point at) {
    constexpr float thinnest = 0.35F;
    constexpr float under = 110;
    constexpr float clear_of_it = 170;
    const Vec2 place = to_vec(at) * units_per_pixel;
    float gap = clear_of_it;
    for (const MonsterView& monster : view.monsters) {
        gap = std::min(gap, distance(monster.position, place));
    }
    for (const PlayerView& player : view.players) {
        gap = std::min(gap, distance(player.position, place));
    }
    return std::lerp(thinnest, 1.0F, stepped((gap - under) / (clear_of_it - under), 6));
}

} // namespace

Weather::Weather(const Landscape& landscape) : air_(landscape.air) {
    constexpr int bank_shapes = 6;
    Random random{1};
    for (int i = 0; i < bank_shapes && air_.fog.a > 0; ++i) {
        banks_.push_back(make_bank(air_.fog, random));
    }
    if (air_.canopy) {
        canopy_art_.emplace(landscape.sheet("canopy"), 1);
    }
}

void Weather::draw_low(Bitmap& frame, SceneTime now, float strength) const {
    if (!banks_.empty()) {
        draw_fog(frame, now, strength);
    }
    if (air_.shafts.a > 0) {
        draw_shafts(frame, now, strength);
    }
}

void Weather::draw_high(Bitmap& frame, const Moment& moment, float strength) const {
    if (air_.fireflies && strength >= 0.5F) {
        draw_fireflies(frame, moment.now);
    }
    if (air_.flakes.in_view > 0) {
        draw_flakes(frame, moment.now, strength);
    }
    if (canopy_art_) {
        draw_canopy(frame, moment, strength);
    }
}

void Weather::draw_fog(Bitmap& frame, SceneTime now, float strength) const {
    constexpr std::array strata{Stratum{{260, 130}, 1, {5, 0}, bank_radii.x, 1},
                                Stratum{{320, 150}, 1.12F, {11, 0}, bank_radii.x, 2}};
    const float opacity = strength * static_cast<float>(air_.fog.a) / 255;
    for (const Stratum& stratum : strata) {
        stratum.for_each(frame.area(), now, [&](Point at, Random& random) {
            frame.draw_faded(banks_[random.below(banks_.size())], at, opacity);
        });
    }
}

void Weather::draw_shafts(Bitmap& frame, SceneTime now, float strength) const {
    constexpr int half_length = 110;
    constexpr Stratum stratum{{230, 260}, 1.08F, {}, half_length, 3};
    constexpr int step = 2; // Rows down for each pixel across.
    stratum.for_each(frame.area(), now, [&](Point at, Random& random) {
        const int width = 14 + random.below(22);
        const float glow = strength * (0.75F + 0.25F * swing(now, 7s, random.unit()));
        for (int y = -half_length; y < half_length; y += step) {
            const float along = static_cast<float>(y + half_length) / (2 * half_length);
            const Color light = air_.shafts.faded(glow * stepped(arc(along), 5));
            const Point left = at + Point{y / step, y};
            frame.blend({left.x, left.y, width, step}, light);
            frame.blend({left.x + width / 4, left.y, width / 2, step}, light);
            frame.blend({left.x + width + 6, left.y, width / 4, step}, light);
        }
    });
}

void Weather::draw_flakes(Bitmap& frame, SceneTime now, float strength) const {
    const Flakes& flakes = air_.flakes;
    const Point view = to_art(rules::standard_view);
    const int cell_area = 2 * view.x * view.y / flakes.in_view; // They are shared between two layers.
    const int side = nearest(std::sqrt(static_cast<float>(cell_area)));
    constexpr int sway = 7;
    for (const std::size_t layer : {0U, 1U}) {
        const float parallax = layer == 0 ? 1.3F : 1.15F;
        const Stratum stratum{{side, side}, parallax, flakes.velocity * parallax, 2 * sway, 4 + layer};
        const Color color = flakes.colors[layer].faded(0.8F * strength);
        stratum.for_each(frame.area(), now, [&](Point at, Random& random) {
            const float lean = swing(now, 2s * random.between(1, 1.8F), random.unit());
            at.x += nearest(sway * lean);
            // At each end of its swing it turns its edge to the eye.
            const int width = std::abs(lean) > 0.8F ? std::max(1, flakes.size.x - 1) : flakes.size.x;
            for (int row = 0; row < flakes.size.y; ++row) {
                frame.blend({at.x + (lean > 0 ? row : -row), at.y + row, width, 1}, color);
            }
        });
    }
}

void Weather::draw_canopy(Bitmap& frame, const Moment& moment, float strength) const {
    constexpr Stratum stratum{{190, 150}, 1.45F, {}, 72, 6};
    // As shares of the way from the frame's middle to its sides.
    constexpr float clear = 0.92F;
    constexpr float dense = 1.08F;
    constexpr float most_opaque = 0.88F;
    const Rect area = frame.area();
    stratum.for_each(area, moment.now, [&](Point at, Random& random) {
        const Vec2 offset = to_vec(at - area.centre()) * 2;
        const float out =
            length({offset.x / static_cast<float>(area.w), offset.y / static_cast<float>(area.h)});
        const float opacity = strength * most_opaque * stepped((out - clear) / (dense - clear), 8);
        if (opacity > 0) {
            const Point sway{nearest(2 * swing(moment.now, 4300ms, random.unit())), 0};
            frame.draw_faded(canopy_art_->cell(0, random.next()), at + sway,
                             opacity * solidity_over(moment.view, at));
        }
    });
}

} // namespace buckshot::render
