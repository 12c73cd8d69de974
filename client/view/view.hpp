#pragma once

#include "common/game/builds/twists.hpp"
#include "common/game/defs/achievements.hpp"
#include "common/game/defs/local_players.hpp"
#include "common/game/defs/modes.hpp"
#include "common/game/player/pellets.hpp"
#include "common/game/state/appearance.hpp"
#include "common/game/state/choice.hpp"
#include "common/game/state/market.hpp"
#include "common/game/state/match_state.hpp"
#include "common/game/state/run_id.hpp"
#include "common/game/state/run_stats.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace buckshot {

/// At or below this HP, graphics and sound warn the player.
inline constexpr int low_hp = 30;

struct GhostView {
    Vec2 position;
    float age = 0; ///< 0 to 1.
};

struct PlayerView {
    PlayerId id = PlayerId::none;
    std::string name;
    int color_index = 0; ///< 0 to 15.
    Vec2 position;
    Vec2 velocity;
    Angle aim;
    LifeState life_state = LifeState::alive;
    bool shielded = false;
    int hp = tuning::player_hp;
    int shells = 2;
    int capacity = 2;
    std::optional<float> reload; ///< Reload progress, 0 to 1.
    float rescue = 0;            ///< Teammates' progress in freeing this player from a cocoon, 0 to 1.
    Seconds breaks_out_in{};     ///< Time until this player breaks out of a cocoon unaided.

    Build build;
    Powers powers;       ///< Ticks left. For a teammate, each is either 0 or `max_power_duration`.
    Ticks stun_left = 0; ///< For a teammate, either 0 or `tuning::stun_time`.
    bool rolling = false;
    std::optional<GhostView> ghost;
    int lives = 0; ///< 0 unless the mode gives each player their own lives.
    int tail_length = 0;
    std::vector<Vec2> tail; ///< The snake's tail pieces, nearest the head first.
    bool done_shopping = false;
    bool carrying = false;   ///< Has the keg of an objective, and so cannot shoot.
    bool struggling = false; ///< Is fighting their way out of a cocoon.
    std::optional<Road> road_vote;
    bool hasted = false;       ///< By a rally.
    bool holds_shield = false; ///< The knight's skill.
    float charge = 0;          ///< Of a charged gun, 0 to 1.
    bool has_acorn = false;    ///< The iron acorn is ready to stop a hit.

    /// The build in effect, which has no upgrades during a stun.
    [[nodiscard]] Build active_build() const { return stun_left > 0 ? build.without_upgrades() : build; }
    /// The health bar's value, 0 to `tuning::player_hp`. It shows lives in modes with per-player lives.
    [[nodiscard]] int health() const {
        const bool has_lives = lives > 0 || life_state == LifeState::out;
        return has_lives ? (tuning::player_hp * lives + MatchState::max_lives - 1) / MatchState::max_lives
                         : hp;
    }
};

struct EntityView {
    EntityId id = 0;
    EntityType type = EntityType::spider;
    Vec2 position;
    Vec2 velocity;
    Vec2 facing{1, 0}; ///< A unit vector that turns smoothly.
    float walked = 0;  ///< Distance moved since coming into view. Drives the walk animation.
    float emerged = 1; ///< Progress in coming out of the ground, 0 to 1.
    float flash = 0;   ///< Hit flash: 1 on a hit, fading to 0.
    int hp = 1;
    Appearance appearance;
    Seconds pose_age{}; ///< Time since the pose last changed.
    Seconds age{};      ///< Time since coming into view.
    std::optional<Vec2> chained_to;
};

struct PelletView {
    Vec2 position;
    Vec2 direction;
    PlayerId owner = PlayerId::none;
    float spent = 0; ///< The fraction of its range that the pellet has flown.
    PelletEffects effects;
    bool returned = false; ///< It has turned round, or begun to whirl.
    float flown = 0;
};

/// A marker that a player has put on the map for the team.
struct MapPingView {
    static constexpr Seconds lifetime{4};

    PlayerId player = PlayerId::none;
    Vec2 position;
    Seconds age{};
};

/// A player's record of the run, as the server last told it.
struct RecordView {
    RunRecord latest;
    /// The first that this client was told. It holds what was done before a save or an earlier visit.
    RunRecord on_arrival;
    bool complete = false; ///< `latest` is from the end of the run.
};

