#pragma once

#include "client/render/bosses/boss_sprites.hpp"
#include "client/render/core/render_layer.hpp"

namespace buckshot::render::bosses {

/// The egg, which is let down on a thread, rocks in its nest, and cracks as its bar runs out.
class Egg : public Painter {
public:
    [[nodiscard]] bool claims(MonsterKind kind) const override { return kind == MonsterKind::egg; }
    void clear() override { laid_ = long_ago; }
    void update(const Moment& moment, Seconds elapsed) override;

    void draw_beneath(Bitmap& frame, const MonsterView& egg, const Moment& moment) const override;
    void draw_monster(Bitmap& frame, const MonsterView& egg, const Moment& moment) const override;

private:
    Art art_;
    SceneTime laid_ = long_ago;
};

} // namespace buckshot::render::bosses
