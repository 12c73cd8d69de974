#pragma once

#include "common/game/events.hpp"
#include "common/game/match.hpp"

#include <optional>
#include <string>
#include <vector>

namespace buckshot {

struct PlayerView {
    PlayerId id = PlayerId::none;
    std::string name;
    int hat = 0; ///< 0 to 15.
    Vec2 position;
    Vec2 velocity;
    Angle aim;
    Stance stance = Stance::standing;
    bool shielded = false;
    int hp = rules::player_hp;
    int shells = 2;
    int capacity = 2;
    std::optional<float> reload; ///< How far a reload has come, 0 to 1.
    float rescue = 0;            ///< How far teammates have freed a cocoon, 0 to 1.
    Seconds breaks_out_in{};     ///< Of a cocoon.
};

struct MonsterView {
    MonsterId id = 0;
    MonsterKind kind = MonsterKind::spider;
    Vec2 position;
    Vec2 velocity;
    Vec2 facing{1, 0}; ///< Length 1, and turns smoothly.
    float walked = 0;  ///< Distance since it came into view, for its legs.
    float emerged = 1; ///< How far it has burrowed up, 0 to 1.
    float flash = 0;   ///< 1 when it is hit, fading to 0.
    int hp = 1;
};

struct PelletView {
    Vec2 position;
    Vec2 direction;
    PlayerId owner = PlayerId::none;
    float spent = 0; ///< The share of its range that it has flown.
};

/// A teammate's "look here".
struct MarkerView {
    static constexpr Seconds lifetime{4};

    PlayerId player = PlayerId::none;
    Vec2 position;
    Seconds age{};
};

/// One frame of a run, as this player should see and hear it.
struct View {
    std::uint32_t run = 0; ///< Changes with each run; 0 before the first.
    Mode mode = Mode::classic;
    Seed seed = 0; ///< Lays out the forest.
    bool ranked = false;
    Outcome outcome = Outcome::running;
    double tick = 0; ///< The moment of the run at which the monsters are drawn.
    int wave = 1;
    std::uint32_t score = 0;
    int monsters_alive = 0; ///< In the whole world.

    PlayerId self = PlayerId::none;
    std::vector<PlayerView> players;
    std::vector<MonsterView> monsters; ///< Those in or near the view, in order of id.
    std::vector<PelletView> pellets;
    std::vector<MarkerView> markers;
    /// What happened since the last frame, each thing told once whether it was predicted or
    /// reported. A teammate's hit or kill names no `player`.
    Events events;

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
