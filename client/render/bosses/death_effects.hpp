#pragma once

#include "client/gfx/ring_buffer.hpp"
#include "client/render/bosses/boss_sprites.hpp"
#include "client/render/core/render_layer.hpp"

namespace buckshot::render::bosses {

/// Death animations. Boss parts, guards and the egg shatter at once. A boss shakes, emits rays of light, and
/// then bursts into a shower of playing cards.
class BossDeathLayer : public RenderLayer {
public:
    void clear() override;
    void update(const RenderContext& context, Seconds elapsed) override;

    void draw_ground(Bitmap& target, const RenderContext& context) const override;
    void draw_air(Bitmap& target, const RenderContext& context) const override;
    void draw_last(Bitmap& target, const RenderContext& context) const override;

private:
    /// A fragment that tumbles through the air, rests on the ground, and fades.
    struct Fragment {
        Bitmap sprite;
        Vec2 from;
        Vec2 travel;
        float height = 0;
        float spin = 0; ///< In radians, over its whole flight.
        RenderTime spawned_at{};
        RenderTime flight{};
    };

    struct Fireball {
        Vec2 position;
        float radius = 0;
        RenderTime spawned_at{};
    };

    struct Death {
        EntityId id = 0;
        EntityType boss = EntityType::cannoneer;
        Vec2 position;
        RenderTime began{};
    };

    void start_part_death(const Event& end, const RenderContext& context);
    void start_boss_death(const Death& death);
    /// Splits `sprite` into `pieces` fragments, and throws each up to `range` away from the centre.
    void shatter(const Bitmap& sprite, Vec2 position, int pieces, float range, RenderTime when);
    void toss(Bitmap sprite, Vec2 from, Vec2 travel, RenderTime when);
    void draw_fragments(Bitmap& target, RenderTime now, bool landed) const;
    void draw_death(Bitmap& target, const Death& death, const RenderContext& context) const;

    BossSprites sprites_;
    Random random_;
    /// The previous frame's parts and guards, kept because a kill event does not carry the entity's
    /// appearance.
    std::vector<EntityView> last_seen_;
    RingBuffer<Fragment, 320> fragments_;
    RingBuffer<Fireball, 64> fireballs_;
    RingBuffer<Death, MatchState::max_bosses> deaths_;
};

} // namespace buckshot::render::bosses
