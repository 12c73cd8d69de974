#pragma once

#include "client/gfx/canvas.hpp"
#include "common/game/defs/tuning.hpp"

#include <array>

namespace buckshot::gfx {

/// The colour that identifies a player: their hat, name, arrow and map ping. Each is legible as text against
/// the forest, and the first few, which most games use, are the most distinct.
constexpr Color player_color(int color_index) {
    constexpr std::array<std::uint32_t, tuning::max_players> colors{
        0xFF8A1E, 0x38C8FF, 0xFFF04A, 0xFF6EC7, 0xFFFFFF, 0x7CF23C, 0xF53B3B, 0x5A6EFF,
        0x1FB59A, 0xB45CFF, 0xFFC4A8, 0xA8FFE0, 0xAC6C44, 0x8F98A3, 0xA3B400, 0xC9BDFF,
    };
    return Color::hex(colors[static_cast<std::size_t>(color_index) % colors.size()]);
}

} // namespace buckshot::gfx
