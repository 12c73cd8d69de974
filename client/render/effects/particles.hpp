#pragma once

#include "client/render/entities/entity_renderer.hpp"

namespace buckshot::render {

/// What events leave behind: sprays, rings, shells, splats and the pale shapes of the killed.
/// There is a limit to each, and the oldest make way.
class Effects {
public:
    static constexpr std::size_t max_particles = 2048;
    static constexpr std::size_t max_rings = 128;
    static constexpr std::size_t max_shells = 128;
    static constexpr std::size_t max_stains = 768;
    static constexpr std::size_t max_corpses = 256;

    /// `bestiary` must outlive it.
    explicit Effects(const Bestiary& bestiary);

    /// Reacts to the moment's events.
    void update(const Moment& moment);
    void clear();

    /// What lies on the floor.
    void draw_ground(Bitmap& frame, SceneTime now) const;
    /// What flies over everything else, the pellets included.
    void draw_air(Bitmap& frame, const Moment& moment) const;

    /// How many of all kinds it holds.
    [[nodiscard]] std::size_t size() const;

private:
    /// How one kind of event throws pixels.
    struct Spray;

    /// Something thrown, which slows to a stop.
    struct Particle {
        Vec2 from;
        Vec2 travel;
        float height = 0;
        SceneTime born{};
        SceneTime flight{};
        Color color;
        int side = 1;
        float billow = 0; ///< The radius of one that is a ball of fire or dust, in pixels.

        [[nodiscard]] Point at(float share) const;
        void draw(Bitmap& frame, float share) const;
    };

    /// A hoop that spreads or closes, and fades as it does.
    struct Ring {
        Vec2 centre;
        float from = 0; ///< Its radius at first.
        float to = 0;
        Color color;
        SceneTime born{};
        SceneTime life = 300ms;
    };

    struct Stain {
        const Bitmap* sprite = nullptr;
        Point at;
        SceneTime born{};
        SceneTime life{};
    };

    struct Corpse {
        MonsterView monster;
        SceneTime born{};
    };

    void react(const Event& event, SceneTime now);
    void spray(const Spray& kind, Vec2 from, Angle way, SceneTime now);
    void eject_shell(const Event& shot, SceneTime now);
    void leave_remains(const Event& kill, SceneTime now);
    void leave_burrow(const Event& spawn, SceneTime now);
    void show_jump(const Event& jump, SceneTime now);
    void show_vanishing(const Event& vanish, SceneTime now);
    void show_blast(const Event& blast, SceneTime now);
    void draw_rings(Bitmap& frame, const Moment& moment) const;
    void draw_shells(Bitmap& frame, SceneTime now, bool landed) const;

    const Bestiary* bestiary_;
    Sheet shell_art_;
    Random random_;
    Recent<Particle, max_particles> particles_;
    Recent<Ring, max_rings> rings_;
    Recent<Particle, max_shells> shells_;
    Recent<Stain, max_stains> stains_;
    Recent<Corpse, max_corpses> corpses_;
};

} // namespace buckshot::render
