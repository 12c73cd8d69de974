#pragma once

#include "client/audio/game/audio.hpp"
#include "client/ui/draw_list.hpp"
#include "client/ui/menu_input.hpp"

namespace buckshot::ui {

using audio::MenuSound;

struct Focus {
    std::string widget;  ///< Empty until the first widget of a page takes it.
    std::string pressed; ///< The widget on which the pointer went down.
};

enum class EntryState : std::uint8_t {
    editing,
    accepted,
    left, ///< The player went on to something else, and the text stays.
    cancelled,
};

/// A text field that is being edited. Meanwhile the rest of its page takes no input.
struct Entry {
    std::string label;
    LineEditor editor;
    bool masked = false;
    bool keys_shown = false; ///< The on-screen keyboard.
    EntryState state = EntryState::editing;
    std::string original;
    Focus key_focus;
    std::size_t alphabet = 0;
    bool capitals = false;
};

/// All that a screen's widgets remember between frames.
struct Page {
    Focus focus;
    std::optional<Entry> entry;
    std::optional<Instant> first_shown;
    std::optional<int> card_top;
};

/// Whether left and right change a widget's value or move the focus.
enum class Sideways : std::uint8_t { moves, adjusts };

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
    explicit Gui(const Art& art) : art_(&art), draw_(art) {}

    /// `page` must live until `end`.
    void begin(Rect bounds, MenuInput input, Page& page);
    /// Moves the focus, if a direction was pressed that no widget took.
    void end();

    /// Drops this frame's input.
    void ignore_input();
    /// Whether the player asked to go back.
    bool back();
    /// `id` must be unique on its page.
    Response widget(std::string_view id, Rect rect, Sideways sideways = Sideways::moves);
    /// Hands the input to the widgets that follow, in place of those before.
    void raise(Focus& focus);

    /// Starts a panel in the middle of the screen, which grows with each `row` until `close_card`.
    void card(std::string_view title, int width, Color color = theme::accent);
    void close_card();
    Rect row(int height);
    /// A row for a widget: roomier where the screen allows.
    Rect row();

    [[nodiscard]] Rect bounds() const { return bounds_; }
    [[nodiscard]] const Art& art() const { return *art_; }
    [[nodiscard]] const Font& font() const { return art_->font(); }
    [[nodiscard]] const MenuInput& input() const { return input_; }
    [[nodiscard]] Page& page() const { return *page_; }
    [[nodiscard]] DrawList& draw() { return draw_; }
    [[nodiscard]] const DrawList& draw() const { return draw_; }
    /// Those that take input.
    [[nodiscard]] std::span<const Widget> widgets() const { return widgets_; }
    /// The widget that had the focus at `end`.
    [[nodiscard]] const std::string& focused() const { return focused_; }
    /// The widget under the pointer, even if it takes no input now.
    [[nodiscard]] const std::string& under_pointer() const { return under_pointer_; }
    /// Whether a widget has asked about `back` this frame.
    [[nodiscard]] bool can_go_back() const { return can_go_back_; }
    /// Whether the player last chose by pointing, and so may have no keys at hand.
    [[nodiscard]] bool pointing() const { return pointing_; }
    /// Whether the screen is tall enough for more space between things.
    [[nodiscard]] bool roomy() const { return bounds_.h >= 340; }
    /// How long ago the page was first shown.
    [[nodiscard]] Duration age() const { return input_.now - *page_->first_shown; }
    /// On and off about twice a second.
    [[nodiscard]] bool blink() const;

    /// What to lay over the forest behind the page. A card sets it.
    void set_shade(Color shade) { shade_ = shade; }
    [[nodiscard]] Color shade() const { return shade_; }

    void play(MenuSound sound) { sound_ = sound; }
    [[nodiscard]] std::optional<MenuSound> sound() const { return sound_; }

private:
    struct Card {
        Rect rect;
        std::size_t first_shape = 0;
    };

    bool take(MenuCommand command);
    void move_focus(const Widget& from, MenuCommand direction);

    const Art* art_;
    DrawList draw_;
    Color shade_ = theme::none;
    Rect bounds_;
    MenuInput input_;
    Page* page_ = nullptr;
    Focus* focus_ = nullptr; ///< None while the widgets being named take no input.
    std::vector<Widget> widgets_;
    std::string focused_;
    std::string under_pointer_;
    std::optional<Card> card_;
    std::optional<MenuSound> sound_;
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
