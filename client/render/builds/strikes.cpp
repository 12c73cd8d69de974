#include "client/render/builds/build_layers.hpp"
#include "client/render/builds/effect_layer.hpp"
#include "client/render/core/palette.hpp"
#include "common/game/builds/perks.hpp"

namespace buckshot::render {
namespace {
namespace strikes {

namespace colors = build_colors;

constexpr float max_radius = 300;
/// A late build makes hundreds of strikes in a second. More than this many in a frame would add only clutter.
constexpr int max_per_frame = 3;

/// What a strike draws besides its ring and debris.
enum class Figure : std::uint8_t { none, spikes, bolt, flames };

struct StrikeStyle {
    colors::Pair color{};
    Figure figure = Figure::none;
    BitShape bits = BitShape::spark;
    int bit_count = 0;
    int bit_size = 2;
    RenderTime life = 320ms;
};

struct Strike {
    Vec2 centre;
    float radius = 0;
    const StrikeStyle* style = nullptr;
    float prominence = 1;
    RenderTime began{};
    Seed seed = 0;
};

constexpr auto event_styles = std::to_array<std::pair<EventKind, StrikeStyle>>({
    {EventKind::blast, {colors::gold, Figure::none, BitShape::puff, 4, 8, 280ms}},
    {EventKind::thorns, {colors::leaf, Figure::spikes, BitShape::leaf, 6, 3}},
    {EventKind::stamp, {colors::earth, Figure::spikes, BitShape::puff, 20, 9, 520ms}},
    {EventKind::shatter, {colors::ice, Figure::spikes, BitShape::splinter, 9, 5}},
    {EventKind::thunder, {colors::storm, Figure::bolt, BitShape::spark, 8}},
    {EventKind::snapped, {colors::steel, Figure::none, BitShape::spark, 14}},
});

/// The relics that act on everything within `perks::burst_radius`.
constexpr auto relic_styles = std::to_array<std::pair<Relic, StrikeStyle>>({
    {Relic::phoenix_feather, {colors::gold, Figure::flames, BitShape::ember, 70, 2, 1100ms}},
    {Relic::hand_mirror, {colors::steel, Figure::none, BitShape::star, 16, 4, 450ms}},
    {Relic::hourglass, {colors::ice, Figure::none, BitShape::star, 24, 3, 700ms}},
    {Relic::storm_bottle, {colors::storm, Figure::bolt, BitShape::spark, 40, 2, 520ms}},
});

StrikeRate rate_of(EventKind kind) {
    const bool comes_with_each_hit =
        kind == EventKind::blast || kind == EventKind::shatter || kind == EventKind::thunder;
    return comes_with_each_hit ? StrikeRate::frequent : StrikeRate::rare;
}

const StrikeStyle* style_of(const Event& event) {
    if (event.kind == EventKind::relic_used) {
        const auto row = std::ranges::find(relic_styles, event.number, [](const auto& each) {
            return static_cast<std::uint32_t>(each.first);
        });
        return row != relic_styles.end() ? &row->second : nullptr;
    }
    const auto row = std::ranges::find(event_styles, event.kind, [](const auto& each) { return each.first; });
    return row != event_styles.end() ? &row->second : nullptr;
}

/// Tapering spikes that shoot out from the middle and fly apart.
void draw_spikes(Bitmap& target, const Strike& strike, float age) {
    constexpr int spikes = 12;
    Random random{strike.seed};
    const float opacity = quantize(1.6F * (1 - age), 3) * strike.prominence;
    for (int i = 0; i < spikes; ++i) {
        const Vec2 ray = direction(tau * (static_cast<float>(i) + random.next_float()) / spikes) *
                         (strike.radius * random.range(0.7F, 1));
        const Vec2 tip = strike.centre + ray * ease_out(std::min(0.3F + 2 * age, 1.0F));
        const Vec2 root = strike.centre + ray * (0.2F + 0.7F * age);
        draw_line(target, root, lerp(root, tip, 0.55F), strike.style->color[1].faded(opacity), 3);
        draw_line(target, root, tip, strike.style->color[0].faded(opacity));
    }
}

/// A wall of flames that spreads to the radius, and burns down.
void draw_wall_of_flame(Bitmap& target, const Strike& strike, float age, const RenderOptions& options) {
    constexpr int tongues = 56;
    const float opacity = strike.prominence * std::lerp(0.55F, 1.0F, options.flash);
    Random random{strike.seed};
    const float reach = strike.radius * ease_out(std::min(0.1F + 2 * age, 1.0F));
    for (int i = 0; i < tongues; ++i) {
        const Point foot = world_to_pixel(strike.centre + direction(tau * static_cast<float>(i) / tongues) *
                                                              (reach * random.range(0.85F, 1)));
        const float flicker = 0.8F + 0.2F * sine(40 * age + random.range(0, tau));
        const int height = round_to_int(random.range(7, 13) * flicker * std::min(2.5F * (1 - age), 1.0F));
        target.blend_ellipse(foot - Point{0, height}, {height / 3 + 1, height},
                             colors::gold[1].faded(0.7F * opacity));
        target.blend_ellipse(foot - Point{0, height / 2}, {height / 5 + 1, height / 2},
                             colors::gold[0].faded(opacity));
    }
}

/// A build's lightning is short and violet, and unlike the storm's it does not light the sky.
void draw_bolt(Bitmap& target, const Strike& strike, float age, const RenderOptions& options) {
    constexpr int joints = 9;
    Random random{strike.seed};
    const float opacity =
        quantize(1.5F * (1 - age), 3) * strike.prominence * std::lerp(0.55F, 1.0F, options.flash);
    target.light_ellipse(world_to_pixel(strike.centre), circle_radii(std::min(strike.radius, 60.0F)),
                         dimmed({12, 12, 40}, (1 - age) * options.flash * strike.prominence));
    Vec2 lower = strike.centre;
    for (int joint = 0; joint < joints; ++joint) {
        const Vec2 upper =
            lower + Vec2{(joint % 2 == 0 ? 1.0F : -1.0F) * random.range(2, 22), -random.range(14, 34)};
        const float faded = opacity * std::min(1.0F, static_cast<float>(joints - joint) / 4);
        draw_line(target, lower, upper, colors::storm[1].faded(0.55F * faded), age < 0.4F ? 5 : 3);
        draw_line(target, lower, upper, colors::storm[0].faded(faded), age < 0.4F ? 2 : 1);
        lower = upper;
    }
}

class StrikeLayer : public EffectLayer {
public:
    explicit StrikeLayer(StrikeRate rate) : rate_(rate) {}

