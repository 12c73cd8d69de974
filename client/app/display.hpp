#pragma once

#include "client/gfx/scaling.hpp"
#include "client/input/controls.hpp"
#include "client/render/pipeline/game_renderer.hpp"
#include "client/screens/screen_manager.hpp"

namespace buckshot::app {

/// Everything that is drawn in the window: the world, the overlays and the menus, each at its own scale.
/// Positions that it takes and returns are in window units, as mouse events are.
class Display {
public:
    /// `renderer` must outlive it.
    explicit Display(SDL_Renderer& renderer);

    /// Makes every widget and touch control at least this many of the world's art pixels wide and tall.
    void set_min_touch_target(int art_pixels) { min_touch_target_ = art_pixels; }
    /// Sets the screen pixels per art pixel, for a web page, which does its own scaling.
    void fix_scale(int scale) { fixed_scale_ = static_cast<float>(scale); }
    /// Chooses the scales for this frame. Call it before input is read.
    void fit(Vec2 window_size, const profile::Settings& settings);
    /// Shows a frame of a run. `aim_target` is where the pointer is in the world, if the player aims with it.
    void update(const View& view, Seconds elapsed, render::RenderOptions options,
                std::optional<Vec2> aim_target);
    void update_title_background(Seconds elapsed) { renderer_.update_title_background(elapsed); }
    /// Lays out the overlays of the last update and the menus' last frame, without drawing them.
    overlay::Layout& arrange_overlays(const ScreenManager& screens);
    void draw(const ScreenManager& screens, bool with_crosshair);

    [[nodiscard]] Vec2 to_world(Vec2 window_point) const;
    /// The size of the window in the menus' pixels.
    [[nodiscard]] Vec2 menu_size() const;
    [[nodiscard]] input::TouchScale touch_scale() const;

    /// The whole window, for screenshots.
    [[nodiscard]] const gfx::Canvas& canvas() const { return window_; }
    [[nodiscard]] const gfx::Scaling& scaling() const { return scaling_; }
    [[nodiscard]] gfx::Rect menu_bounds() const { return text_.bounds(); }
    [[nodiscard]] const render::GameRenderer& renderer() const { return renderer_; }
    [[nodiscard]] ui::Gui& gui() { return gui_; }
    [[nodiscard]] const ui::Gui& gui() const { return gui_; }

    /// Where the first player's Choice was last put in a corner, on the menus' canvas.
    [[nodiscard]] std::optional<gfx::Rect> choice_place() const { return choice_place_; }

private:
    gfx::Canvas window_;
    gfx::Canvas world_;
    gfx::Canvas hud_;
    gfx::Canvas text_; ///< Menus, dialogue and chat.
    gfx::RenderTarget enlarged_frame_;
    gfx::Font hud_font_;
    ui::UiAssets ui_assets_;
    render::GameRenderer renderer_;
    ui::Gui gui_;
    std::optional<gfx::Rect> choice_place_;
    Vec2 window_size_;
    gfx::Scaling scaling_;
    std::optional<float> fixed_scale_;
    int min_touch_target_ = 0;
};

} // namespace buckshot::app
