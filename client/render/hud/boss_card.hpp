#pragma once

#include "client/gfx/texture_blitter.hpp"
#include "client/render/bosses/boss_sprites.hpp"
#include "client/render/core/overlay_canvas.hpp"
#include "client/render/core/render_context.hpp"

namespace buckshot::render::bosses {

/// The card that introduces a boss with its portrait and name. It is up only during the boss's entrance, in
/// which the boss cannot attack.
class BossCard {
public:
    /// What `hud` points to must outlive this object.
    explicit BossCard(OverlayCanvas hud) : hud_(hud), blitter_(*hud.canvas, TextureBlitter::Alpha::blended) {}

    void clear() { boss_.reset(); }
    void update(const RenderContext& context);
    void add_to(overlay::Layout& overlays, const RenderContext& context) const;

    [[nodiscard]] bool is_up() const { return boss_.has_value(); }

private:
    struct Entrance {
        EntityId id = 0;
        EntityType type = EntityType::cannoneer;
        RenderTime began{};
        bool summoned = false; ///< The Queen is fighting meanwhile, so the card has no portrait.
    };

    void draw_panel(Rect panel, int indent) const;

    OverlayCanvas hud_;
    BossSprites sprites_;
    mutable TextureBlitter blitter_;
    std::optional<Entrance> boss_;
};

} // namespace buckshot::render::bosses
