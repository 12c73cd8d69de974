#pragma once

#include "client/gfx/ring_buffer.hpp"
#include "client/render/effects/falling.hpp"
#include "client/render/entities/entity_renderer.hpp"

namespace buckshot::render {

/// The visual effects of events: sprays, rings, ejected shotgun shells, splats and corpses. Each kind has a
/// fixed capacity, and new effects replace the oldest.
class Particles {
public:
    static constexpr std::size_t max_particles = 2048;
    static constexpr std::size_t max_rings = 128;
    static constexpr std::size_t max_shells = 128;
    static constexpr std::size_t max_stains = 768;
    static constexpr std::size_t max_corpses = 256;

    /// `entity_renderer` must outlive this object.
    explicit Particles(const EntityRenderer& entity_renderer);

    /// Starts the effects for this frame's events.
    void update(const RenderContext& context);
    void clear();

    /// Draws the effects that lie on the floor.
    void draw_ground(Bitmap& target, RenderTime now) const;
    /// Draws the airborne effects and the pellets.
    void draw_air(Bitmap& target, const RenderContext& context) const;

    /// The total number of stored effects, of all kinds.
    [[nodiscard]] std::size_t size() const;

private:
    /// The parameters of one burst of particles.
    struct Spray;

    /// A particle that flies in an arc and slows to a stop.
    struct Particle {
        Vec2 from;
        Vec2 travel;
        float height = 0;
        RenderTime spawned_at{};
        RenderTime flight{};
        Color color;
        int side = 1;
        float puff_radius = 0; ///< In pixels, for a ball of fire or dust. 0 for a square speck.

        [[nodiscard]] Point at(float fraction) const;
        void draw(Bitmap& target, float fraction) const;
    };

    struct Shell : Particle {
        bool brass = false; ///< A small cartridge case, and not a shotgun's shell.
    };

    /// A ring that expands or shrinks while it fades.
    struct Ring {
        Vec2 centre;
        float from = 0; ///< The initial radius.
        float to = 0;
        Color color;
        RenderTime spawned_at{};
        RenderTime life = 300ms;
    };

    struct Stain {
        const Bitmap* sprite = nullptr;
        Point at;
        RenderTime spawned_at{};
        RenderTime life{};
    };

    struct Corpse {
        EntityView entity;
        RenderTime spawned_at{};
    };

    void on_event(const Event& event, const View& view, RenderTime now);
    void spray(const Spray& style, Vec2 from, Angle dir, RenderTime now);
    void eject_shell(const Event& shot, Gun gun, RenderTime now);
    void add_kill_effect(const Event& kill, RenderTime now);
    void add_burrow(const Event& spawn, RenderTime now);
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
    RingBuffer<Shell, max_shells> shells_;
    RingBuffer<Stain, max_stains> stains_;
    RingBuffer<Corpse, max_corpses> corpses_;
    FallingMonsters falling_;
};

} // namespace buckshot::render
