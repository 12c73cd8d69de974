#pragma once

#include "client/input/bindings.hpp"
#include "client/input/handling/handling.hpp"
#include "client/input/touch_layout.hpp"
#include "client/view/view.hpp"
#include "common/game/player/user_cmd.hpp"

#include <functional>
#include <memory>
#include <vector>

union SDL_Event;

namespace buckshot::input {

class EventRouter;

enum class InputDevice : std::uint8_t { keyboard, touch, gamepad }; // The mouse counts as the keyboard.

enum class Context : std::uint8_t {
    play,
    menu,
    typing, ///< A menu in which letters and Space are text.
    market, ///< A menu within a run, in which the pause, chat and card controls still work.
    cards,  ///< The same, for a choice that stops a fight. Fire that was on before it goes on after it.
};

enum class UiCommand : std::uint8_t { up, down, left, right, confirm, back };

/// The result of `Controls::begin_capture`.
struct Capture {
    Action action = Action::fire;
    BindingSlot slot = BindingSlot::first;
    /// The control to pass to Bindings::bind, or nothing if the player cancelled.
    std::optional<Control> control;
};

/// One local player's input since the last frame.
struct InputFrame {
    /// Outside `Context::play` there is no movement, and the aim keeps its last value.
    Intent intent;
    /// The world position aimed at, for the crosshair, map pings and the camera's lead: under the pointer
    /// or finger, or a fixed distance from the player in the stick's direction.
    Vec2 target;
    /// One-off presses: pause, chat, map_ping, net_graph and the card actions in play; full_screen anywhere.
    std::vector<Action> actions;
    /// Menu commands, outside play only. A held direction repeats.
    std::vector<UiCommand> menu;
    /// The window lost focus or was hidden, or the pad in use was unplugged: a solo game should pause.
    bool interrupted = false;
    bool joined = false; ///< A press on a free pad has just made this player.
    std::optional<Capture> capture;
    /// A key or mouse button that fires is down, in any context. Menus may take the same control for a
    /// confirm.
    bool fire_key_down = false;
};

/// Each local player's input. That of a player who is not there is empty.
using InputFrames = PerLocalPlayer<InputFrame>;

/// Where a click or a tap during play answers the first player's Choice, in window coordinates.
struct CardAreas {
    /// In the order of `card_actions`.
    std::array<std::optional<Aabb>, card_actions.size()> boxes;

    [[nodiscard]] std::optional<Action> action_at(Vec2 point) const {
        for (std::size_t i = 0; i < boxes.size(); ++i) {
            if (boxes[i] && boxes[i]->contains(point)) {
                return card_actions[i];
            }
        }
        return std::nullopt;
    }
};

/// Converts window coordinates, as in SDL's mouse events, to world coordinates.
using ToWorld = std::function<Vec2(Vec2)>;

/// Turns the keyboard, mouse, touch screen and gamepads into an InputFrame for each local player. The first
/// three are player 0's, and `PadAssignment` says whose each pad is. Pointing at menus and entering text are
/// left to the screens.
class Controls {
public:
    static constexpr Duration capture_time = 5s;

    /// Starts SDL's gamepad support; without it the other devices still work.
    Controls();
    ~Controls();
    Controls(const Controls&) = delete;
    Controls& operator=(const Controls&) = delete;

    /// The setters may be called every frame.
    void set_bindings(const Bindings& bindings);
    [[nodiscard]] const Bindings& bindings() const;
    void set_handling(const Handling& handling);
    /// In window coordinates, as SDL_GetWindowSize gives it.
    void set_window_size(Vec2 size);
    /// Sizes the touch controls. When a minimum target is first set, the screen counts as touched.
    void set_touch_scale(TouchScale scale);
    /// Decides which touch buttons there are. Without multi-shot the spread resets to the default.
    void set_abilities(Abilities abilities, LocalIndex player = 0);
    /// A click or a tap there is a card action instead of a shot. A click is not, if it closely follows a
    /// shot.
    void set_card_areas(const CardAreas& areas);
    /// The card action that a click would be just now.
    [[nodiscard]] std::optional<Action> pointed_card() const;
    /// While a player carries a keg their toggled fire waits, and each press of fire is one throw.
    void set_carrying(bool carrying, LocalIndex player = 0);
    /// A press belongs to the context it began in: the click on START fires no shot, and held fire
    /// confirms nothing. Starts as `menu`.
    void set_context(Context context, LocalIndex player = 0);
    /// Whether a free pad can make a new player. It can at first.
    void set_joining_allowed(bool allowed);

    /// Makes places for `count` players in all. Free pads take them, now or when they are plugged in.
    void reserve_places(std::size_t count);
    /// Frees a player's pad. An extra player is gone, and player 0 keeps the other devices.
    void release(LocalIndex player);
    [[nodiscard]] bool has_player(LocalIndex player) const;
    [[nodiscard]] bool has_pad(LocalIndex player) const;
    /// Whether the player's place is being held for a pad. Never true of someone who plays alone.
    [[nodiscard]] bool unplugged(LocalIndex player) const;
    /// The player who last pressed or pushed anything.
    [[nodiscard]] LocalIndex latest_player() const;

    /// Call for every SDL event. Returns true if a capture consumed it; the screens must then ignore it.
    bool handle(const SDL_Event& event);
    /// Call once a frame, after its events. `positions` are the players' places in the world.
    InputFrames frames(Instant now, const PerLocalPlayer<Vec2>& positions, const ToWorld& to_world);
    /// `intent`, with the aim assist and the auto-fire that the player has asked for. A mouse's aim stays as
    /// it is. It also sets the reach, and works the trigger as `TriggerAssist` says. Call it once a frame.
    [[nodiscard]] Intent assisted(Intent intent, const View& view, LocalIndex player = 0);
    /// Rumbles each pad in use for its own player's shots and damage. Call once for each new View.
    /// `strength` is from 0 to 1.
    void rumble(const View& view, float strength);

    /// Starts rebinding: the next press that fits `slot` is reported in player 0's frame. Esc, a pad's
    /// Start, a touch, a press on the wrong device or `capture_time` cancels. Delete empties the slot.
    void begin_capture(Action action, BindingSlot slot);
    [[nodiscard]] bool capturing() const;

    /// The device that the player used last.
    [[nodiscard]] InputDevice device(LocalIndex player = 0) const;
    [[nodiscard]] TouchState touch() const;

    /// The control's name in capitals, as printed on this player's keyboard or pad: "Z", "LEFT CLICK",
    /// "RT", "CROSS". Empty for `Control{}`.
    [[nodiscard]] std::string label(Control control, LocalIndex player = 0) const;
    /// The label of what to press on the most recently used device. Empty if nothing is bound there.
    [[nodiscard]] std::string prompt(Action action, LocalIndex player = 0) const;
    [[nodiscard]] std::string prompt(UiCommand command, LocalIndex player = 0) const;
    /// One prompt for both narrowing and widening the spread.
    [[nodiscard]] std::string spread_prompt(LocalIndex player = 0) const;
    /// The button that would make a new player of a free pad. Empty if no pad can join now.
    [[nodiscard]] std::string join_prompt() const;

private:
    [[nodiscard]] bool auto_fires(const Intent& intent, const View& view, const LocalPlayerView& local) const;

    std::unique_ptr<EventRouter> router_;
    Handling handling_;
};

} // namespace buckshot::input
