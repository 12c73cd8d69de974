#pragma once

#include "client/render/bosses/boss_sprites.hpp"
#include "client/render/core/overlay_canvas.hpp"
#include "client/render/core/panes.hpp"
#include "client/render/core/render_context.hpp"

namespace buckshot::render::bosses {

/// The bosses' health bars, the hint under them, and an arrow to each boss that is out of view. The first
/// boss has a long bar, and the bosses that it has summoned share a row below.
class BossHealthBars {
public:
    /// The widest that a hint gets before it wraps, in art pixels.
    static constexpr int hint_width = 256;

    /// `panes`, and what the canvases point to, must outlive this object.
    BossHealthBars(OverlayCanvas hud, OverlayCanvas text, const Panes& panes);

    /// Resets the bars for a new run.
    void clear();
    void update(const RenderContext& context, Seconds elapsed);
    void add_to(overlay::Layout& overlays, const RenderContext& context) const;

private:
    /// The pale end of a bar, which lags behind the health to show recent damage.
    struct Trail {
        EntityType type = EntityType::egg;
        float health = 0;
    };

    void add_bars(overlay::Layout& overlays, const RenderContext& context) const;
    void add_hint(overlay::Layout& overlays, RenderTime now) const;
    void add_arrow_to(overlay::Layout& overlays, const BossBar& bar, int index) const;
    /// Draws a boss's name and bars in a column.
    void draw_column(const BossBar& bar, Rect column, bool is_main, RenderTime now) const;
    void draw_health(const BossBar& bar, Rect rect, RenderTime now) const;
    void draw_gauge(const BossBar& bar, Rect rect, bool labelled) const;
    /// Marks each health threshold at which the Queen summons a boss with that boss's suit.
    void draw_summons(Rect health) const;
    /// Draws a small playing card that identifies a boss.
    void draw_badge(const BossInfo& info, Point centre, Point radii) const;

    Canvas* canvas_;
    const Font* font_;
    const Panes* panes_;
    OverlayCanvas text_;
    BossSprites sprites_;
    SpriteSheet arrow_;
    std::vector<Trail> trails_;
    Hint hint_;
    /// When the hint last changed, or a deflected pellet showed that it is still needed.
    RenderTime hinted_ = long_ago;
    /// The tip about the newest boss, which takes the place of any hint that is not urgent until `tip_ends_`.
    std::string_view tip_;
    RenderTime tip_ends_ = long_ago;
};

} // namespace buckshot::render::bosses
