#include "tests/e2e/client/phone_rules.hpp"

#include <fmt/format.h>

namespace buckshot::app {
namespace {

using gfx::intersection;
using gfx::Rect;

bool has_area(Rect rect) {
    return rect.w > 0 && rect.h > 0;
}

bool encloses(Rect outer, Rect inner) {
    return intersection(outer, inner) == inner;
}

Rect visible_part(Rect rect, std::optional<Rect> clip) {
    return intersection(rect, clip.value_or(rect));
}

/// The area that something clipped to `clip` can be scrolled into view from.
Rect reachable_area(const ui::Gui& gui, std::optional<Rect> clip) {
    const ui::Scroller& scroller = gui.state().scroller;
    return clip ? Rect{clip->x, clip->y - scroller.offset(), clip->w, clip->h + scroller.max_offset()}
                : gui.bounds();
}

std::string widget_faults(const ui::Gui& gui) {
    std::string faults;
    for (const ui::Widget& a : gui.widgets()) {
        if (std::min(a.rect.w, a.rect.h) < gui.min_target()) {
            faults += fmt::format("{} is only {}x{}\n", a.id, a.rect.w, a.rect.h);
        }
        if (!encloses(reachable_area(gui, a.viewport), a.rect) ||
            (a.viewport && (a.viewport->h < a.rect.h || !encloses(gui.bounds(), *a.viewport)))) {
            faults += fmt::format("{} is out of reach\n", a.id);
        }
        for (const ui::Widget& b : gui.widgets()) {
            const Rect shared = a.viewport == b.viewport ? intersection(a.rect, b.rect)
                                                         : intersection(visible_part(a.rect, a.viewport),
                                                                        visible_part(b.rect, b.viewport));
            if (&a < &b && (a.id == b.id || has_area(shared))) {
                faults += fmt::format("{} clashes with {}\n", a.id, b.id);
            }
        }
    }
    return faults;
}

/// `later` is the shapes that are painted after `shape`, which is text.
std::string overprint_fault(const ui::Shape& shape, std::span<const ui::Shape> later) {
    const std::string& text = std::get<ui::Text>(shape.content).text;
    for (const ui::Shape& other : later) {
        const Rect shared = shape.clip == other.clip ? intersection(shape.rect, other.rect)
                                                     : intersection(visible_part(shape.rect, shape.clip),
                                                                    visible_part(other.rect, other.clip));
        if (!has_area(shared)) {
            continue;
        }
        if (const auto* color = std::get_if<gfx::Color>(&other.content);
            color != nullptr && color->a == 255) {
            return {}; // A plate covers it.
        }
        // Chat prints the speaker's name again, in colour.
        if (const auto* over = std::get_if<ui::Text>(&other.content);
            over != nullptr && (other.rect.x != shape.rect.x || !text.starts_with(over->text))) {
            return fmt::format("\"{}\" is overprinted by \"{}\"\n", text, over->text);
        }
    }
    return {};
}

} // namespace

std::string layout_faults(const ui::Gui& gui) {
    std::string faults = widget_faults(gui);
    const std::span<const ui::Shape> shapes = gui.draw().shapes();
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        const ui::Shape& shape = shapes[i];
        const auto* const line = std::get_if<ui::Text>(&shape.content);
        if (has_area(shape.rect) && !encloses(reachable_area(gui, shape.clip), shape.rect)) {
            faults += fmt::format("{} at {},{} is out of view\n", line != nullptr ? line->text : "a shape",
                                  shape.rect.x, shape.rect.y);
        }
        if (line != nullptr) {
            faults += line->shortened ? fmt::format("\"{}\" is cut short\n", line->text) : "";
            faults += overprint_fault(shape, shapes.subspan(i + 1));
        }
    }
    return faults;
}

} // namespace buckshot::app
