// The panels of `Gui`.
//
// A panel has a heading, a body that may scroll, and a footer. Its height is known only after its last row,
// so rows are laid out, and tested against the pointer, where each part was on the previous frame.
// `end_panel` then moves their shapes and widgets to where they belong on this one.

#include "client/ui/gui.hpp"

#include <ranges>
#include <utility>

namespace buckshot::ui {
namespace {

constexpr int panel_padding = 6;
/// The least space between a panel and the side of the screen, which includes the panel's border.
constexpr int screen_margin = 6;
constexpr int column_gap = 10;
/// Between a body that scrolls and the footer.
constexpr int footer_gap = 3;

/// Draws the scroll bar, and a shadow at each edge that has more rows beyond it.
void draw_scroll_cues(DrawList& draw, const Scroller& scroller) {
    const Rect view = scroller.viewport();
    for (int depth = 0; depth < 3; ++depth) {
        const Color shadow = theme::black.faded(0.75F - 0.25F * static_cast<float>(depth));
        if (scroller.offset() > 0) {
            draw.fill({view.x, view.y + 2 * depth, view.w, 2}, shadow);
        }
        if (scroller.offset() < scroller.max_offset()) {
            draw.fill({view.x, view.bottom() - 2 * depth - 2, view.w, 2}, shadow);
        }
    }
    draw.fill({view.x, view.bottom(), view.w, 1}, theme::highlight);
    const Rect track{view.right() - 6, view.y + 1, 4, view.h - 2};
    const int length = std::max(12, track.h * view.h / (view.h + scroller.max_offset()));
    draw.rounded_rect(track, theme::highlight);
    draw.rounded_rect(
        {track.x, track.y + (track.h - length) * scroller.offset() / scroller.max_offset(), track.w, length},
        theme::accent);
}

} // namespace

void Gui::begin_panel(std::string_view title, int width, Color color) {
    shade_ = theme::shade;
    if (!state_->panel_top) {
        // On the panel's first frame its position is unknown, so pointer hit tests would be wrong.
        input_.pointer = {};
    }
    Scroller& scroller = state_->scroller;
    if (focus_ != nullptr) {
        scroller.update(input_);
    }
    if (scroller.dragging()) {
        state_->focus.pressed.clear();
    }

    const int widest = bounds_.w - 2 * screen_margin;
    width = is_narrow() ? widest : std::min(width, widest);
    const int margin = is_narrow() ? 8 : 10;
    const Rect rect{(bounds_.w - width) / 2, state_->panel_top.value_or(0), width, 0};
    const Rect rows{rect.x + margin, rect.y + panel_padding, width - 2 * margin, 0};
    panel_ = Panel{.rect = rect, .rows = {{rows, rows, rows}}};
    switch_to(Part::heading);
    const Rect heading = row(18);
    const int size = font().width(title, 2) <= heading.w ? 2 : 1;
    draw_.text(heading, title, {.color = color, .size = size, .align = Align::centre});
    const Rect rule = row(is_tall() && !is_compact() ? 10 : 6);
    draw_.fill({rule.x, rule.y + 2, rule.w, 1}, theme::highlight);
    panel_->rows[Part::body].y = rule.bottom() - scroller.offset();
    panel_->rows[Part::footer].y = state_->footer_top;
    switch_to(Part::body);
}

void Gui::end_panel() {
    if (!panel_) {
        return;
    }
    end_columns();
    const auto [heading, body, footer] = panel_->rows.values;
    const int height = heading.h + body.h + footer.h + 2 * panel_padding;
    const Rect rect = panel_rect(height);
    const bool scrolls = rect.h < height;
    Rect viewport{rect.x, rect.y + panel_padding, rect.w, rect.h - 2 * panel_padding};
    heading_ = {heading.x, cut_top(viewport, heading.h).y - 1, heading.w, 19};
    state_->footer_top = cut_bottom(viewport, footer.h).y;
    state_->panel_top = rect.y;
    viewport.h = std::max(1, viewport.h - (scrolls ? footer_gap : 0));

    Scroller& scroller = state_->scroller;
    scroller.set_extent(viewport, body.h);
    const std::optional<Rect> clip = scrolls ? std::optional(viewport) : std::nullopt;
    place_parts(
        {{rect.y - panel_->rect.y, viewport.y - scroller.offset() - body.y, state_->footer_top - footer.y}},
        clip);
    if (scrolls) {
        const int before = scroller.offset();
        reveal_focus();
        place_parts({{0, before - scroller.offset(), 0}}, clip);
        draw_scroll_cues(draw_, scroller);
    }

    const std::size_t background = draw_.shapes().size();
    draw_panel(draw_, rect);
    draw_.picture({rect.x, rect.y}, Picture::web);
    draw_.move_behind(background, panel_->sections.front().first_shape);
    panel_.reset();
}

Rect Gui::row(int height) {
    Rect& rows = current_rows();
    panel_->last_row_top = rows.bottom();
    rows.h += height;
    return {rows.x, rows.bottom() - height, rows.w, height};
}

Rect Gui::row() {
    return row(row_height());
}

int Gui::row_height() const {
    // On a compact screen, labels need room for two lines.
    constexpr int two_lines = 28;
    return at_least_target(is_compact() ? two_lines : (is_tall() ? 20 : 16));
}

Rect Gui::grow_to_target(Rect rect) {
    if (rect.h < min_target_ && panel_ && rect.y >= panel_->last_row_top) {
        Rect& rows = current_rows();
        rows.h = std::max(rows.h, rect.y + min_target_ - rows.y);
    }
    rect.h = at_least_target(rect.h);
    return rect;
}

void Gui::begin_footer() {
    if (is_compact()) {
        switch_to(Part::footer);
    }
}

void Gui::end_footer() {
    switch_to(Part::body);
}

void Gui::begin_columns() {
    if (has_two_columns()) {
        Rect& body = panel_.value().rows[Part::body];
        panel_->above_columns = body;
        panel_->left_height = 0;
        body = {body.x, body.bottom(), (body.w - column_gap) / 2, 0};
    }
}

void Gui::next_column() {
    if (panel_.value().above_columns) {
        Rect& body = panel_->rows[Part::body];
        body.x = panel_->above_columns->right() - body.w;
        panel_->left_height = std::exchange(body.h, 0);
        panel_->order_offset += panel_->left_height;
    }
}

void Gui::end_columns() {
    if (const std::optional<Rect> above = std::exchange(panel_.value().above_columns, std::nullopt)) {
        Rect& body = panel_->rows[Part::body];
        panel_->order_offset += body.h;
        body = {above->x, above->y, above->w, above->h + std::max(body.h, panel_->left_height)};
    }
}

void Gui::switch_to(Part part) {
    panel_.value().sections.push_back(
        {part, draw_.shapes().size(), (focus_ != nullptr ? widgets_ : inactive_widgets_).size()});
}

Rect& Gui::current_rows() {
    return panel_.value().rows[panel_->sections.back().part];
}

Rect Gui::panel_rect(int height) const {
    // Every device but touch has a line of prompts along the bottom edge. A desktop's panel may run under it.
    int prompts_height = 10;
    if (is_compact()) {
        prompts_height = input_.device == InputDevice::touch ? 0 : 16;
    }
    const int space = bounds_.h - prompts_height;
    height = std::min(height, space - (is_compact() ? 8 : 6));
    return {panel_->rect.x, (space - height) / 2, panel_->rect.w, height};
}

void Gui::reveal_focus() {
    const std::string& id = state_->focus.widget;
    const std::vector<Widget>& declared = focus_ != nullptr ? widgets_ : inactive_widgets_;
    const auto widget = std::ranges::find(declared, id, &Widget::id);
    // A finger has no use for the focus, unless it is in a text field.
    const bool follows = state_->text_edit || (state_->revealed != id && input_.device != InputDevice::touch);
    if (follows && widget != declared.end() && widget->viewport) {
        state_->scroller.scroll_to(state_->scroller.offset_showing(widget->rect));
    }
    state_->revealed = id;
}

void Gui::place_parts(const EnumArray<Part, int>& shifts, std::optional<Rect> viewport) {
    std::vector<Widget>& declared = focus_ != nullptr ? widgets_ : inactive_widgets_;
    std::size_t shapes_end = draw_.shapes().size();
    std::size_t widgets_end = declared.size();
    for (const Section& section : std::views::reverse(panel_->sections)) {
        const std::optional<Rect> clip = section.part == Part::body ? viewport : std::nullopt;
        draw_.place(section.first_shape, shapes_end, shifts[section.part], clip);
        for (std::size_t i = section.first_widget; i < widgets_end; ++i) {
            declared[i].rect.y += shifts[section.part];
            declared[i].viewport = clip;
        }
        shapes_end = section.first_shape;
        widgets_end = section.first_widget;
    }
}

} // namespace buckshot::ui
