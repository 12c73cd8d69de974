#pragma once

#include "client/gfx/animation.hpp"
#include "client/render/core/render_options.hpp"
#include "client/render/core/using_gfx.hpp"
#include "client/view/followed_players.hpp"
#include "common/base/enum_array.hpp"

namespace buckshot::render {

/// The time of the latest event of each kind for one player.
struct PlayerEventTimes {
    PlayerId id = PlayerId::none;
    RenderTime shot = long_ago;
    RenderTime hit = long_ago; ///< Their shot hit something.
    RenderTime reloaded = long_ago;
    RenderTime hurt = long_ago;
    RenderTime cocooned = long_ago;
    RenderTime grew = long_ago; ///< They ate a mushroom.
    RenderTime paid = long_ago; ///< They gained coins, which is known only of a local player.
    RenderTime skill = long_ago;
    RenderTime blocked = long_ago; ///< Their shield stopped a shot.
    Vec2 hurt_from;
    Vec2 skill_target;
    // Of their latest shot.
    std::uint32_t shots = 0;
    int shells_fired = 1;
    bool fired_full_charge = false;
};

/// The input to all drawing code: the view, the options, the clock, and the times of recent events.
struct RenderContext {
    View view;
    RenderOptions options;
    RenderTime now{};
    RenderTime wave_began = long_ago;
    RenderTime scored = long_ago;
    RenderTime boss_shake_at = long_ago; ///< When the latest boss screen shake starts. May be in the future.
    RenderTime run_joined = long_ago;    ///< When the local player joined the run.
    RenderTime life_lost = long_ago;     ///< When the team or a local player last lost a life.
    int lives_left = 0;                  ///< Lives remaining after `life_lost`.
    PlayerId life_lost_by = PlayerId::none; ///< None if it was the team's life.

    RenderTime tremor_began = long_ago; ///< When an explosion or the like last shook a followed player.
    float tremor = 0;                   ///< How hard, from 0 to 1.

    std::vector<PlayerEventTimes> players;

    // `update` records what the view has none of, so that layers need not search a horde for it.
    EnumArray<EntityType, bool> absent_types{};
    bool lacks_elites = false;

    /// Advances to the view `next`. Returns true if it belongs to another run, which resets the event times.
    bool update(const View& next, Seconds elapsed);

    /// Whether the view is known to have no entity of this type.
    [[nodiscard]] bool lacks(EntityType type) const { return absent_types[type]; }
    /// The local player, if there is exactly one. The whole screen may then react to what happens to them.
    [[nodiscard]] const PlayerView* lone_player() const {
        return view.local_players.size() == 1 ? view.find(view.primary_id()) : nullptr;
    }
    /// The one player whom the screen is about: the lone local player, or the one whom a spectator watches.
    [[nodiscard]] const PlayerView* featured() const {
        return view.local_players.empty() ? view.find(view.watched) : lone_player();
    }
    /// Whether an effect at `position` would hide a local player. Only a mode with builds has enough effects
    /// for that to matter.
    [[nodiscard]] bool would_bury_player(Vec2 position) const;
    /// Every time is `long_ago` for a player who is not in the view.
    [[nodiscard]] PlayerEventTimes event_times(PlayerId id) const;
    /// Pulses up to 1 like a heartbeat while `player` is alive with low HP. Otherwise 0. With flashes turned
    /// off it holds steady.
    [[nodiscard]] float low_hp_alarm(const PlayerView& player) const;
    /// During the Clockwork's rewind, the opacity of the entities that it is removing. Otherwise empty.
    [[nodiscard]] std::optional<float> rewind_opacity() const;
};

inline constexpr RenderTime tremor_time = 450ms;
inline constexpr int max_bosses_drawn = 2 * MatchState::max_bosses;
inline constexpr int max_parts_and_lights_drawn = 256;
/// How long a dead boss shudders before it bursts.
inline constexpr RenderTime boss_death_time = 800ms;

} // namespace buckshot::render
