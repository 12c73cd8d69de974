#pragma once

#include "client/gfx/ring_buffer.hpp"
#include "client/render/entities/entity_renderer.hpp"

namespace buckshot::render {

/// Monsters that were knocked into a gap. One spins away down a pit, or sinks in a pool.
class FallingMonsters {
public:
    /// Starts a fall for each `fell` event in this frame.
    void update(const RenderContext& context, const EntityRenderer& entity_renderer);
    void clear() { falls_.clear(); }
    /// Whether this entity fell lately, and so leaves no corpse or splat.
    [[nodiscard]] bool has(EntityId id) const;
    void draw(Bitmap& target, RenderTime now) const;

private:
    struct Fall {
        EntityId id = 0;
        const Bitmap* sprite = nullptr;
        Vec2 position;
        bool sinks = false;
        RenderTime began{};
    };

    RingBuffer<Fall, 32> falls_;
};

} // namespace buckshot::render
