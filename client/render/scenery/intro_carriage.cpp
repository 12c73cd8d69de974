#include "client/render/scenery/intro_carriage.hpp"

#include "client/gfx/sprite_sheet.hpp"
#include "client/render/scenery/biome.hpp"

namespace buckshot::render {
namespace {

// From the start of the arrival.
constexpr SceneTime door_opens = 300ms;
constexpr SceneTime players_alight = 550ms;
constexpr SceneTime door_shuts = 1700ms;
constexpr SceneTime carriage_fades = (arrival_time - farewell_time) * tick_duration;
constexpr SceneTime carriage_fading_time = 1200ms;

/// It stands a little north of the players' path, so that they pass in front of the horses.
constexpr Vec2 carriage_stand = rules::carriage_place - Vec2{0, 24};

std::optional<SceneTime> arrival_age(const View& view) {
    if (view.situation.stage != buckshot::Stage::arrival) {
        return std::nullopt;
    }
    return (arrival_time - view.situation.ticks_left) * tick_duration;
}

class CarriagePainter : public Painter {
public:
    void update(const Moment& moment, Seconds /*elapsed*/) override {
        const std::optional<SceneTime> age = arrival_age(moment.view);
        if (!age) {
            art_.reset();
            return;
        }
        if (!art_) {
            art_.emplace(Sheet("carriage", 1), Sheet("horse", 1));
        }
        age_ = *age;
    }

    void draw_ground(Bitmap& frame, const Moment& /*moment*/) const override {
        if (art_) {
            const Color shadow = scenery_shadow.faded(solidity());
            frame.blend_ellipse(to_art(carriage_stand) + Point{0, 13}, {33, 5}, shadow);
            frame.blend_ellipse(to_art(carriage_stand) + Point{56, 11}, {21, 5}, shadow);
        }
    }

    [[nodiscard]] std::span<const Vec2> props() const override { return {&carriage_stand, art_ ? 1U : 0U}; }

    void draw_prop(Bitmap& frame, std::size_t /*index*/, const Moment& moment) const override {
        const Point at = to_art(carriage_stand);
        const auto horse = [&](Point offset, float phase) {
            frame.draw_thinned(art_->horse.cell(0, frame_at(moment.now, 1100ms, 2, phase)), at + offset,
                               solidity());
        };
        const bool open = age_ >= door_opens && age_ < door_shuts;
        // Its springs give as the players step down.
        const int dip = nearest(arc(progress(age_, door_opens, door_opens * 2)));
        horse({60, -12}, 0.3F);
        frame.draw_thinned(art_->carriage.cell(0, open ? 1 : 0), at + Point{0, dip - 13}, solidity());
        horse({52, -8}, 0);
    }

private:
    struct Art {
        Sheet carriage;
        Sheet horse;
    };

    [[nodiscard]] float solidity() const { return fading(age_, carriage_fades, carriage_fading_time); }

    std::optional<Art> art_; ///< Only during the arrival.
    SceneTime age_{};
};

} // namespace

bool players_aboard(const View& view) {
    return arrival_age(view).value_or(players_alight) < players_alight;
}

std::unique_ptr<Painter> make_carriage_painter() {
    return std::make_unique<CarriagePainter>();
}

} // namespace buckshot::render
