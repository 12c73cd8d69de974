#pragma once

#include "client/gfx/animation.hpp"
#include "client/gfx/sprite_sheet.hpp"
#include "client/render/core/using_gfx.hpp"

namespace buckshot::render {

/// The art of the keg that players carry to a web gate.
class KegSprites {
public:
    /// The rows of the sheet. A held keg has its carrier's arms.
    enum class State : std::uint8_t { standing, tumbling, held, count };

    /// How far a held keg is above its carrier's position, in art pixels.
    static constexpr int held_height = 16;

    [[nodiscard]] const Bitmap& sprite(State state, RenderTime now) const {
        return art_.cell(static_cast<std::size_t>(state), frame_at(now, 400ms, art_.columns()));
    }

private:
    SpriteSheet art_{"objectives/keg", static_cast<int>(State::count)};
};

} // namespace buckshot::render
