#pragma once

#include "client/gfx/canvas.hpp"

#include <vector>

namespace buckshot::overlay {

/// Everything that is drawn over the fight, in the order in which each gets its pick of the screen.
enum class Kind : std::uint8_t {
    chat_entry, ///< The line being typed, under the latest chat.
    key_prompts,
    touch_control,
    spectator_bar,
    player_panel, ///< For each of several local players. Its index is theirs.
    counter,
    experience,
    mode_counter,
    pause_plate,
    lives,
    abilities,
    boss_bars,
    choice,        ///< The rewards that wait for a lone local player to take one.
    player_choice, ///< The same for each of several. Its index is theirs.
    boss_hint,
    upgrades,
    timer,
    objectives,
    vote_plate,
    warning_toast,
    boss_card,
    hint,
    dialogue,
    life_banner,
    achievement_toast,
    net_graph,
    road_vote, ///< How the vote between two roads stands, for someone who is not at the market.
    chat,
    road,   ///< The road that the team is on.
    stakes, ///< The marks of peril, a loop or the daily hunt.
    act_title,
    wave_banner,
    announcement,
    build_news,

    // From here on, each is attached to something in the world.
    number_tag, ///< Over each of several local players.
    own_bar,
    map_ping,
    objective_marker,
    arrow,
    shrine_label,
    speech_bubble,
    health_bar,
    name_tag,
    score_popup,
    count,
};

/// Whether the overlay moves with something in the world. It may then hang over the screen's edge.
constexpr bool is_attached(Kind kind) {
    return kind >= Kind::number_tag;
}

/// Whether the overlay is small enough to hide no monster or teammate.
constexpr bool is_label(Kind kind) {
    return is_attached(kind) && kind != Kind::speech_bubble;
}

/// Whether the overlay is a player's Choice, which must stay readable in a crowd.
constexpr bool is_choice(Kind kind) {
    return kind == Kind::choice || kind == Kind::player_choice;
}

inline constexpr gfx::Point up{0, -1};
inline constexpr gfx::Point down{0, 1};
inline constexpr gfx::Point left{-1, 0};
inline constexpr gfx::Point right{1, 0};

/// A place where an overlay can go. If another overlay is there, it slides until it is clear.
struct Spot {
    gfx::Point corner;
    gfx::Point slide; ///< `up`, `down`, `left` or `right`, or zero for a fixed spot.
    int reach = 0;    ///< How far it may slide.
    /// Used only when the other spots are full, and never just to get out of the way of the fight.
    bool last_resort = false;
};

/// An overlay that wants to be shown. Positions and sizes are in the art pixels of its own canvas.
struct Request {
    Kind kind = Kind::counter;
    int index = 0; ///< Tells overlays of one kind apart from frame to frame.
    gfx::Point size;
    std::vector<Spot> spots; ///< The best first.
    float opacity = 1;       ///< For the overlay's own fading in and out.
};

} // namespace buckshot::overlay
