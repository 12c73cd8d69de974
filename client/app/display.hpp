#pragma once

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

    /// Chooses the scales for this frame. Call it before input is read.
    void fit(Vec2 window_size, const profile::Settings& settings);
    /// Shows a frame of a run. `aim_target` is where the pointer is in the world, if the player aims with it.
    void update(const View& view, Seconds elapsed, render::RenderOptions options,
                std::optional<Vec2> aim_target);
    void update_title_background(Seconds elapsed) { renderer_.update_title_background(elapsed); }
    void draw(bool in_run, bool with_crosshair);

    [[nodiscard]] Vec2 to_world(Vec2 window_point) const;
    /// The size of the window in the menus' pixels.
    [[nodiscard]] Vec2 menu_size() const;
    [[nodiscard]] input::TouchScale touch_scale() const;

    [[nodiscard]] const gfx::Canvas& canvas() const { return canvas_; }
    [[nodiscard]] gfx::Rect menu_bounds() const { return canvas_.bounds(); }
    [[nodiscard]] const render::GameRenderer& renderer() const { return renderer_; }
    [[nodiscard]] ui::Gui& gui() { return gui_; }
    [[nodiscard]] const ui::Gui& gui() const { return gui_; }

private:
    gfx::Canvas canvas_;
    ui::UiAssets ui_assets_;
    render::GameRenderer renderer_;
    ui::Gui gui_;
    Vec2 window_size_;
};

/// The options that come from the player's settings, the device in use and the session.
render::RenderOptions render_options(const profile::Settings& settings, const input::Controls& controls,
                                     const input::InputFrame& frame, const GameSession& session);

} // namespace buckshot::app
