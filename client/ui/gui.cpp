#include "client/ui/gui.hpp"

#include <limits>
#include <numeric>

namespace buckshot::ui {
namespace {

constexpr int panel_margin = 10;
constexpr int panel_padding = 6;
constexpr int prompt_bar_height = 10;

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
    return (offset.y * sign + bounds.h) % bounds.h * bounds.w + (under ? 0 : std::abs(offset.x));
}

} // namespace

void Gui::begin(Rect bounds, MenuInput input, ScreenState& state) {
    bounds_ = bounds;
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
    input_ = {.now = input_.now, .device = input_.device};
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
    const bool under = rect.contains(pointer.at);
    if (under) {
        under_pointer_ = id;
    }
    if (focus_ == nullptr) {
        inactive_widgets_.push_back({std::string(id), rect});
        return {};
    }
    widgets_.push_back({std::string(id), rect});
    if (focus_->widget.empty()) {
        focus_->widget = id;
    }
    if (under && (pointer.pressed || (pointer.moved && !pointer.held)) && focus_->widget != id) {
        focus_->widget = id;
        play(UiSound::move);
    }
    if (under && pointer.pressed) {
        focus_->pressed = id;
    }

    Response response{.focused = focus_->widget == id, .held = focus_->pressed == id && pointer.held};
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

void Gui::begin_panel(std::string_view title, int width, Color color) {
    shade_ = theme::shade;
    panel_ = {{(bounds_.w - width) / 2, state_->panel_top.value_or(0), width, panel_padding},
              draw_.shapes().size()};
    if (!state_->panel_top) {
        // On the panel's first frame its position is unknown, so pointer hit tests would be wrong.
        input_.pointer = {};
    }
    const Rect heading = row(18);
    const int size = font().width(title, 2) <= heading.w ? 2 : 1;
    draw_.text(heading, title, {.color = color, .size = size, .align = Align::centre});
    const Rect rule = row(is_tall() ? 10 : 6);
    draw_.fill({rule.x, rule.y + 2, rule.w, 1}, theme::highlight);
}

void Gui::end_panel() {
    if (!panel_) {
        return;
    }
    // The rows were laid out at last frame's panel position. With the height known, centre the panel.
    Rect rect = panel_->rect;
    rect.h += panel_padding;
    const int dy = (bounds_.h - prompt_bar_height - rect.h) / 2 - rect.y;
    rect.y += dy;
    state_->panel_top = rect.y;
    draw_.shift(panel_->first_shape, dy);
    for (Widget& widget : widgets_) {
        widget.rect.y += dy;
    }
    const std::size_t panel = draw_.shapes().size();
    draw_panel(draw_, rect);
    draw_.picture({rect.x, rect.y}, Picture::web);
    draw_.move_behind(panel, panel_->first_shape);
    panel_.reset();
}

Rect Gui::row(int height) {
    Rect& rect = panel_.value().rect;
    rect.h += height;
    return {rect.x + panel_margin, rect.bottom() - height, rect.w - 2 * panel_margin, height};
}

Rect Gui::row() {
    return row(is_tall() ? 20 : 16);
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
    int nearest = std::numeric_limits<int>::max();
    for (const Widget& other : widgets_) {
        const std::optional<int> length = navigation_distance(from.rect, other.rect, direction, bounds_);
        if (&other != &from && length && *length < nearest) {
            nearest = *length;
            focus_->widget = other.id;
            play(UiSound::move);
        }
    }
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

std::vector<Rect> columns(Rect rect, std::initializer_list<int> weights) {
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
