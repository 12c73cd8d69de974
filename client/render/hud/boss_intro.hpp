#pragma once

#include "client/gfx/font.hpp"
#include "client/gfx/texture_blitter.hpp"
#include "client/render/bosses/boss_sprites.hpp"
#include "client/render/core/render_context.hpp"

namespace buckshot::render::bosses {

/// A boss's entrance card: its portrait, name and trick. The fight goes on meanwhile, so it keeps to
/// the bottom left corner.
class BossIntro {
public:
    /// A trick has two lines of this many art pixels.
    static constexpr int trick_width = 250;

    /// Both must outlive it.
    BossIntro(Canvas& canvas, const Font& font);

    void clear() { entered_ = long_ago; }
    void update(const RenderContext& context);
    void draw(const RenderContext& context) const;

private:
    void draw_plate(Rect plate, int indent) const;

    Canvas* canvas_;
    const Font* font_;
    BossSprites sprites_;
    mutable TextureBlitter blitter_;
    EntityType boss_ = EntityType::cannoneer;
    RenderTime entered_ = long_ago;
    bool summoned_ = false; ///< Then it is an old acquaintance, and its card is smaller and briefer.
};

} // namespace buckshot::render::bosses
