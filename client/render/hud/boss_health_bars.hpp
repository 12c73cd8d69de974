#pragma once

#include "client/gfx/font.hpp"
#include "client/render/bosses/boss_sprites.hpp"
#include "client/render/core/camera.hpp"

namespace buckshot::render::bosses {

/// The bosses' health bars, the hint under them, and an arrow to each boss that is out of view.
/// The first boss has a long bar, and those that it has summoned share a row below.
class BossHealthBars {
public:
    /// All must outlive it. It keeps below the first `top` art pixels.
    BossHealthBars(Canvas& canvas, const Font& font, const Camera& camera, int top);

    /// Forgets the last run.
    void clear();
    void update(const RenderContext& context, Seconds elapsed);
    /// Returns the place that the bars and the hint take.
    [[nodiscard]] Rect draw(const RenderContext& context) const;

private:
    /// The pale end of a bar, which shows what the last blows took.
    struct Trail {
        EntityType type = EntityType::egg;
        float health = 0;
    };

    /// Draws a name and its bars in a column. Returns where they end.
    [[nodiscard]] int draw_column(const BossBar& bar, Rect column, bool chief, RenderTime now) const;
    void draw_health(const BossBar& bar, Rect rect, RenderTime now) const;
    [[nodiscard]] int draw_gauge(const BossBar& bar, Rect rect, bool labelled) const;
    void draw_hint(Point at, RenderTime now) const;
    /// Centred, on a dark ground, since a boss may well be behind it.
    void draw_label(std::string_view text, Point at, Color color) const;
    /// Marks the Queen's bar with the suit of each champion, where she will call it.
    void draw_summons(Rect health) const;
    /// A small card that stands for a boss.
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
    /// When the hint changed, or a pellet glanced off and showed that it is still needed.
    RenderTime hinted_ = long_ago;
};

} // namespace buckshot::render::bosses
