#pragma once

#include "client/render/bosses/boss_sprites.hpp"
#include "client/render/core/render_layer.hpp"

namespace buckshot::render::bosses {

/// The Queen's guards, each with its own suit and rank. A spear is shouldered until it is about to be used.
class Guards : public Painter {
public:
    [[nodiscard]] bool claims(MonsterKind kind) const override { return kind == MonsterKind::guard; }

    void draw_beneath(Bitmap& frame, const MonsterView& guard, const Moment& moment) const override;
    void draw_monster(Bitmap& frame, const MonsterView& guard, const Moment& moment) const override;

private:
    Art art_;
};

} // namespace buckshot::render::bosses
