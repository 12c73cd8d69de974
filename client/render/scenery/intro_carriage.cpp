#include "client/render/scenery/intro_carriage.hpp"

#include "client/gfx/sprite_sheet.hpp"
#include "client/render/scenery/biome.hpp"
#include "common/game/modes/campaign_defs.hpp"

namespace buckshot::render {
namespace {

// Times are measured from the start of the arrival phase.
constexpr RenderTime door_opens = 300ms;
constexpr RenderTime players_step_out = 550ms;
constexpr RenderTime door_shuts = 1700ms;
constexpr RenderTime carriage_fades = (arrival_time - arrival_fade_time) * tick_duration;
constexpr RenderTime carriage_fading_time = 1200ms;

/// The carriage is drawn a little north of the players' path, so that they pass in front of the horses.
constexpr Vec2 carriage_draw_position = tuning::carriage_position - Vec2{0, 24};

std::optional<RenderTime> arrival_age(const View& view) {
    if (view.match_state.phase() != CampaignPhase::arrival) {
        return std::nullopt;
    }
    return (arrival_time - view.match_state.campaign()->ticks_left) * tick_duration;
}

class CarriageLayer : public RenderLayer {
public:
    void update(const RenderContext& context, Seconds /*elapsed*/) override {
        const std::optional<RenderTime> age = arrival_age(context.view);
        if (!age) {
            art_.reset();
            return;
        }
        if (!art_) {
            art_.emplace(SpriteSheet("carriage", 1), SpriteSheet("horse", 1));
        }
        age_ = *age;
    }

    void draw_ground(Bitmap& target, const RenderContext& /*context*/) const override {
        if (art_) {
            const Color shadow = scenery_shadow.faded(opacity());
            target.blend_ellipse(world_to_pixel(carriage_draw_position) + Point{0, 13}, {33, 5}, shadow);
            target.blend_ellipse(world_to_pixel(carriage_draw_position) + Point{56, 11}, {21, 5}, shadow);
        }
    }

    [[nodiscard]] std::span<const Vec2> props() const override {
        return {&carriage_draw_position, art_ ? 1U : 0U};
    }

    void draw_prop(Bitmap& target, std::size_t /*index*/, const RenderContext& context) const override {
        const Point at = world_to_pixel(carriage_draw_position);
        const auto horse = [&](Point offset, float phase) {
            target.draw_dithered(art_->horse.cell(0, frame_at(context.now, 1100ms, 2, phase)), at + offset,
                                 opacity());
        };
        const bool open = age_ >= door_opens && age_ < door_shuts;
        // The carriage dips on its springs as the players step out.
        const int dip = round_to_int(arc(progress(age_, door_opens, door_opens * 2)));
        horse({60, -12}, 0.3F);
        target.draw_dithered(art_->carriage.cell(0, open ? 1 : 0), at + Point{0, dip - 13}, opacity());
        horse({52, -8}, 0);
    }

private:
    struct Art {
        SpriteSheet carriage;
        SpriteSheet horse;
    };

    [[nodiscard]] float opacity() const { return fade_out(age_, carriage_fades, carriage_fading_time); }

    std::optional<Art> art_; ///< Loaded only during the arrival phase.
    RenderTime age_{};
};

} // namespace

bool players_aboard(const View& view) {
    return arrival_age(view).value_or(players_step_out) < players_step_out;
}

std::unique_ptr<RenderLayer> make_carriage_layer() {
    return std::make_unique<CarriageLayer>();
}

} // namespace buckshot::render
