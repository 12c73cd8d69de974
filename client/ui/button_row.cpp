#include "client/ui/button_row.hpp"

namespace buckshot::ui {
namespace {

int needed_width(const Gui& gui, const ButtonSlot& slot) {
    constexpr int padding = 10;
    return slot.weight > 0 ? gui.at_least_target(gui.font().width(slot.text) + padding) : 0;
}

/// Divides `line` between `slots`: by their weights if each then fits, or else by what each needs.
/// Returns nothing if they do not fit either way, unless there is only one.
std::optional<std::vector<Rect>> fit_line(const Gui& gui, Rect line, std::span<const ButtonSlot> slots) {
    std::vector<int> weights;
    std::vector<int> needs;
    std::vector<int> needs_and_gaps;
    for (const ButtonSlot& slot : slots) {
        weights.push_back(slot.weight);
        needs.push_back(needed_width(gui, slot));
        needs_and_gaps.push_back(needs.back() + 4);
    }
    for (const std::vector<int>& shares : {weights, needs_and_gaps}) {
        std::vector<Rect> rects = columns(line, shares);
        if (slots.size() == 1 || std::ranges::equal(rects, needs, std::greater_equal{}, &Rect::w)) {
            return rects;
        }
    }
    return std::nullopt;
}

/// Spreads `slots` evenly over the fewest lines on which they fit.
std::vector<Rect> fit_lines(const Gui& gui, Rect first_line, std::span<const ButtonSlot> slots) {
    std::vector<Rect> rects;
    for (std::size_t lines = 1; rects.size() < slots.size(); ++lines) {
        rects.clear();
        Rect line = first_line;
        for (std::size_t i = 1; i <= lines; ++i, line.y += line.h) {
            const auto fitted =
                fit_line(gui, line, slots.first(slots.size() * i / lines).subspan(rects.size()));
            if (!fitted) {
                break;
            }
            rects.insert(rects.end(), fitted->begin(), fitted->end());
        }
    }
    return rects;
}

} // namespace

std::vector<Rect> button_row(Gui& gui, std::span<const ButtonSlot> slots) {
    const Rect line = gui.row();
    std::vector<Rect> rects = wrap_buttons(gui, line, slots);
    int bottom = line.bottom();
    for (const Rect rect : rects) {
        bottom = std::max(bottom, rect.bottom());
    }
    gui.row(bottom - line.bottom());
    return rects;
}

std::vector<Rect> button_row(Gui& gui, std::initializer_list<ButtonSlot> slots) {
    return button_row(gui, std::span(slots));
}

std::vector<Rect> wrap_buttons(const Gui& gui, Rect line, std::span<const ButtonSlot> slots) {
    std::vector<int> weights;
    std::vector<ButtonSlot> shown;
    for (const ButtonSlot& slot : slots) {
        weights.push_back(slot.weight);
        if (slot.weight > 0) {
            shown.push_back(slot);
        }
    }
    if (!gui.is_compact()) {
        return columns(line, weights);
    }
    std::vector<Rect> placed;
    if (gui.is_narrow() && !shown.empty() && shown.front().main) {
        placed.push_back(line);
        line.y += line.h;
    }
    const std::vector<Rect> rest = fit_lines(gui, line, std::span(shown).subspan(placed.size()));
    placed.insert(placed.end(), rest.begin(), rest.end());

    std::vector<Rect> rects;
    rects.reserve(slots.size());
    auto next = placed.begin();
    for (const ButtonSlot& slot : slots) {
        rects.push_back(slot.weight > 0 ? *next++ : Rect{});
    }
    return rects;
}

} // namespace buckshot::ui
