#pragma once

#include "client/render/core/overlay_canvas.hpp"
#include "client/render/core/panes.hpp"

#include <bitset>
#include <memory>

namespace buckshot::render {

/// Draws everything that a player sees of a run: the scenery, the entities and the HUD. Each frame, call
/// `update` or `update_title_background` once, then draw.
class GameRenderer {
public:
    /// The three canvases cover the same screen, at their own scales. They and the fonts must outlive the
    /// renderer.
    GameRenderer(Canvas& world, OverlayCanvas hud, OverlayCanvas text);
    /// Draws everything at one scale.
    GameRenderer(Canvas& canvas, const Font& font)
        : GameRenderer(canvas, {&canvas, &font}, {&canvas, &font}) {}
    ~GameRenderer();
    GameRenderer(const GameRenderer&) = delete;
    GameRenderer& operator=(const GameRenderer&) = delete;

    /// Copies `view` and starts the effects for its events. An `elapsed` of 0 freezes all animation.
    void update(const View& view, Seconds elapsed, const RenderOptions& options = {});
    /// Shows an animated forest with no run, for the title screen and the menus.
    void update_title_background(Seconds elapsed);

    /// Covers the whole canvas. `shade` is blended over the world, which is far cheaper than a canvas fill.
    void draw_world(Color shade = {.a = 0});
    /// Begins a frame of overlays with the HUD, the story and the labels. The caller may add its own, and
    /// then arranges them.
    overlay::Layout& begin_overlays();
    /// Draws the overlays as they were arranged.
    void draw_overlays();
    /// Arranges and draws the overlays, for a caller that has none to add.
    void draw_hud();
    /// Draws each local player's crosshair, in place of the system pointer, except for those in `hidden`.
    void draw_crosshair(std::bitset<max_local_players> hidden = {}) const;

    /// Converts a position in screen pixels to a world position, as the first player's pane would if it
    /// covered the screen. So a pointer aims the way that it lies from their hunter, over any pane.
    [[nodiscard]] Vec2 to_world(Vec2 screen) const;
    [[nodiscard]] Vec2 to_screen(Vec2 world) const;
    /// The part of the world that the first player's pane would show on the whole screen, shake and lead
    /// included.
    [[nodiscard]] Aabb camera() const;
    /// Which part of the world each part of the screen shows.
    [[nodiscard]] const Panes& panes() const;
    /// What the server must send, for all that is on the screen or may be soon.
    [[nodiscard]] ViewSize needed_view() const;

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

} // namespace buckshot::render
