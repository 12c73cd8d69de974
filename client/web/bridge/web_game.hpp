#pragma once

#include "client/app/app.hpp"
#include "client/app/frame_pacer.hpp"
#include "client/app/page_layout.hpp"
#include "client/web/bridge/browser_page.hpp"
#include "common/base/histogram.hpp"
#include "common/cli/main_wrapper.hpp"

namespace buckshot::web {

/// The client as a web page runs it. The page's script owns the loop, and calls this once for each frame.
class WebGame {
public:
    /// Throws a UsageError for a bad parameter or invite.
    explicit WebGame(const app::PageAddress& address);

    /// The area that the page has for the game, in CSS pixels. Returns the size to show the canvas at.
    Vec2 resize(Vec2 area, float pixel_ratio, bool touch_screen);
    /// Runs the game without drawing it, as a hidden tab must. Returns false once --quit-after has ended it.
    bool step();
    /// Does nothing if it is too soon for the frame limit.
    bool step_and_draw();
    /// The player has gone to another tab or app.
    void interrupt();
    void left_full_screen() { app_.profile().force_windowed(); }
    void shut_down() { app_.shut_down(); }

    void paste(const std::string& text) { app_.flushed_menu_reader().push(text); }
    /// What an input method has put together so far.
    void compose(const std::string& text) { app_.flushed_menu_reader().set_composition({text, text.size()}); }
    /// What the phone's keyboard has made of the text field that is being edited.
    void replace_text(const std::string& text);
    void finish_text(bool accepted);
    void warn(const std::string& warning) { app_.profile().add_warning(warning); }

    /// Whether a run has the player's hands, with no menu over it.
    [[nodiscard]] bool playing() { return app_.screens().playing(); }
    /// Whether other machines depend on this one's steps.
    [[nodiscard]] bool networked();
    [[nodiscard]] bool has_guests();
    /// Both are JSON: the --report data, and the screen's widgets, texts and players.
    [[nodiscard]] std::string report();
    [[nodiscard]] std::string describe_screen();

private:
    struct PageArea {
        Vec2 size; ///< In CSS pixels.
        float pixel_ratio = 1;
        bool touch_screen = false;
    };

    [[nodiscard]] bool interface_is_resized();
    [[nodiscard]] bool view_is_shared() const;
    /// Gives the canvas the pixels that the page's area, a shared view and the sizes of HUD and text need.
    void fit_canvas();
    /// Tells the page when a text field is being edited: by touch, for which it shows the phone's keyboard,
    /// or by keys.
    void follow_text_edit();

    BrowserPage page_;
    std::unique_ptr<Network> network_;
    app::ClientOptions options_;
    app::App app_;
    Deadline deadline_;
    PageArea page_area_;
    app::PageLayout layout_;
    bool fitted_shared_ = false;
    bool fitted_resized_ = false;
    app::FramePacer pacer_;
    TimingHistogram frame_times_;
    gfx::Rect text_entry_;       ///< As the page last heard of it.
    std::string keyboard_field_; ///< The id of the field that the phone's keyboard is up for.
    bool typing_ = false;        ///< A field is being edited with a real keyboard.
};

} // namespace buckshot::web
