#pragma once

#include "client/ui/gui.hpp"

#include <SDL.h>

#include <stdexcept>

namespace buckshot::ui {

/// A canvas with no window behind it.
struct UiFixture {
    explicit UiFixture(Point size = {640, 360}) : surface(gfx::make_surface(size)) {}

    /// The pixels of the screen, row by row.
    [[nodiscard]] std::vector<std::uint32_t> pixels() const {
        const gfx::Surface picture = canvas.capture();
        const auto* first = static_cast<const std::uint32_t*>(picture->pixels);
        return {first, first + picture->w * picture->h};
    }

    gfx::Surface surface;
    gfx::Renderer renderer = gfx::make_software_renderer(*surface);
    gfx::Canvas canvas{*renderer};
};

/// All the text of the last frame, with a line break after each piece.
inline std::string text_of(const Gui& gui) {
    std::string all;
    for (const Shape& shape : gui.draw().shapes()) {
        if (const auto* line = std::get_if<Text>(&shape.content)) {
            all += line->text + "\n";
        }
    }
    return all;
}

inline Rect widget_rect(const Gui& gui, std::string_view id) {
    const std::span<const Widget> widgets = gui.widgets().empty() ? gui.inactive_widgets() : gui.widgets();
    const auto widget = std::ranges::find(widgets, id, &Widget::id);
    if (widget == widgets.end()) {
        throw std::runtime_error("no widget " + std::string(id) + " among:\n" + text_of(gui));
    }
    return widget->rect;
}

} // namespace buckshot::ui
