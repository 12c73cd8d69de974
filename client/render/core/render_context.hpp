#pragma once

#include "client/gfx/animation.hpp"
#include "client/render/core/render_options.hpp"
#include "client/view/view.hpp"

namespace buckshot::render {

/// When things last happened to one player.
struct PlayerCues {
    PlayerId id = PlayerId::none;
    SceneTime shot = long_ago;
    SceneTime hit = long_ago; ///< Their shot landed.
    SceneTime reloaded = long_ago;
    SceneTime bitten = long_ago;
    SceneTime cocooned = long_ago;
    SceneTime grew = long_ago; ///< They ate a mushroom.
    Vec2 bitten_from;
};

/// What every part of the scene draws from: the view, the time, and when things last happened.
struct Moment {
    View view;
    LookOptions options;
    SceneTime now{};
    SceneTime wave_began = long_ago;
    SceneTime scored = long_ago;
    SceneTime quaked = long_ago;   ///< When the ground last shook for a boss, or when it is about to.
    SceneTime run_seen = long_ago; ///< When this player came into the run.
    SceneTime paid = long_ago;
    SceneTime life_lost = long_ago; ///< The team's, or this player's own.
    int lives_left = 0;             ///< After that.

    std::vector<PlayerCues> players;

    /// Moves on to `next`. Returns whether that is of another run, in which case the past is forgotten.
    bool advance(const View& next, Seconds elapsed);

    [[nodiscard]] const PlayerView* self() const { return view.find(view.self); }
    /// All long ago for someone who is not in the view.
    [[nodiscard]] PlayerCues cues(PlayerId id) const;
    /// 0 unless this player is standing and close to death; then it beats like a heart, up to 1.
    [[nodiscard]] float alarm() const;
    /// In a rewind, how much still shows of what it is undoing.
    [[nodiscard]] std::optional<float> left_by_rewind() const;
};

inline constexpr int most_bosses_drawn = 2 * Situation::max_bosses;
inline constexpr int most_parts_and_lights_drawn = 256;
/// How long a dead boss shudders before it bursts.
inline constexpr SceneTime boss_throes = 800ms;

} // namespace buckshot::render
