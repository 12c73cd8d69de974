#pragma once

#include "client/gfx/ring_buffer.hpp"
#include "client/render/entities/entity_renderer.hpp"

namespace buckshot::render {

/// What events leave behind: sprays, rings, shells, splats and the pale shapes of the killed.
/// There is a limit to each, and the oldest make way.
class Particles {
public:
    static constexpr std::size_t max_particles = 2048;
    static constexpr std::size_t max_rings = 128;
    static constexpr std::size_t max_shells = 128;
    static constexpr std::size_t max_stains = 768;
    static constexpr std::size_t max_corpses = 256;

    /// `entity_renderer` must outlive it.
    explicit Particles(const EntityRenderer& entity_renderer);

    /// Reacts to the moment's events.
    void update(const RenderContext& context);
    void clear();

    /// What lies on the floor.
    void draw_ground(Bitmap& target, RenderTime now) const;
    /// What flies over everything else, the pellets included.
    void draw_air(Bitmap& target, const RenderContext& context) const;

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
        RenderTime born{};
        RenderTime flight{};
        Color color;
        int side = 1;
        float billow = 0; ///< The radius of one that is a ball of fire or dust, in pixels.

        [[nodiscard]] Point at(float fraction) const;
        void draw(Bitmap& target, float fraction) const;
    };

    /// A hoop that spreads or closes, and fades as it does.
    struct Ring {
        Vec2 centre;
        float from = 0; ///< Its radius at first.
        float to = 0;
        Color color;
        RenderTime born{};
        RenderTime life = 300ms;
    };

    struct Stain {
        const Bitmap* sprite = nullptr;
        Point at;
        RenderTime born{};
        RenderTime life{};
    };

    struct Corpse {
        EntityView entity;
        RenderTime born{};
    };

    void on_event(const Event& event, RenderTime now);
    void spray(const Spray& style, Vec2 from, Angle dir, RenderTime now);
    void eject_shell(const Event& shot, RenderTime now);
    void leave_remains(const Event& kill, RenderTime now);
    void leave_burrow(const Event& spawn, RenderTime now);
    void add_teleport_effect(const Event& teleport, RenderTime now);
    void add_despawn_effect(const Event& despawn, RenderTime now);
    void add_blast_effect(const Event& blast, RenderTime now);
    void draw_rings(Bitmap& target, const RenderContext& context) const;
    void draw_shells(Bitmap& target, RenderTime now, bool landed) const;

    const EntityRenderer* entity_renderer_;
    SpriteSheet shell_art_;
    Random random_;
    RingBuffer<Particle, max_particles> particles_;
    RingBuffer<Ring, max_rings> rings_;
    RingBuffer<Particle, max_shells> shells_;
    RingBuffer<Stain, max_stains> stains_;
    RingBuffer<Corpse, max_corpses> corpses_;
};

} // namespace buckshot::render
