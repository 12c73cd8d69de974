#pragma once

#include "client/render/bosses/boss_sprites.hpp"
#include "client/render/core/render_layer.hpp"

namespace buckshot::render::bosses {

/// The bosses themselves: cards that spin in, hover, and raise and drop their shields.
class Bodies : public Painter {
public:
    [[nodiscard]] bool claims(MonsterKind kind) const override;
    void clear() override;
    void update(const Moment& moment, Seconds elapsed) override;

    void draw_beneath(Bitmap& frame, const MonsterView& boss, const Moment& moment) const override;
    void draw_monster(Bitmap& frame, const MonsterView& boss, const Moment& moment) const override;
    void draw_air(Bitmap& frame, const Moment& moment) const override;

private:
    /// When things last happened to one boss.
    struct Cues {
        SceneTime entered = long_ago;
        SceneTime glanced = long_ago;
        SceneTime shielded = long_ago;
    };

    [[nodiscard]] Cues cues_of(const MonsterView& boss) const;
    /// Its face as it is now, dial and all.
    [[nodiscard]] Bitmap portrait(const MonsterView& boss, const Moment& moment) const;
    void draw_shield(Bitmap& frame, const MonsterView& boss, const Moment& moment) const;
    /// The rockets in the Gravitron's pool, which circle it.
    void draw_pool(Bitmap& frame, const MonsterView& gravitron, SceneTime now) const;

    Art art_;
    std::map<MonsterId, Cues> cues_;
};

} // namespace buckshot::render::bosses
