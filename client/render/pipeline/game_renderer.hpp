#pragma once

#include "client/gfx/canvas.hpp"
#include "client/gfx/font.hpp"
#include "client/render/core/render_options.hpp"
#include "client/render/core/using_gfx.hpp"
#include "client/view/view.hpp"

#include <memory>

namespace buckshot::render {

/// Everything that a player sees of a run: the forest, what moves in it, and the HUD.
/// Each frame, call `update` or `update_title_background` once, then draw.
class GameRenderer {
public:
    /// The HUD's readouts take this many art pixels from the top of the canvas.
    static constexpr int hud_height = 28;

    /// `canvas` and `font` must outlive it.
    GameRenderer(Canvas& canvas, const Font& font);
    ~GameRenderer();
    GameRenderer(const GameRenderer&) = delete;
    GameRenderer& operator=(const GameRenderer&) = delete;

    /// Takes a copy of `view`, and reacts to its events. An `elapsed` of 0 holds the picture still.
    void update(const View& view, Seconds elapsed, const RenderOptions& options = {});
    /// Shows the living forest with no run, for the title and the menus.
    void update_title_background(Seconds elapsed);

    /// Covers the whole canvas. `shade` is laid over it, for far less than filling the canvas would cost.
    void draw_world(Color shade = {.a = 0});
    /// Readouts, banners, name tags, arrows and markers.
    void draw_hud() const;
    /// Stands in for the system's pointer, and shows the shells. Leave it out while a menu is open.
    void draw_crosshair() const;

    /// The point of the world that is drawn at a place on the screen, given in screen pixels.
    [[nodiscard]] Vec2 to_world(Vec2 screen) const;
    [[nodiscard]] Vec2 to_screen(Vec2 world) const;
    /// The part of the world on the screen, shake and lead included.
    [[nodiscard]] Aabb camera() const;
    /// How much world the canvas shows.
    [[nodiscard]] Vec2 view_size() const;
    /// How much world round the player may come into view: more than `view_size` with camera lead.
    [[nodiscard]] Vec2 max_view_size() const;

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

} // namespace buckshot::render
