#pragma once

#include "client/ui/draw_list.hpp"
#include "client/ui/menu_input.hpp"
#include "client/ui/ui_sound.hpp"

namespace buckshot::ui {

struct Focus {
    std::string widget;  ///< Empty until the first widget of a page takes it.
    std::string pressed; ///< The widget on which the pointer went down.
};

enum class TextEditState : std::uint8_t {
    editing,
    accepted,
    left, ///< The player went on to something else, and the text stays.
    cancelled,
};

/// A text field that is being edited. Meanwhile the rest of its page takes no input.
struct TextEdit {
    std::string id;
    std::string label;
    LineEditor editor;
    bool masked = false;
    bool keys_shown = false; ///< The on-screen keyboard.
    TextEditState state = TextEditState::editing;
    std::string original;
    Focus key_focus;
    std::size_t alphabet = 0;
    bool capitals = false;
};

/// All that a screen's widgets remember between frames.
struct ScreenState {
    Focus focus;
    std::optional<TextEdit> text_edit;
    std::optional<Instant> first_shown;
    std::optional<int> panel_top;
};

/// Whether left and right change a widget's value or move the focus.
enum class HorizontalNav : std::uint8_t { moves, adjusts };

struct Widget {
    std::string id;
    Rect rect;
};

/// What the player is doing to a widget.
struct Response {
    bool focused = false;
    bool held = false;      ///< By the pointer, which may have left it since.
    bool clicked = false;   ///< By the pointer.
    bool activated = false; ///< Clicked or confirmed.
    int step = 0;           ///< -1 for left and 1 for right, if it adjusts.
};

/// An immediate-mode menu: each frame a screen names its widgets and hears what was done to them.
/// This class gives them focus, a place and a draw list; the widgets are functions in widgets.hpp.
class Gui {
public:
    explicit Gui(const UiAssets& assets) : assets_(&assets), draw_(assets) {}

    /// `state` must live until `end`.
    void begin(Rect bounds, MenuInput input, ScreenState& state);
    /// Moves the focus, if a direction was pressed that no widget took.
    void end();

    /// Drops this frame's input.
    void ignore_input();
    /// Whether the player asked to go back.
    bool back();
    /// `id` must be unique on its page.
    Response widget(std::string_view id, Rect rect, HorizontalNav nav = HorizontalNav::moves);
    /// Hands the input to the widgets that follow, in place of those before.
    void begin_modal(Focus& focus);

    /// Starts a panel in the middle of the screen, which grows with each `row` until `end_panel`.
    void begin_panel(std::string_view title, int width, Color color = theme::accent);
    void end_panel();
    Rect row(int height);
    /// A row for a widget: roomier where the screen allows.
    Rect row();

    [[nodiscard]] Rect bounds() const { return bounds_; }
    [[nodiscard]] const UiAssets& assets() const { return *assets_; }
    [[nodiscard]] const Font& font() const { return assets_->font(); }
    [[nodiscard]] const MenuInput& input() const { return input_; }
    [[nodiscard]] ScreenState& state() const { return *state_; }
    [[nodiscard]] DrawList& draw() { return draw_; }
    [[nodiscard]] const DrawList& draw() const { return draw_; }
    /// Those that take input.
    [[nodiscard]] std::span<const Widget> widgets() const { return widgets_; }
    /// Those that take no input because a text field is being edited. A click on one still ends the edit.
    [[nodiscard]] std::span<const Widget> inactive_widgets() const { return inactive_widgets_; }
    /// The widget that had the focus at `end`.
    [[nodiscard]] const std::string& focused() const { return focused_; }
    /// The widget under the pointer, even if it takes no input now.
    [[nodiscard]] const std::string& under_pointer() const { return under_pointer_; }
    /// Whether a widget has asked about `back` this frame.
    [[nodiscard]] bool can_go_back() const { return can_go_back_; }
    /// Whether the player last chose by pointing, and so may have no keys at hand.
    [[nodiscard]] bool pointing() const { return pointing_; }
    /// Whether the screen is tall enough for more space between things.
    [[nodiscard]] bool is_tall() const { return bounds_.h >= 340; }
    /// How long ago the page was first shown.
    [[nodiscard]] Duration age() const { return input_.now - *state_->first_shown; }
    /// On and off about twice a second.
    [[nodiscard]] bool blink() const;

    /// What to lay over the forest behind the page. A card sets it.
    void set_shade(Color shade) { shade_ = shade; }
    [[nodiscard]] Color shade() const { return shade_; }

    void play(UiSound sound) { sound_ = sound; }
    [[nodiscard]] std::optional<UiSound> sound() const { return sound_; }

private:
    struct Panel {
        Rect rect;
        std::size_t first_shape = 0;
    };

    bool take(UiCommand command);
    void move_focus(const Widget& from, UiCommand direction);

    const UiAssets* assets_;
    DrawList draw_;
    Color shade_ = theme::none;
    Rect bounds_;
    MenuInput input_;
    ScreenState* state_ = nullptr;
    Focus* focus_ = nullptr; ///< None while the widgets being named take no input.
    std::vector<Widget> widgets_;
    std::vector<Widget> inactive_widgets_;
    std::string focused_;
    std::string under_pointer_;
    std::optional<Panel> panel_;
    std::optional<UiSound> sound_;
    bool can_go_back_ = false;
    bool pointing_ = false;
};

/// A framed panel, with its frame outside `rect`.
void draw_panel(DrawList& draw, Rect rect);

/// Cuts so much off a side of `rect`, and returns that piece.
Rect cut_left(Rect& rect, int width);
Rect cut_right(Rect& rect, int width);
Rect cut_top(Rect& rect, int height);
Rect cut_bottom(Rect& rect, int height);
/// The `index`th of `count` equal parts of `rect`, side by side with a gap between.
Rect column(Rect rect, int index, int count);

} // namespace buckshot::ui
