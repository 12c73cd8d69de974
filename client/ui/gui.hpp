#pragma once

#include "client/ui/clipboard/clipboard.hpp"
#include "client/ui/draw_list.hpp"
#include "client/ui/menu_input.hpp"
#include "client/ui/scroller.hpp"
#include "client/ui/ui_sound.hpp"
#include "common/base/enum_array.hpp"

namespace buckshot::ui {

struct Focus {
    std::string widget;  ///< The focused widget's id. Empty until the screen declares its first widget.
    std::string pressed; ///< The widget on which the pointer went down.
};

enum class TextEditState : std::uint8_t {
    editing,
    accepted,
    unfocused, ///< The player moved on to something else. The text is kept.
    cancelled,
};

/// A text field that is being edited. The screen's other widgets take no input meanwhile.
struct TextEdit {
    std::string id;
    std::string label;
    LineEditor editor;
    bool masked = false;
    bool keyboard_shown = false; ///< Whether the on-screen keyboard is up.
    bool by_touch = false;       ///< Whether a touch began the edit.
    TextEditState state = TextEditState::editing;
    std::string original;
    Focus key_focus;
    std::size_t alphabet = 0;
    bool capitals = false;
    ClipboardRequest paste; ///< Set from a press of the PASTE key until the text has come.
};

/// The widget state that a screen keeps between frames.
struct ScreenState {
    Focus focus;
    std::optional<TextEdit> text_edit;
    std::optional<Instant> first_shown;
    std::optional<int> panel_top;
    int footer_top = 0;
    Scroller scroller;    ///< For the panel's body.
    std::string revealed; ///< The focused widget, once there is no more need to scroll to it.
};

/// Whether left and right change a widget's value or move the focus.
enum class HorizontalNav : std::uint8_t { moves, adjusts };

struct Widget {
    std::string id;
    Rect rect;
    std::optional<Rect> viewport; ///< In a panel that scrolls, the area in which the widget can be seen.
    /// Added to `rect.y` when the focus moves up or down, so that it goes through a panel's left column, its
    /// right column and its footer in turn.
    int order_offset = 0;
};

/// What the player is doing to a widget.
struct Response {
    bool focused = false;
    bool held = false;      ///< The pointer went down on the widget and is still down, wherever it is.
    bool dragged = false;   ///< Held, and the press cannot turn into a scroll of the panel.
    bool clicked = false;   ///< The pointer went down and came up on the widget.
    bool activated = false; ///< Clicked or confirmed.
    int step = 0;           ///< -1 for left and 1 for right, with `HorizontalNav::adjusts`.
};

/// An immediate-mode GUI: each frame a screen declares its widgets and gets back the input that each
/// received. This class provides focus, layout and a draw list; the widgets are functions in widgets.hpp.
class Gui {
public:
    explicit Gui(const UiAssets& assets) : assets_(&assets), draw_(assets) {}

    /// Sets the least width and height of a widget, in art pixels. It is 0 unless the screen is for fingers.
    void set_min_target(int side) { min_target_ = std::max(0, side); }

    /// `state` must live until `end`.
    void begin(Rect bounds, MenuInput input, ScreenState& state);
    /// Moves the focus, if a direction was pressed that no widget took.
    void end();

    /// Drops this frame's input.
    void ignore_input();
    /// Returns this frame's command, if any, and keeps it from the widgets.
    std::optional<UiCommand> take_command();
    /// Whether the player asked to go back.
    bool back();
    /// Declares a widget, and returns its input. `id` must be unique on its screen.
    Response widget(std::string_view id, Rect rect, HorizontalNav nav = HorizontalNav::moves);
    /// Sends input to the widgets declared after this call, instead of those declared before it.
    void begin_modal(Focus& focus);

    /// Starts a panel in the middle of the screen, which grows with each `row` until `end_panel`. It is
    /// never wider than the screen, and its rows scroll if it would be taller.
    void begin_panel(std::string_view title, int width, Color color = theme::accent);
    void end_panel();
    Rect row(int height);
    /// A row of the standard height for a widget, which is greater on a tall or compact screen.
    Rect row();
    /// Makes `rect` as tall as a widget must be. If it is in the panel's last row, that row grows with it.
    Rect grow_to_target(Rect rect);
    /// On a compact screen, the rows between these two calls stay at the bottom of the panel while the rest
    /// scrolls. Elsewhere they are ordinary rows. The footer may be left for `end_panel` to end.
    void begin_footer();
    void end_footer();
    /// Like `begin_footer`, on any screen. For a panel that is often too long even for a desktop.
    void pin_footer() { switch_to(Part::footer); }
    /// If `has_two_columns`, the rows up to `next_column` go at the left of the panel, and those from there
    /// to `end_columns` at the right. Otherwise these do nothing.
    void begin_columns();
    void next_column();
    void end_columns();
    /// The width for a panel that uses columns, and is `single` wide with one.
    [[nodiscard]] int columns_width(int single) const { return has_two_columns() ? 640 : single; }
    /// Where this frame's panel has its title, once the panel has ended.
    [[nodiscard]] std::optional<Rect> panel_heading() const { return heading_; }

