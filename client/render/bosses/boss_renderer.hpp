#pragma once

#include "client/render/bosses/boss_sprites.hpp"
#include "client/render/core/render_layer.hpp"

namespace buckshot::render::bosses {

/// Draws the bosses: playing cards that spin in, hover, and raise and drop their shields.
class BossLayer : public RenderLayer {
public:
    [[nodiscard]] bool draws_type(EntityType type) const override;
    void clear() override;
    void update(const RenderContext& context, Seconds elapsed) override;

    void draw_beneath(Bitmap& target, const EntityView& boss, const RenderContext& context) const override;
    void draw_entity(Bitmap& target, const EntityView& boss, const RenderContext& context) const override;
    void draw_air(Bitmap& target, const RenderContext& context) const override;

private:
    /// The time of the latest event of each kind for one boss.
    struct EventTimes {
        RenderTime entered = long_ago;
        RenderTime deflected = long_ago;
        RenderTime shielded = long_ago;
    };

    [[nodiscard]] EventTimes event_times_of(const EntityView& boss) const;
    /// The boss's current sprite, including the Clockwork's dial.
    [[nodiscard]] Bitmap portrait(const EntityView& boss, const RenderContext& context) const;
    void draw_shield(Bitmap& target, const EntityView& boss, const RenderContext& context) const;
    /// Draws the rockets in the Gravitron's pool, orbiting it.
    void draw_pool(Bitmap& target, const EntityView& gravitron, RenderTime now) const;

    BossSprites sprites_;
    std::map<EntityId, EventTimes> event_times_;
};

} // namespace buckshot::render::bosses
