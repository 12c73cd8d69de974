#include "client/screens/story/story.hpp"

#include "client/assets/script.hpp"
#include "client/render/backgrounds/slide_image.hpp"
#include "client/screens/core/common_widgets.hpp"
#include "client/screens/story/controls_help.hpp"

namespace buckshot::app {
namespace {

using namespace ui;

/// Slides from a script. Each section's heading names its picture.
class SlidesScreen : public Screen {
public:
    /// The first slide appears after `delay`. Until then the world stays in view and fades to black.
    SlidesScreen(ScreenStack& stack, const input::Controls& controls, std::vector<ScriptSection> slides,
                 Duration delay)
        : stack_(stack), controls_(controls), slides_(std::move(slides)), delay_(delay) {}

    void show(Gui& gui) override {
        if (gui.age() < delay_) {
            gui.set_shade(theme::black.faded(gfx::quantize(2 * Seconds(gui.age()) / delay_ - 1, 8)));
            return;
        }
        if (!image_) {
            turn_to(0, gui);
        }
        if (delay_ > 0s && gui.age() < delay_ + input_delay) {
            gui.ignore_input();
        }
        const Rect bounds = gui.bounds();
        const Point size{std::min(picture_size.x, bounds.w - 2 * margin),
                         std::min(picture_size.y, bounds.h - prose_height - footer_height - 2 * margin)};
        const Rect area{(bounds.w - size.x) / 2, (bounds.h - size.y - prose_height - footer_height) / 2,
                        size.x, size.y + prose_height};
        gui.draw().fill(bounds, theme::black);
        draw_slide(gui, area);
        footer(gui, area);
    }

private:
    static constexpr Point picture_size{480, 200};
    static constexpr int margin = 6;
    static constexpr int prose_height = 56;
    /// Space for the buttons, and for the menu prompts under them.
    static constexpr int footer_height = 36;

    void turn_to(std::size_t index, const Gui& gui) {
        index_ = index;
        image_.emplace(slides_[index].heading);
        slide_start_ = gui.age();
    }

    void draw_slide(Gui& gui, Rect area) {
        const ScriptSection& slide = slides_[index_];
        const Seconds age = gui.age() - slide_start_;
        if (slide.heading == "controls") {
            draw_controls_help(controls_, gui, area, *image_, bitmap_, age);
            return;
        }
        const Rect picture{area.x, area.y, area.w, area.h - prose_height};
        bitmap_.set_area(picture);
        image_->draw(bitmap_, age);
        gui.draw().outline(picture.expanded(3), theme::border);
        gui.draw().bitmap(bitmap_);
        if (slide.heading == "credits") {
            draw_credits(gui, picture, age);
        }
        draw_prose(gui, {area.x, picture.bottom() + 11, area.w, Font::line_height + 1}, age);
    }

    /// Fades the lines in one after another. A line that starts with a quotation mark has its own colour.
    void draw_prose(Gui& gui, Rect row, Seconds age) const {
        for (const std::string_view line : slides_[index_].lines) {
            age -= 300ms;
            const Color color = line.starts_with('"') ? theme::accent : theme::bright;
            gui.draw().text(row, line,
                            {.color = color.faded(gfx::quantize(age / 300ms, 4)), .align = Align::centre});
            row.y += row.h;
        }
    }

    /// Draws the credits over the sky at the right of the picture.
    void draw_credits(Gui& gui, Rect picture, Seconds age) const {
        constexpr int width = 250;
        int height = 0;
        for (const ScriptSection& section : credits_) {
            height += static_cast<int>(section.lines.size() + 1) * (Font::line_height - 1) + 5;
        }
        Rect row{picture.right() - width, picture.centre().y - height / 2, width, Font::line_height - 1};
        for (const ScriptSection& section : credits_) {
            age -= 400ms;
            const float opacity = gfx::quantize(age / 300ms, 4);
            gui.draw().text(row, section.heading,
                            {.color = theme::accent.faded(opacity), .align = Align::centre});
            for (const std::string_view line : section.lines) {
                row.y += row.h;
                gui.draw().text(row, line, {.color = theme::bright.faded(opacity), .align = Align::centre});
            }
            row.y += row.h + 5;
        }
    }

    void draw_progress(Gui& gui, Rect row) const {
        constexpr int spacing = 9;
        int x = row.centre().x - static_cast<int>(slides_.size()) * spacing / 2;
        for (std::size_t i = 0; i < slides_.size(); ++i, x += spacing) {
            gui.draw().rounded_rect({x + 2, row.centre().y - 3, 5, 5},
                                    i == index_ ? theme::accent : theme::border);
        }
    }

    void footer(Gui& gui, Rect area) {
        constexpr int width = 72;
        Rect row{area.x, area.bottom(), area.w, 20};
        draw_progress(gui, row);
        const Pointer& pointer = gui.input().pointer;
        const bool tapped = pointer.released && area.contains(pointer.origin) && area.contains(pointer.at);
        const bool last = index_ + 1 == slides_.size();
        const bool next =
            button(gui, cut_right(row, width), {"next", last ? "DONE" : "NEXT"}, {.primary = true}) || tapped;
        cut_right(row, 4);
        const bool previous = index_ > 0 && button(gui, cut_right(row, width), {"previous", "PREVIOUS"});
        if (back_button(gui, cut_left(row, width), "SKIP") || (next && last)) {
            stack_.close();
        } else if (next || previous) {
            turn_to(next ? index_ + 1 : index_ - 1, gui);
        }
    }

    ScreenStack& stack_;
    const input::Controls& controls_;
    std::vector<ScriptSection> slides_;
    std::vector<ScriptSection> credits_ = read_script("credits");
    Duration delay_;
    std::size_t index_ = 0;
    Duration slide_start_{};
    std::optional<render::SlideImage> image_;
    gfx::Bitmap bitmap_;
};

} // namespace

ScreenPtr intro_screen(ScreenStack& stack, const input::Controls& controls) {
    return std::make_unique<SlidesScreen>(stack, controls, read_script("opening"), 0s);
}

ScreenPtr ending_screen(ScreenStack& stack, const input::Controls& controls, bool without_companion) {
    // Lets the winners look around before the ending covers the forest.
    constexpr Duration delay = 1500ms;
    return std::make_unique<SlidesScreen>(stack, controls, read_ending(without_companion), delay);
}

} // namespace buckshot::app
