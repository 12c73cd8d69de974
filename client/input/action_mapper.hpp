#pragma once

#include "client/input/control_names.hpp"
#include "client/input/menu_keys.hpp"

namespace buckshot::input {

/// Gives keys and buttons their meaning, whatever device they are on.
class ActionMapper {
public:
    Bindings bindings;

    [[nodiscard]] Context context() const { return context_; }
    void set_context(Context context);

    void apply(ButtonEvent change);
    /// A press that has no control of its own, such as a tap.
    void perform(Action action);
    /// The left stick, which steers menus too.
    void set_menu_stick(Vec2 tilt);
    /// What is down now fires and steers nothing until it is pressed again.
    void suppress_held();
    void release_pad();
    void release_all();

    /// Fills in the frame's actions and menu commands, and all of its intent but the aim.
    void fill(InputFrame& frame, Instant now);
    [[nodiscard]] bool holds(Action action, bool even_stale = false) const;

private:
    struct Held {
        Control control;
        bool stale = false; ///< It went down in another context.
    };

    /// Makes a press last, however short it was.
    struct Latch {
        bool pressed = false;
        std::optional<Instant> until;

        bool on(Instant now);
    };

    [[nodiscard]] bool plays(Control control) const;
    void press_in_menu(Control control);
    [[nodiscard]] std::optional<UiCommand> command_of(Control control) const;

    Context context_ = Context::menu;
    std::vector<Held> held_;
    std::vector<Action> actions_;
    Latch fire_;
    Latch reload_;
    MenuQueue menu_;
    std::optional<UiCommand> menu_stick_;
    bool paused_by_pad_ = false;
};

} // namespace buckshot::input
