#include "client/ui/gui.hpp"

#include <limits>
#include <numeric>
#include <utility>

namespace buckshot::ui {
namespace {

/// Up and down wrap round at this height, which is more than any panel's rows and their order offsets.
constexpr int wrap_height = 1 << 15;
constexpr int footer_order_offset = wrap_height / 4;

Rect in_focus_order(const Widget& widget) {
    return {widget.rect.x, widget.rect.y + widget.order_offset, widget.rect.w, widget.rect.h};
}

/// The distance from one widget to another in `direction`, wrapping round the screen.
/// Empty if `to` is not a candidate: left and right stay in the row, and up and down leave it.
std::optional<int> navigation_distance(Rect from, Rect to, UiCommand direction, Rect bounds) {
    const bool same_row = to.y < from.bottom() && from.y < to.bottom();
    const bool vertical = direction == UiCommand::up || direction == UiCommand::down;
    if (same_row == vertical) {
        return std::nullopt;
    }
    const int sign = direction == UiCommand::down || direction == UiCommand::right ? 1 : -1;
    const Point offset = to.centre() - from.centre();
    if (!vertical) {
        return (offset.x * sign + bounds.w) % bounds.w;
    }
    // The nearest row always wins. Widgets within the width of `from` tie, so the first one declared wins.
    const bool under = to.x >= from.x && to.right() <= from.right();
    return (offset.y * sign + wrap_height) % wrap_height * bounds.w + (under ? 0 : std::abs(offset.x));
}

} // namespace

void Gui::begin(Rect bounds, MenuInput input, ScreenState& state) {
    const bool sideways_or_confirm =
        input.command && input.command != UiCommand::up && input.command != UiCommand::down;
    if (std::exchange(bounds_, bounds) != bounds || sideways_or_confirm) {
        state.revealed.clear();
    }
    heading_.reset();
    text_entry_.reset();
    input_ = std::move(input);
    state_ = &state;
    focus_ = state.text_edit && state.text_edit->state == TextEditState::editing ? nullptr : &state.focus;
    draw_.clear();
    shade_ = theme::none;
    widgets_.clear();
    under_pointer_.clear();
    inactive_widgets_.clear();
    sound_.reset();
    can_go_back_ = false;
    pointing_ = input_.pointer.released || (pointing_ && !input_.command);
    state.first_shown = state.first_shown.value_or(input_.now);
    if (input_.pointer.pressed || !(input_.pointer.held || input_.pointer.released)) {
        state.focus.pressed.clear();
    }
}

void Gui::end() {
    end_panel();
    focused_.clear();
    if (focus_ == nullptr || widgets_.empty()) {
        return;
    }
    const auto current = std::ranges::find(widgets_, focus_->widget, &Widget::id);
    if (current == widgets_.end()) {
        focus_->widget = widgets_.front().id;
    } else if (input_.command && input_.command != UiCommand::confirm && input_.command != UiCommand::back) {
        move_focus(*current, *input_.command);
    }
    focused_ = focus_->widget;
}

void Gui::ignore_input() {
    input_ = {.now = input_.now, .device = input_.device, .system_keyboard = input_.system_keyboard};
}

std::optional<UiCommand> Gui::take_command() {
    return std::exchange(input_.command, std::nullopt);
}

bool Gui::back() {
    can_go_back_ = true;
    if (focus_ == nullptr || !take(UiCommand::back)) {
        return false;
    }
    play(UiSound::back);
    return true;
}

Response Gui::widget(std::string_view id, Rect rect, HorizontalNav nav) {
    const Pointer& pointer = input_.pointer;
    const Scroller& scroller = state_->scroller;
    const bool in_footer = panel_ && panel_->sections.back().part == Part::footer;
    const bool scrolls = panel_ && !in_footer && scroller.max_offset() > 0;
    const bool under = rect.contains(pointer.at) && (!scrolls || scroller.viewport().contains(pointer.at));
    const int body_order_offset = panel_ ? panel_->order_offset : 0;
    const Widget declared{.id = std::string(id),
                          .rect = rect,
                          .order_offset = in_footer ? footer_order_offset : body_order_offset};
    if (under) {
        under_pointer_ = id;
    }
    if (focus_ == nullptr) {
        inactive_widgets_.push_back(declared);
        return {};
    }
    widgets_.push_back(declared);
    if (focus_->widget.empty()) {
        focus_->widget = id;
    }
    if (under && (pointer.pressed || (pointer.moved && !pointer.held)) && focus_->widget != id) {
        focus_->widget = id;
        // Scrolling to the widget would move it from under the pointer.
        state_->revealed = id;
        play(UiSound::move);
    }
    if (under && pointer.pressed && !(scrolls && scroller.dragging())) {
        focus_->pressed = id;
    }

    Response response{.focused = focus_->widget == id, .held = focus_->pressed == id && pointer.held};
    response.dragged = response.held && !(scrolls && scroller.undecided());
    if (pointer.released && focus_->pressed == id) {
        response.clicked = under;
        focus_->pressed.clear();
    }
    response.activated = response.clicked || (response.focused && take(UiCommand::confirm));
    if (response.focused && nav == HorizontalNav::adjusts) {
        response.step = static_cast<int>(take(UiCommand::right)) - static_cast<int>(take(UiCommand::left));
    }
    return response;
}

void Gui::begin_modal(Focus& focus) {
    end_panel();
    widgets_.clear();
    focus_ = &focus;
}

bool Gui::blink() const {
    return input_.now.time_since_epoch() % 600ms < 360ms;
}

bool Gui::take(UiCommand command) {
    if (input_.command != command) {
        return false;
    }
    input_.command.reset();
    return true;
}

void Gui::move_focus(const Widget& from, UiCommand direction) {
    const bool vertical = direction == UiCommand::up || direction == UiCommand::down;
    const Widget* const to = nearest_widget(widgets_, from, direction, bounds_);
    if (vertical && focus_ == &state_->focus &&
        scroll_toward(from, to, direction == UiCommand::down ? 1 : -1)) {
        return;
    }
    if (to != nullptr) {
        focus_->widget = to->id;
        play(UiSound::move);
    }
}

bool Gui::scroll_toward(const Widget& from, const Widget* to, int sign) {
    Scroller& scroller = state_->scroller;
    const int step = scroller.viewport().h * 2 / 3;
    const bool wraps = to == nullptr || (in_focus_order(*to).y - in_focus_order(from).y) * sign < 0;
    int distance = sign > 0 ? scroller.max_offset() - scroller.offset() : scroller.offset();
    if (!wraps && to->viewport) {
        distance = (scroller.offset_showing(to->rect) - scroller.offset()) * sign;
    } else if (!wraps && !from.viewport) {
        distance = 0;
    }
    if (distance <= 0) {
        return false;
    }
    scroller.scroll_to(scroller.offset() + sign * std::min(distance, step));
    return wraps || distance > step;
}

const Widget* nearest_widget(std::span<const Widget> widgets, const Widget& from, UiCommand direction,
                             Rect bounds) {
    const bool vertical = direction == UiCommand::up || direction == UiCommand::down;
    int nearest = std::numeric_limits<int>::max();
    const Widget* to = nullptr;
    for (const Widget& other : widgets) {
        const std::optional<int> length =
            vertical ? navigation_distance(in_focus_order(from), in_focus_order(other), direction, bounds)
                     : navigation_distance(from.rect, other.rect, direction, bounds);
        // A row that has scrolled behind the footer is not beside it.
        if (&other != &from && length && *length < nearest && (vertical || other.viewport == from.viewport)) {
            nearest = *length;
            to = &other;
        }
    }
    return to;
}

void draw_panel(DrawList& draw, Rect rect) {
    draw.rounded_rect(rect.expanded(3), theme::black);
    draw.rounded_rect(rect.expanded(2), theme::border);
    draw.fill(rect.expanded(1), theme::black);
    draw.fill(rect, theme::panel);
}

Rect cut_left(Rect& rect, int width) {
    rect.x += width;
    rect.w -= width;
    return {rect.x - width, rect.y, width, rect.h};
}

Rect cut_right(Rect& rect, int width) {
    rect.w -= width;
    return {rect.right(), rect.y, width, rect.h};
}

Rect cut_top(Rect& rect, int height) {
    rect.y += height;
    rect.h -= height;
    return {rect.x, rect.y - height, rect.w, height};
}

Rect cut_bottom(Rect& rect, int height) {
    rect.h -= height;
    return {rect.x, rect.bottom(), rect.w, height};
}

Rect column(Rect rect, int index, int count) {
    constexpr int gap = 4;
    const int left = (rect.w + gap) * index / count;
    const int right = (rect.w + gap) * (index + 1) / count - gap;
    return {rect.x + left, rect.y, right - left, rect.h};
}

Rect stacked(Rect rect, int index, int count) {
    return {rect.x, rect.y + index * (rect.h / count), rect.w, rect.h / count};
}

std::vector<Rect> columns(Rect rect, std::initializer_list<int> weights) {
    return columns(rect, std::span(weights));
}

std::vector<Rect> columns(Rect rect, std::span<const int> weights) {
    const int total = std::accumulate(weights.begin(), weights.end(), 0);
    std::vector<Rect> parts;
    int before = 0;
    for (const int weight : weights) {
        const int left = column(rect, before, total).x;
        before += weight;
        parts.push_back(
            {left, rect.y, weight > 0 ? column(rect, before - 1, total).right() - left : 0, rect.h});
    }
    return parts;
}

} // namespace buckshot::ui
