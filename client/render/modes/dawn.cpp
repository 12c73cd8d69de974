// Horde's sunrise. The east warms over the last minute, and then a wall of light crosses the picture. The
// server removes every monster at once, so this layer goes on drawing each until the light reaches it.

#include "client/render/entities/entity_renderer.hpp"
#include "client/render/modes/mode_layers.hpp"
#include "client/view/night.hpp"

namespace buckshot::render {
namespace {
namespace dawn {

constexpr RenderTime sweep_time = 1600ms;
/// The light that is added to the picture.
constexpr Color twilight{34, 12, 6};
constexpr Color daylight{40, 36, 12};
constexpr Color sunburst{110, 90, 40};
/// The light is drawn in slanting bands, which are made of strips this many pixels high.
constexpr int bands = 40;
constexpr int strip_height = 4;
constexpr float slant = 0.35F;
/// As fractions of the picture's width: the glare behind the light's front, and the part in which monsters
/// burn.
constexpr float glare_width = 0.3F;
constexpr float burning_width = 0.2F;

/// The distance from the picture's north-east corner toward its south-west, from 0 to 1.
float westness(Point at, Rect picture) {
    return (static_cast<float>(picture.right() - at.x) + slant * static_cast<float>(at.y - picture.y)) /
           (static_cast<float>(picture.w) + slant * static_cast<float>(picture.h));
}

Color scaled_sum(Color a, float a_part, Color b, float b_part) {
    const auto channel = [=](float from_a, float from_b) {
        return static_cast<std::uint8_t>(from_a * a_part + from_b * b_part);
    };
    return {channel(a.r, b.r), channel(a.g, b.g), channel(a.b, b.b)};
}

class DawnLayer : public RenderLayer {
public:
    void attach(const EntityRenderer& entity_renderer) override { entity_renderer_ = &entity_renderer; }

    void clear() override {
        last_monsters_.clear();
        broke_at_ = long_ago;
        was_night_ = false;
    }

    void update(const RenderContext& context, Seconds /*elapsed*/) override {
        constexpr float last_seconds = 0.95F;
        const View& view = context.view;
        if (has_dawned(view) && was_night_) {
            broke_at_ = context.now;
        }
        was_night_ = view.match_state.horde() != nullptr && !has_dawned(view);
        if (was_night_ || front(context) > 1 + glare_width) {
            last_monsters_.clear();
        }
        if (was_night_ && first_light(view) > last_seconds) {
            std::ranges::copy_if(
                view.entities, std::back_inserter(last_monsters_),
                [](const EntityView& entity) { return def(entity.type).hostile && entity.emerged == 1; });
        }
    }

    void draw_ground(Bitmap& target, const RenderContext& context) const override {
        if (has_dawned(context.view)) {
            draw_last_monsters(target, context);
        }
    }

    void draw_air(Bitmap& target, const RenderContext& context) const override {
        if (first_light(context.view) == 0) {
            return;
        }
        const Rect picture = target.picture();
        const float span = static_cast<float>(picture.w) + slant * static_cast<float>(picture.h);
        for (int band = 0; band < bands; ++band) {
            const Color light = light_at((static_cast<float>(band) + 0.5F) / bands, context);
            for (int y = 0; y < picture.h; y += strip_height) {
                const auto edge = [&](int nth) {
                    return picture.right() - round_to_int(span * static_cast<float>(nth) / bands -
                                                          slant * static_cast<float>(y));
                };
                const int west = band + 1 == bands ? picture.x : edge(band + 1);
                target.light({west, picture.y + y, std::max(edge(band) - west, 0), strip_height}, light);
            }
        }
    }

private:
    /// The `westness` that the daylight has reached.
    [[nodiscard]] float front(const RenderContext& context) const {
        return has_dawned(context.view) ? progress(context.now, broke_at_, sweep_time) : -1;
    }

    [[nodiscard]] Color light_at(float west, const RenderContext& context) const {
        const float strength = context.options.high_contrast ? 0.4F : 1;
        const float behind = front(context) - west;
        if (behind < 0) {
            return dimmed(twilight, strength * first_light(context.view) * (1 - 0.75F * west));
        }
        const float glare = std::max(1 - behind / glare_width, 0.0F) * context.options.essential_flash();
        return scaled_sum(daylight, strength * (1 - 0.25F * west), sunburst, glare);
    }

    void draw_last_monsters(Bitmap& target, const RenderContext& context) const {
        for (const EntityView& monster : last_monsters_) {
            const EntitySprites* const sprites = entity_renderer_->sprites_of(monster.type);
            const Point at = world_to_pixel(monster.position);
            const float burnt = (front(context) - westness(at, target.picture())) / burning_width;
            if (sprites == nullptr || burnt >= 1 ||
                std::ranges::binary_search(context.view.entities, monster.id, {}, &EntityView::id)) {
                continue;
            }
            const float gone = std::max(burnt, 0.0F);
            target.draw_dithered(sprites->sprite(monster, {}), at - Point{0, round_to_int(10 * gone * gone)},
                                 1 - gone);
        }
    }

    const EntityRenderer* entity_renderer_ = nullptr;
    std::vector<EntityView> last_monsters_;
    RenderTime broke_at_ = long_ago;
    bool was_night_ = false;
};

} // namespace dawn
} // namespace

std::unique_ptr<RenderLayer> make_dawn_layer() {
    return std::make_unique<dawn::DawnLayer>();
}

} // namespace buckshot::render
