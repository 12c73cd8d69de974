#include "client/cues/wind.hpp"
#include "client/gfx/line_drawing.hpp"
#include "client/render/weather/weather_layers.hpp"
#include "common/math/random.hpp"

namespace buckshot::render {
namespace {
namespace storm_road {

constexpr Color overcast{12, 20, 44, 64};
constexpr Color rain = Color::hex(0xB4CCE8);
constexpr Seconds gathering_time = 1500ms;
/// Each square of the world with this side, in pixels, has one drop at a time.
constexpr int drop_spacing = 26;
constexpr int gust_spacing = 110;
constexpr float fall_height = 150;

/// Calls `visit(random, place, age)` for each square's current drop or gust. `age` goes from 0 to 1 in
/// `period`, and then the square gets a new place.
template <typename Visit>
void for_each_in_grid(Rect area, int spacing, RenderTime now, RenderTime period, Visit visit) {
    for (int row = area.y / spacing - 1; row <= area.bottom() / spacing; ++row) {
        for (int column = area.x / spacing - 1; column <= area.right() / spacing; ++column) {
            const Seed seed = mix(static_cast<Seed>(row), static_cast<Seed>(column));
            const double turns = now / period + static_cast<double>(Random{seed}.next_float());
            Random random{mix(seed, static_cast<Seed>(turns))};
            const Vec2 place = (to_vec({column, row}) + Vec2{random.next_float(), random.next_float()}) *
                               (static_cast<float>(spacing) * units_per_pixel);
            visit(random, place, static_cast<float>(turns - std::floor(turns)));
        }
    }
}

/// A drop falls along `path` to `place`, and splashes there.
void draw_drop(Bitmap& target, Vec2 place, Vec2 path, float age) {
    constexpr float falling_part = 0.7F;
    if (age < falling_part) {
        const Vec2 head = place - path * (1 - age / falling_part);
        trace_line(world_to_pixel(head), world_to_pixel(head - path * 0.13F), [&](Point at, int step) {
            target.blend(square(at, 0), rain.faded(step < 4 ? 0.5F : 0.26F));
        });
        return;
    }
    const float spread = (age - falling_part) / (1 - falling_part);
    const int radius = 2 + round_to_int(2 * spread);
    draw_ring(target, world_to_pixel(place), {radius, radius / 2}, 1,
              rain.faded(0.36F * quantize(1 - spread, 3)));
}

/// A wavy streak that blows the way that a player at `place` is pushed. `wind` is at most 1 long.
void draw_gust(Bitmap& target, Vec2 place, Vec2 wind, float age) {
    constexpr int dots = 40;
    const float opacity = quantize(arc(age), 4) * std::min(2 * length(wind), 1.0F) * 0.5F;
    for (int dot = 0; dot < dots; ++dot) {
        const float tail = static_cast<float>(dot) / dots;
        const float along = age - 0.4F * tail;
        const Vec2 at = place + wind * (260 * along) + perpendicular(wind) * (9 * sine(11 * along));
        target.blend(square(world_to_pixel(at), 0), white.faded(opacity * (1 - tail)));
    }
}

class StormLayer : public RenderLayer {
public:
    void clear() override { strength_ = 0; }

    void update(const RenderContext& context, Seconds elapsed) override {
        const float change = elapsed / gathering_time;
        const bool stormy = context.view.match_state.road_rules().wind > 0;
        strength_ = std::clamp(strength_ + (stormy ? change : -change), 0.0F, 1.0F);
    }

    void draw_air(Bitmap& target, const RenderContext& context) const override {
        if (strength_ == 0) {
            return;
        }
        const std::vector<ForceField>& fields = context.view.force_fields;
        const auto field = std::ranges::find_if(fields, is_wind);
        const auto wind_at = [&](Vec2 place) {
            return field == fields.end() ? Vec2{}
                                         : MoveEnvironment{{&*field, 1}}.force_at(place) /
                                               static_cast<float>(std::max(field->strength, 1));
        };
        const bool plain = context.options.high_contrast;
        if (!plain) {
            target.blend(target.area(), overcast.faded(strength_));
        }
        const Rect area = target.area().expanded(round_to_int(fall_height / units_per_pixel));
        for_each_in_grid(area, drop_spacing, context.now, 460ms, [&](Random& random, Vec2 place, float age) {
            if (random.chance(strength_ * (plain ? 0.3F : 1))) {
                const Vec2 wind = wind_at(place);
                draw_drop(target, place, Vec2{1.7F * wind.x, 1 + 0.3F * wind.y} * fall_height, age);
            }
        });
        for_each_in_grid(area, gust_spacing, context.now, 1100ms, [&](Random& random, Vec2 place, float age) {
            if (random.chance(strength_)) {
                draw_gust(target, place, wind_at(place), age);
            }
        });
    }

private:
    float strength_ = 0; ///< From 0 in calm weather to 1.
};

} // namespace storm_road
} // namespace

std::unique_ptr<RenderLayer> make_storm_layer() {
    return std::make_unique<storm_road::StormLayer>();
}

} // namespace buckshot::render
