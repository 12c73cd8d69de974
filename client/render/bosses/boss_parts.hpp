#pragma once

#include "client/render/bosses/boss_sprites.hpp"
#include "client/render/core/render_layer.hpp"

namespace buckshot::render::bosses {

/// Cannons, rockets, pulsars, the device and the Hydra's necks.
class Parts : public Painter {
public:
    [[nodiscard]] bool claims(MonsterKind kind) const override;
    void clear() override;
    void update(const Moment& moment, Seconds elapsed) override;

    void draw_beneath(Bitmap& frame, const MonsterView& part, const Moment& moment) const override;
    void draw_ground(Bitmap& frame, const Moment& moment) const override;
    void draw_monster(Bitmap& frame, const MonsterView& part, const Moment& moment) const override;
    void draw_air(Bitmap& frame, const Moment& moment) const override;

private:
    /// One that can be hurt. It is drawn over the trees and its boss, so that nothing hides it.
    [[nodiscard]] bool is_target(const MonsterView& monster) const;
    void draw_health(Bitmap& frame, const MonsterView& part, Point at) const;

    Art art_;
    /// The most HP that each target has been seen with. The server's figure depends on the crew.
    std::map<MonsterId, int> full_hp_;
};

} // namespace buckshot::render::bosses