/// The state of a player that only their own client knows.
struct LocalPlayerView {
    PlayerId id = PlayerId::none;
    PlayerStats stats;   ///< Including the upgrades that are active.
    PlayerStatus status; ///< As predicted.
    int coins = 0;
    std::optional<Stall> stall; ///< Only in a lull.
    Achievements earned;        ///< Achievements earned in this run.
    /// Whom the server has this player's view follow: a teammate, once the player is out.
    PlayerId followed = PlayerId::none;
    PlayerStats base_stats;           ///< The mode's, before the build.
    std::optional<RecordView> record; ///< Empty until the server has sent one.
    LocalIndex index = 0;
    std::optional<Choice> choice;
    float reach = 0; ///< The latest `Intent::reach`.
};

/// One frame of a run, as this player should see and hear it.
struct View {
    std::uint32_t run = 0; ///< Changes with each run; 0 before the first.
    Mode mode = Mode::classic;
    Seed seed = 0; ///< Determines the level's layout.
    bool ranked = false;
    RunId run_id = RunId::none; ///< A campaign keeps it however often it is resumed or retried.
    bool retried = false;       ///< The run has gone back to a recovery point at least once.
    Outcome outcome = Outcome::running;
    double tick = 0; ///< The server tick, with a fraction, at which the entities are drawn.
    int wave = 1;
    Score score = 0;
    int entity_count = 0; ///< In the whole world, not only in view.

    Difficulty difficulty = Difficulty::normal;
    MatchState match_state;
    Stakes stakes;
    PlayerStats base_stats; ///< The mode's, before any build.

    /// The players at this machine, in order of `index`, which may have gaps. Each is also in `players`.
    /// Empty for a spectator.
    std::vector<LocalPlayerView> local_players;
    /// The player whom a spectator is watching. It changes when that player's surroundings can be drawn.
    PlayerId watched = PlayerId::none;
    Terrain terrain;                      ///< As it is at `tick`. Empty in a mode with open ground.
    std::vector<ForceField> force_fields; ///< The active fields, with their ages at `tick`.
    std::vector<PlayerView> players;
    std::vector<EntityView> entities; ///< The entities in or near the view, sorted by id.
    std::vector<PelletView> pellets;
    std::vector<MapPingView> map_pings;
    /// The events since the last frame. Each appears once, whether it was predicted or came from the server.
    /// A teammate's hit or kill has no `player`.
    Events events;

    [[nodiscard]] const LocalPlayerView* find_local(PlayerId id) const {
        const auto found = std::ranges::find(local_players, id, &LocalPlayerView::id);
        return found == local_players.end() ? nullptr : &*found;
    }
    [[nodiscard]] bool is_local(PlayerId id) const { return find_local(id) != nullptr; }
    /// Null unless that local player is in the run.
    [[nodiscard]] const LocalPlayerView* local_at(LocalIndex index) const {
        const auto found = std::ranges::find(local_players, index, &LocalPlayerView::index);
        return found == local_players.end() ? nullptr : &*found;
    }
    /// The first local player. Null for a spectator.
    [[nodiscard]] const LocalPlayerView* primary() const {
        return local_players.empty() ? nullptr : &local_players.front();
    }
    [[nodiscard]] LocalPlayerView* primary() {
        return local_players.empty() ? nullptr : &local_players.front();
    }
    [[nodiscard]] PlayerId primary_id() const {
        return local_players.empty() ? PlayerId::none : local_players.front().id;
    }
    /// The player whom `local` is looking at: themselves, or a teammate once they are out.
    [[nodiscard]] const PlayerView* followed_by(const LocalPlayerView& local) const {
        const PlayerView* const named = find(local.followed);
        return named != nullptr ? named : find(local.id);
    }
    /// The player whom the first local player or a spectator is looking at. Null if there is none.
    [[nodiscard]] const PlayerView* followed() const {
        return primary() != nullptr ? followed_by(*primary()) : find(watched);
    }
    [[nodiscard]] std::ptrdiff_t players_done_shopping() const {
        return std::ranges::count(players, true, &PlayerView::done_shopping);
    }
    [[nodiscard]] const PlayerView* find(PlayerId id) const {
        for (const PlayerView& player : players) {
            if (player.id == id) {
                return &player;
            }
        }
        return nullptr;
    }
};

} // namespace buckshot
