#pragma once

#include "client/render/core/render_layer.hpp"
#include "client/render/effects/debris.hpp"
#include "client/render/players/build_signs.hpp"

namespace buckshot::render {

/// A smooth ring that spreads, or closes, and fades.
struct Pulse {
    Vec2 centre;
    float from = 0; ///< The first radius, in world units.
    float to = 0;
    Color color;
    RenderTime life = 380ms;
    int band = 4;       ///< The width of the faint band behind the ring, in pixels.
    RenderTime began{}; ///< Given to `EffectLayer::pulse` as a delay from now.
};

/// A layer that makes debris and rings for players, within fixed limits, and dims a teammate's.
class EffectLayer : public RenderLayer {
public:
    static constexpr std::size_t max_pulses = 24;

    void clear() override;
    void update(const RenderContext& context, Seconds elapsed) override;
    void draw_ground(Bitmap& target, const RenderContext& context) const override;
    void draw_air(Bitmap& target, const RenderContext& context) const override;

protected:
    /// Called for each event whose player is in the view.
    virtual void on_event(const Event& /*event*/, const PlayerView& /*player*/,
                          const RenderContext& /*context*/) {}
    /// Called twenty times a second for each living player. `beat` counts those times.
    virtual void on_beat(const PlayerView& /*player*/, std::int64_t /*beat*/,
                         const RenderContext& /*context*/) {}

    void emit(Burst burst, BurstSource source, PlayerId owner, const RenderContext& context);
    void pulse(Pulse ring, PlayerId owner, const RenderContext& context);

private:
    Debris debris_;
    RingBuffer<Pulse, max_pulses> pulses_;
};

/// Blends a line between two world positions, `width` pixels wide.
void draw_line(Bitmap& target, Vec2 from, Vec2 to, Color color, int width = 1);

/// Whether anything within `radius` of a world position could be on `target`.
inline bool is_near(const Bitmap& target, Vec2 position, float radius) {
    return target.area().expanded(circle_radii(radius).x).contains(world_to_pixel(position));
}

} // namespace buckshot::render
