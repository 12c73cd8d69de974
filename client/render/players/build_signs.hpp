// What all the drawing of builds shares: its colours, and what it asks of a build.

#pragma once

#include "client/render/core/render_context.hpp"

namespace buckshot::render {

/// Nothing that a build does can hurt a player, so none of these is the orange, red or pink of a threat. Each
/// pair is a light and a shade.
namespace build_colors {

using Pair = std::array<Color, 2>;

inline constexpr Pair gold{Color::hex(0xFFF0A0), Color::hex(0xF0C838)};
inline constexpr Pair steel{Color::hex(0xD8E0F0), Color::hex(0x8C9CB8)};
inline constexpr Pair ice{Color::hex(0xC0ECFF), Color::hex(0x58C8F0)};
inline constexpr Pair storm{Color::hex(0xD0D8FF), Color::hex(0x7878FF)};
inline constexpr Pair hex{Color::hex(0xDCC0FF), Color::hex(0x9860F0)};
inline constexpr Pair leaf{Color::hex(0xB8F078), Color::hex(0x58B040)};
inline constexpr Pair wind{Color::hex(0xA8F0DC), Color::hex(0x40C0A8)};
inline constexpr Pair smoke{Color::hex(0xD0D0C4), Color::hex(0x909890)};
inline constexpr Pair earth{Color::hex(0xC8B890), Color::hex(0x80684C)};

} // namespace build_colors

/// The level of an upgrade that is in effect. One that has been fused counts at its top level.
inline int level_of(const PlayerView& player, Upgrade upgrade) {
    if (player.stun_left > 0) {
        return 0;
    }
    const int top = def(upgrade).max_level;
    return player.build.has_fused(upgrade) ? top : std::min<int>(player.build.upgrades[upgrade], top);
}

inline PlayerStats stats_of(const PlayerView& player, const View& view) {
    return apply_build(view.base_stats, player.active_build());
}

/// How strongly to draw a player's effects. A teammate's are dimmer, unless a spectator is watching them.
inline float prominence_of(PlayerId player, const View& view) {
    constexpr float teammates = 0.55F;
    return view.is_local(player) || (view.local_players.empty() && player == view.watched) ? 1 : teammates;
}

} // namespace buckshot::render
