#include "client/screens/story/story.hpp"

#include "client/assets/script.hpp"
#include "client/render/backgrounds/slide_image.hpp"
#include "client/screens/core/common_widgets.hpp"
#include "client/screens/story/controls_help.hpp"

namespace buckshot::app {
namespace {

using namespace ui;

/// Wraps `text` to `width`, in lines of about equal length.
std::vector<std::string> balanced_lines(const Font& font, std::string_view text, int width) {
    constexpr int step = 8;
    const std::size_t count = font.wrapped(text, width).size();
    while (count > 1 && font.wrapped(text, width - step).size() == count) {
        width -= step;
    }
    return font.wrapped(text, width);
}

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
        const bool shows_credits = slides_[index_].heading == "credits";
        // The space under the picture is for the prose, and on a narrow screen for the credits too.
        const int narrow_text_height =
            shows_credits ? narrow_prose_height + credits_height() : narrow_prose_height + 40;
        const int text_height = gui.is_narrow() ? narrow_text_height : prose_height;
        const int button_height = gui.is_narrow() ? gui.row_height() : gui.at_least_target(20);
        const int bottom_margin =
            gui.is_compact() && controls_.device() == InputDevice::touch ? margin : prompts_height;
        const int footer_height = button_height + bottom_margin + (gui.is_narrow() ? progress_height : 0);
        const Point size{std::min(picture_size.x, bounds.w - 2 * margin),
                         std::min(picture_size.y, bounds.h - text_height - footer_height - 2 * margin)};
        const Rect picture{(bounds.w - size.x) / 2, (bounds.h - size.y - text_height - footer_height) / 2,
                           size.x, size.y};
        Rect area{picture.x, picture.y, picture.w, picture.h + text_height};
        if (gui.is_narrow()) {
            // The buttons stay at the bottom, under the thumbs.
            area = {picture.x, 0, picture.w, bounds.h - footer_height};
        }
        gui.draw().fill(bounds, theme::black);
        draw_slide(gui, area, picture);
        footer(gui, area, button_height);
    }

private:
    static constexpr Point picture_size{480, 200};
    static constexpr int margin = 6;
    static constexpr int prose_height = 56;
    static constexpr int narrow_prose_height = 72;
    /// Space for the menu prompts, under the buttons.
    static constexpr int prompts_height = 16;
    static constexpr int progress_height = 12;

    void turn_to(std::size_t index, const Gui& gui) {
        index_ = index;
        image_.emplace(slides_[index].heading);
        slide_start_ = gui.age();
    }

    void draw_slide(Gui& gui, Rect area, Rect picture) {
        const ScriptSection& slide = slides_[index_];
        const Seconds age = gui.age() - slide_start_;
        if (slide.heading == "controls") {
            draw_controls_help(controls_, gui, area, *image_, help_bitmaps_, age);
            return;
        }
        bitmap_.set_area(picture);
        if (gui.is_narrow()) {
            image_->draw_part(
                bitmap_, {slide.heading == "credits" ? 0 : pan(picture.w, age), picture_size.y - picture.h},
                age);
        } else {
            image_->draw(bitmap_, age);
        }
        gui.draw().outline(picture.expanded(3), theme::border);
        gui.draw().bitmap(bitmap_);
        if (slide.heading == "credits") {
            const Rect sky{picture.right() - 250, picture.y, 250, picture.h};
            const Rect under{picture.x, picture.bottom() + narrow_prose_height, picture.w, credits_height()};
            draw_credits(gui, gui.is_narrow() ? under : sky, age);
        }
        draw_prose(gui, {area.x, picture.bottom() + 11, area.w, Font::line_height + 1}, age);
    }

    /// The left edge of a view of `width` that pans slowly across the picture and back.
    static int pan(int width, Seconds age) {
        constexpr int unused_edge = 24;
        constexpr Seconds round_trip = 14s;
        const int inset = std::min(unused_edge, (picture_size.x - width) / 2);
        const float along = (1 - sine(tau * (age / round_trip + 0.25F))) / 2;
        return inset + gfx::round_to_int(along * static_cast<float>(picture_size.x - width - 2 * inset));
    }

    /// Fades the lines in one after another. A line that starts with a quotation mark has its own colour.
    void draw_prose(Gui& gui, Rect row, Seconds age) const {
        for (const std::string_view line : slides_[index_].lines) {
            age -= 300ms;
            const Color color = line.starts_with('"') ? theme::accent : theme::bright;
            const std::vector<std::string> parts = balanced_lines(gui.font(), line, row.w);
            for (const std::string& part : parts) {
                gui.draw().text(
                    row, part, {.color = color.faded(gfx::quantize(age / 300ms, 4)), .align = Align::centre});
                row.y += parts.size() > 1 ? row.h - 2 : row.h;
            }
            row.y += gui.is_narrow() ? 5 : 0;
        }
    }

    [[nodiscard]] int credits_height() const {
        int height = 0;
        for (const ScriptSection& section : credits_) {
            height += static_cast<int>(section.lines.size() + 1) * (Font::line_height - 1) + 5;
        }
        return height;
    }

    void draw_credits(Gui& gui, Rect area, Seconds age) const {
        Rect row{area.x, area.centre().y - credits_height() / 2, area.w, Font::line_height - 1};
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

    void footer(Gui& gui, Rect area, int button_height) {
        const int width = gui.is_narrow() ? (area.w - 8) / 3 : 72;
        const Rect progress{area.x, area.bottom(), area.w, gui.is_narrow() ? progress_height : button_height};
        Rect row{area.x, gui.is_narrow() ? progress.bottom() : progress.y, area.w, button_height};
        draw_progress(gui, progress);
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
    HelpBitmaps help_bitmaps_;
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
