#pragma once

#include "client/render/bosses/boss_sprites.hpp"
#include "client/render/core/render_layer.hpp"

namespace buckshot::render::bosses {

/// How things end. Parts, guards and the egg fly to pieces at once. A boss shudders, leaks light, and is
/// then torn up in a shower of playing cards.
class Wreckage : public Painter {
public:
    void clear() override;
    void update(const Moment& moment, Seconds elapsed) override;

    void draw_ground(Bitmap& frame, const Moment& moment) const override;
    void draw_air(Bitmap& frame, const Moment& moment) const override;
    void draw_last(Bitmap& frame, const Moment& moment) const override;

private:
    /// Something that tumbles through the air, lies a while, and fades.
    struct Scrap {
        Bitmap sprite;
        Vec2 from;
        Vec2 travel;
        float height = 0;
        float spin = 0; ///< In radians, over its whole flight.
        SceneTime born{};
        SceneTime flight{};
    };

    struct Fireball {
        Vec2 position;
        float radius = 0;
        SceneTime born{};
    };

    struct Death {
        MonsterId id = 0;
        MonsterKind boss = MonsterKind::cannoneer;
        Vec2 position;
        SceneTime began{};
    };

    void break_up(const Event& end, const Moment& moment);
    void bring_down(const Death& death);
    /// Tears `sprite` into `pieces`, and throws each up to `range` from its middle.
    void shatter(const Bitmap& sprite, Vec2 position, int pieces, float range, SceneTime when);
    void toss(Bitmap sprite, Vec2 from, Vec2 travel, SceneTime when);
    void draw_scraps(Bitmap& frame, SceneTime now, bool landed) const;
    void draw_death(Bitmap& frame, const Death& death, const Moment& moment) const;

    Art art_;
    Random random_;
    /// The parts and guards of the last frame, since an event does not tell how its monster looked.
    std::vector<MonsterView> last_seen_;
    Recent<Scrap, 320> scraps_;
    Recent<Fireball, 64> fireballs_;
    Recent<Death, Situation::max_bosses> deaths_;
};

} // namespace buckshot::render::bosses
