#pragma once

#include "client/gfx/ring_buffer.hpp"
#include "client/render/bosses/boss_sprites.hpp"
#include "client/render/core/render_layer.hpp"

namespace buckshot::render::bosses {

/// How things end. Parts, guards and the egg fly to pieces at once. A boss shudders, leaks light, and is
/// then torn up in a shower of playing cards.
class BossDeathLayer : public RenderLayer {
public:
    void clear() override;
    void update(const RenderContext& context, Seconds elapsed) override;

    void draw_ground(Bitmap& target, const RenderContext& context) const override;
    void draw_air(Bitmap& target, const RenderContext& context) const override;
    void draw_last(Bitmap& target, const RenderContext& context) const override;

private:
    /// Something that tumbles through the air, lies a while, and fades.
    struct Scrap {
        Bitmap sprite;
        Vec2 from;
        Vec2 travel;
        float height = 0;
        float spin = 0; ///< In radians, over its whole flight.
        RenderTime born{};
        RenderTime flight{};
    };

    struct Fireball {
        Vec2 position;
        float radius = 0;
        RenderTime born{};
    };

    struct Death {
        EntityId id = 0;
        EntityType boss = EntityType::cannoneer;
        Vec2 position;
        RenderTime began{};
    };

    void break_up(const Event& end, const RenderContext& context);
    void bring_down(const Death& death);
    /// Tears `sprite` into `pieces`, and throws each up to `range` from its middle.
    void shatter(const Bitmap& sprite, Vec2 position, int pieces, float range, RenderTime when);
    void toss(Bitmap sprite, Vec2 from, Vec2 travel, RenderTime when);
    void draw_scraps(Bitmap& target, RenderTime now, bool landed) const;
    void draw_death(Bitmap& target, const Death& death, const RenderContext& context) const;

    BossSprites sprites_;
    Random random_;
    /// The parts and guards of the last frame, since an event does not tell how its monster looked.
    std::vector<EntityView> last_seen_;
    RingBuffer<Scrap, 320> scraps_;
    RingBuffer<Fireball, 64> fireballs_;
    RingBuffer<Death, MatchState::max_bosses> deaths_;
};

} // namespace buckshot::render::bosses
