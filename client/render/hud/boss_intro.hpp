#pragma once

#include "client/gfx/font.hpp"
#include "client/gfx/texture_blitter.hpp"
#include "client/render/bosses/boss_sprites.hpp"
#include "client/render/core/render_context.hpp"

namespace buckshot::render::bosses {

/// The panel that introduces a boss: its portrait, name and a tip. The fight continues meanwhile, so the
/// panel stays in the bottom left corner, or on a phone wherever the touch controls leave room.
class BossIntro {
public:
    /// The width of the two lines of `BossInfo::tip`, in art pixels.
    static constexpr int tip_width = 250;

    /// `canvas` and `font` must outlive this object.
    BossIntro(Canvas& canvas, const Font& font);

    void clear() { entered_ = long_ago; }
    void update(const RenderContext& context);
    /// Returns the rectangle of the panel, which is empty if none was drawn. `bars` is where the health bars
    /// are.
    [[nodiscard]] Rect draw(const RenderContext& context, Rect bars) const;

private:
    void draw_panel(Rect panel, int indent, int text_width) const;

    Canvas* canvas_;
    const Font* font_;
    BossSprites sprites_;
    mutable TextureBlitter blitter_;
    EntityType boss_ = EntityType::cannoneer;
    RenderTime entered_ = long_ago;
    bool summoned_ = false; ///< The Queen summoned this boss, so the panel is smaller and briefer.
};

} // namespace buckshot::render::bosses
