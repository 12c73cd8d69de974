#pragma once

#include "client/gfx/ring_buffer.hpp"
#include "client/render/core/render_context.hpp"
#include "common/math/random.hpp"

namespace buckshot::render {

enum class BitShape : std::uint8_t {
    speck,
    chunk,    ///< A shaded lump that bounces.
    splinter, ///< A stick that spins and bounces.
    leaf,     ///< Flutters down.
    spark,    ///< A short streak.
    star,
    puff,   ///< A ball of dust or smoke that swells, rises and thins.
    ember,  ///< Rises, and does not come down.
    ripple, ///< A ring on the ground that widens to the size.
};

/// A handful of bits of one kind. Lengths are in world units, and each bit gets a random part of them.
struct Burst {
    BitShape shape = BitShape::speck;
    int count = 0;
    std::array<Color, 2> colors{};
    float range = 0;
    float height = 0;
    RenderTime flight = 400ms;
    int size = 2;      ///< In pixels: a side, a length or a radius.
    RenderTime rest{}; ///< How long the bits lie on the ground afterwards.

    bool operator==(const Burst&) const = default;
};

/// Where a burst starts, and which way it goes.
struct BurstSource {
    Vec2 position;
    float scatter = 0;     ///< Bits start up to this far from `position` on each axis.
    float heading = 0;     ///< In radians.
    float spread = pi;     ///< To each side of `heading`.
    float count_scale = 1; ///< Multiplies the number of bits.
};

/// Small things that fly, fall and lie for a while. New ones replace the oldest.
class Debris {
public:
    static constexpr std::size_t max_bits = 1024;

    void add(const Burst& burst, const BurstSource& source, RenderTime now);
    void clear() { *this = {}; }

    /// Draws the bits that have landed, and the ripples.
    void draw_ground(Bitmap& target, RenderTime now) const;
    void draw_air(Bitmap& target, RenderTime now) const;

private:
    struct Bit {
        BitShape shape = BitShape::speck;
        Color color;
        int size = 1;
        Vec2 from;
        Vec2 travel;
        float height = 0;
        float phase = 0; ///< Of its spin or flutter, in radians.
        RenderTime thrown_at{};
        RenderTime flight{};
        RenderTime rest{};

        [[nodiscard]] Point at(float flown) const;
        void draw(Bitmap& target, float flown, float opacity) const;
    };

    Random random_;
    RingBuffer<Bit, max_bits> bits_;
    RenderTime all_gone_at_ = long_ago;
};

/// The radius in an event's `number`, limited so that a faulty server cannot make it costly to draw.
inline float radius_in(const Event& event, float limit) {
    return std::min(static_cast<float>(event.number), limit);
}

} // namespace buckshot::render
