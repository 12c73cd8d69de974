#pragma once

#include "client/gfx/font.hpp"
#include "client/render/bosses/boss_sprites.hpp"
#include "client/render/core/camera.hpp"

namespace buckshot::render::bosses {

/// The bosses' health bars, the hint under them, and an arrow to each boss that is out of view. The first
/// boss has a long bar, and the bosses that it has summoned share a row below.
class BossHealthBars {
public:
    /// `canvas`, `font` and `camera` must outlive this object. It draws below the first `top` art pixels.
    BossHealthBars(Canvas& canvas, const Font& font, const Camera& camera, int top);

    /// Resets the bars for a new run.
    void clear();
    void update(const RenderContext& context, Seconds elapsed);
    /// Returns the rectangle that the bars and the hint occupy.
    [[nodiscard]] Rect draw(const RenderContext& context) const;

private:
    /// The pale end of a bar, which lags behind the health to show recent damage.
    struct Trail {
        EntityType type = EntityType::egg;
        float health = 0;
    };

    /// Draws a boss's name and bars in a column. Returns the y coordinate below them.
    [[nodiscard]] int draw_column(const BossBar& bar, Rect column, bool is_main, RenderTime now) const;
    void draw_health(const BossBar& bar, Rect rect, RenderTime now) const;
    [[nodiscard]] int draw_gauge(const BossBar& bar, Rect rect, bool labelled) const;
    void draw_hint(Point at, RenderTime now) const;
    /// Draws centred text on a dark background, since a boss may be behind it.
    void draw_label(std::string_view text, Point at, Color color) const;
    /// Marks each health threshold at which the Queen summons a boss with that boss's suit.
    void draw_summons(Rect health) const;
    /// Draws a small playing card that identifies a boss.
    void draw_badge(const BossInfo& info, Point centre, Point radii) const;
    void draw_arrow(const BossBar& bar, Rect taken, RenderTime now) const;

    Canvas* canvas_;
    const Font* font_;
    const Camera* camera_;
    int top_;
    BossSprites sprites_;
    SpriteSheet arrow_;
    std::vector<Trail> trails_;
    Hint hint_;
    /// When the hint last changed, or a deflected pellet showed that it is still needed.
    RenderTime hinted_ = long_ago;
};

} // namespace buckshot::render::bosses
