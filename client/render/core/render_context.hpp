#pragma once

#include "client/gfx/animation.hpp"
#include "client/render/core/render_options.hpp"
#include "client/render/core/using_gfx.hpp"
#include "client/view/view.hpp"

namespace buckshot::render {

/// When things last happened to one player.
struct PlayerEventTimes {
    PlayerId id = PlayerId::none;
    RenderTime shot = long_ago;
    RenderTime hit = long_ago; ///< Their shot landed.
    RenderTime reloaded = long_ago;
    RenderTime hurt = long_ago;
    RenderTime cocooned = long_ago;
    RenderTime grew = long_ago; ///< They ate a mushroom.
    Vec2 hurt_from;
};

/// What every part of the scene draws from: the view, the time, and when things last happened.
struct RenderContext {
    View view;
    RenderOptions options;
    RenderTime now{};
    RenderTime wave_began = long_ago;
    RenderTime scored = long_ago;
    RenderTime quaked = long_ago;   ///< When the ground last shook for a boss, or when it is about to.
    RenderTime run_seen = long_ago; ///< When this player came into the run.
    RenderTime paid = long_ago;
    RenderTime life_lost = long_ago; ///< The team's, or this player's own.
    int lives_left = 0;              ///< After that.

    std::vector<PlayerEventTimes> players;

    /// Moves on to `next`. Returns whether that is of another run, in which case the past is forgotten.
    bool update(const View& next, Seconds elapsed);

    [[nodiscard]] const PlayerView* self() const {
        return view.primary() != nullptr ? view.find(view.primary_id()) : nullptr;
    }
    /// All long ago for someone who is not in the view.
    [[nodiscard]] PlayerEventTimes event_times(PlayerId id) const;
    /// 0 unless this player is standing and close to death; then it beats like a heart, up to 1.
    [[nodiscard]] float low_hp_pulse() const;
    /// In a rewind, how much still shows of what it is undoing.
    [[nodiscard]] std::optional<float> left_by_rewind() const;
};

inline constexpr int max_bosses_drawn = 2 * MatchState::max_bosses;
inline constexpr int max_parts_and_lights_drawn = 256;
/// How long a dead boss shudders before it bursts.
inline constexpr RenderTime boss_death_time = 800ms;

} // namespace buckshot::render