    void clear() override {
        EffectLayer::clear();
        strikes_.clear();
    }

    void update(const RenderContext& context, Seconds elapsed) override {
        added_ = {};
        EffectLayer::update(context, elapsed);
    }

    void draw_air(Bitmap& target, const RenderContext& context) const override {
        EffectLayer::draw_air(target, context);
        for (const Strike& strike : strikes_) {
            const float age = progress(context.now, strike.began, strike.style->life);
            switch (age < 1 ? strike.style->figure : Figure::none) {
            case Figure::spikes: draw_spikes(target, strike, age); break;
            case Figure::bolt: draw_bolt(target, strike, age, context.options); break;
            case Figure::flames: draw_wall_of_flame(target, strike, age, context.options); break;
            case Figure::none: break;
            }
        }
    }

private:
    void on_event(const Event& event, const PlayerView& player, const RenderContext& context) override {
        const StrikeStyle* const style = style_of(event);
        if (style == nullptr || rate_of(event.kind) != rate_ ||
            ++added_[context.view.is_local(player.id) ? 0 : 1][event.kind] > max_per_frame) {
            return;
        }
        const float radius =
            event.kind == EventKind::relic_used ? perks::burst_radius : radius_in(event, max_radius);
        // A blast's ring is faint, since there may be dozens.
        const Color ring = style->color[1].faded(event.kind == EventKind::blast ? 0.5F : 1);
        pulse({event.position, radius / 4, radius, ring, style->life, round_to_int(radius / 16)}, player.id,
              context);
        emit({style->bits, style->bit_count, style->color, radius, radius / 4, style->life * 1.2,
              style->bit_size},
             {event.position}, player.id, context);
        if (style->figure != Figure::none) {
            strikes_.add({event.position, radius, style, prominence_of(player.id, context.view), context.now,
                          mix(static_cast<Seed>(event.tick), TilePos::at(event.position).index())});
        }
    }

    StrikeRate rate_;
    RingBuffer<Strike, 10> strikes_;
    std::array<EnumArray<EventKind, int>, 2> added_{}; ///< In this frame: by local players, and by others.
};

} // namespace strikes
} // namespace

std::unique_ptr<RenderLayer> make_strike_layer(StrikeRate rate) {
    return std::make_unique<strikes::StrikeLayer>(rate);
}

} // namespace buckshot::render