    [[nodiscard]] int min_target() const { return min_target_; }
    /// `length`, or the minimum touch target if that is greater.
    [[nodiscard]] int at_least_target(int length) const { return std::max(length, min_target_); }
    /// The height of `row()`.
    [[nodiscard]] int row_height() const;
    /// Whether the screen is too narrow for a landscape layout.
    [[nodiscard]] bool is_narrow() const { return gfx::is_narrow(bounds_.w); }
    /// Whether the screen is narrow or for fingers, so that a desktop's layout may not fit.
    [[nodiscard]] bool is_compact() const { return is_narrow() || min_target_ > 0; }
    /// Whether rows are tall enough, and the screen wide enough, for panels to be better in two columns.
    [[nodiscard]] bool has_two_columns() const { return min_target_ > 0 && !is_narrow(); }
    [[nodiscard]] Rect bounds() const { return bounds_; }
    [[nodiscard]] const UiAssets& assets() const { return *assets_; }
    [[nodiscard]] const Font& font() const { return assets_->font(); }
    [[nodiscard]] const MenuInput& input() const { return input_; }
    [[nodiscard]] ScreenState& state() const { return *state_; }
    [[nodiscard]] DrawList& draw() { return draw_; }
    [[nodiscard]] const DrawList& draw() const { return draw_; }
    /// This frame's widgets that take input.
    [[nodiscard]] std::span<const Widget> widgets() const { return widgets_; }
    /// Widgets that take no input because a text field is being edited. A click on one still ends the edit.
    [[nodiscard]] std::span<const Widget> inactive_widgets() const { return inactive_widgets_; }
    /// The widget that had the focus at `end`.
    [[nodiscard]] const std::string& focused() const { return focused_; }
    /// The widget under the pointer, even if it takes no input now.
    [[nodiscard]] const std::string& under_pointer() const { return under_pointer_; }
    /// Whether `back` has been called this frame.
    [[nodiscard]] bool can_go_back() const { return can_go_back_; }
    /// Whether the player last chose by click or tap, and so may have no keyboard.
    [[nodiscard]] bool pointing() const { return pointing_; }
    /// Whether the screen is tall enough for more space between things.
    [[nodiscard]] bool is_tall() const { return bounds_.h >= 340; }
    /// How long ago the screen was first shown.
    [[nodiscard]] Duration age() const { return input_.now - *state_->first_shown; }
    /// On and off about twice a second.
    [[nodiscard]] bool blink() const;

    /// Sets the colour blended over the world behind the screen. `begin_panel` sets it too.
    void set_shade(Color shade) { shade_ = shade; }
    [[nodiscard]] Color shade() const { return shade_; }

    /// Says where text is being entered, from the caret on, for an input method to put its own window by.
    void set_text_entry(Rect rect) { text_entry_ = rect; }
    [[nodiscard]] std::optional<Rect> text_entry() const { return text_entry_; }

    void play(UiSound sound) { sound_ = sound; }
    [[nodiscard]] std::optional<UiSound> sound() const { return sound_; }

private:
    enum class Part : std::uint8_t { heading, body, footer, count };

    /// A run of shapes and widgets in one part of the panel. It lasts until the next section starts.
    struct Section {
        Part part = Part::heading;
        std::size_t first_shape = 0;
        std::size_t first_widget = 0;
    };

    struct Panel {
        Rect rect; ///< Its height is not known until `end_panel`.
        EnumArray<Part, Rect> rows;
        std::vector<Section> sections;
        int last_row_top = 0;
        std::optional<Rect> above_columns; ///< The body's rows before `begin_columns`.
        int left_height = 0;
        int order_offset = 0;
    };

    bool take(UiCommand command);
    void move_focus(const Widget& from, UiCommand direction);
    /// Scrolls a step instead of moving the focus, if the move would skip rows unseen. Returns whether it
    /// did.
    bool scroll_toward(const Widget& from, const Widget* to, int sign);
    void switch_to(Part part);
    /// The rows so far of the part of the panel that is being declared.
    Rect& current_rows();
    /// Where the panel goes on the screen, if its rows and padding are `height` tall.
    [[nodiscard]] Rect panel_rect(int height) const;
    void reveal_focus();
    /// Moves each part's shapes and widgets down by its `shifts`, and clips the body to `viewport`.
    void place_parts(const EnumArray<Part, int>& shifts, std::optional<Rect> viewport);

    const UiAssets* assets_;
    DrawList draw_;
    Color shade_ = theme::none;
    Rect bounds_;
    MenuInput input_;
    ScreenState* state_ = nullptr;
    Focus* focus_ = nullptr; ///< Null while the widgets being declared take no input.
    std::vector<Widget> widgets_;
    std::vector<Widget> inactive_widgets_;
    std::string focused_;
    std::string under_pointer_;
    std::optional<Panel> panel_;
    std::optional<UiSound> sound_;
    bool can_go_back_ = false;
    bool pointing_ = false;
    int min_target_ = 0;
    std::optional<Rect> heading_;
    std::optional<Rect> text_entry_;
};

/// The one of `widgets` that the focus goes to from `from`, which is among them. It wraps round `bounds`.
/// Null if there is none in that direction.
const Widget* nearest_widget(std::span<const Widget> widgets, const Widget& from, UiCommand direction,
                             Rect bounds);

/// Draws a panel's background, with its border outside `rect`.
void draw_panel(DrawList& draw, Rect rect);

/// Each removes a strip from one side of `rect`, and returns the strip.
Rect cut_left(Rect& rect, int width);
Rect cut_right(Rect& rect, int width);
Rect cut_top(Rect& rect, int height);
Rect cut_bottom(Rect& rect, int height);
/// The `index`th of `count` equal parts of `rect`, side by side with a gap between.
Rect column(Rect rect, int index, int count);
/// The `index`th of `count` equal parts of `rect`, one under another.
Rect stacked(Rect rect, int index, int count);
/// Parts of `rect`, side by side with a gap between, and as wide as their `weights`. A weight of 0 takes no
/// room.
std::vector<Rect> columns(Rect rect, std::initializer_list<int> weights);
std::vector<Rect> columns(Rect rect, std::span<const int> weights);

} // namespace buckshot::ui
