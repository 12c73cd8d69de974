#pragma once

#include "client/ui/menu_input.hpp"

namespace buckshot::ui {

/// The scroll position of content that is taller than its viewport, and the gestures that change it: a drag,
/// which coasts on after a flick, and the mouse wheel.
class Scroller {
public:
    /// Sets the layout, and keeps the offset within it.
    void set_extent(Rect viewport, int content_height);
    /// Applies one frame's input.
    void update(const MenuInput& input);
    void scroll_to(int offset);
    /// The nearest offset at which `rect`, given at the current offset, is in view.
    [[nodiscard]] int offset_showing(Rect rect) const;

    [[nodiscard]] Rect viewport() const { return viewport_; }
    /// How many pixels of the content are above the viewport.
    [[nodiscard]] int offset() const { return static_cast<int>(offset_); }
    /// 0 if the content fits.
    [[nodiscard]] int max_offset() const { return max_offset_; }
    /// Whether the pointer's current press is scrolling, and so must not press a widget.
    [[nodiscard]] bool dragging() const { return gesture_ == Gesture::scroll; }
    /// Whether the current press has moved too little to tell a tap, a scroll and a sideways drag apart.
    [[nodiscard]] bool undecided() const { return gesture_ == Gesture::undecided; }

private:
    enum class Gesture : std::uint8_t { none, undecided, scroll };

    void follow_pointer(const MenuInput& input, Seconds elapsed);
    void move_by(float distance);

    Rect viewport_;
    int max_offset_ = 0;
    float offset_ = 0;
    float speed_ = 0; ///< Of the offset, in pixels a second.
    Gesture gesture_ = Gesture::none;
    int pointer_y_ = 0;
    Instant last_update_;
};

} // namespace buckshot::ui
