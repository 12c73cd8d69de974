#pragma once

#include "client/view/view.hpp"
#include "common/game/player/user_cmd.hpp"

namespace buckshot::input {

/// Who wants the gun fired in one frame.
struct TriggerWish {
    bool by_hand = false;   ///< A key or button is down, and the player will let go of it when they mean to.
    bool by_itself = false; ///< Auto-fire, toggled fire or the SHOT button, which only say "keep shooting".
    bool reload = false;
    bool tops_up = false; ///< The player leaves reloading to the game.
};

/// Works one player's trigger for guns that do not do their best with it simply held down. Whatever fires by
/// itself lets go of a charged gun at full charge, rests a drum just before it overheats, and gives way to
/// the reloading of a pump gun. A trigger that is pulled by hand is never changed.
class TriggerAssist {
public:
    /// Sets `fire` and `reload` of `intent`, in a frame of play. `tick` is the view's.
    void apply(Intent& intent, TriggerWish wish, const PlayerView& player, const PlayerStats& stats,
               double tick);

    /// For a frame in a menu. Returns whether to hold the trigger, which keeps a charge from going off. It is
    /// then kept until the player next fires or reloads.
    bool keeps_charge(const PlayerView& player) { return keeps_charge_ = player.charge > 0; }

private:
    [[nodiscard]] bool should_rest(TriggerWish wish, const PlayerView& player,
                                   const PlayerStats& stats) const;

    bool keeps_charge_ = false;
    bool resting_ = false;
    double fired_at_ = 0;
};

} // namespace buckshot::input
