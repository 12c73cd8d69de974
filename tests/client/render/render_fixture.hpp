#pragma once

#include "client/gfx/bitmap.hpp"
#include "client/render/core/using_gfx.hpp"
#include "client/render/pipeline/game_renderer.hpp"

#include <SDL_surface.h>

#include <cstring>

namespace buckshot::render {

inline constexpr Seconds frame_time{1.0F / 60};
inline constexpr PlayerId me{1};
inline constexpr PlayerId teammate{2};

/// A `GameRenderer` that draws in software, and a view with one player at the world's centre.
struct RenderFixture {
    explicit RenderFixture(Point screen = {1280, 720}) : surface(make_surface(screen)) {}

    Surface surface;
    Renderer sdl_renderer = make_software_renderer(*surface);
    Canvas canvas{*sdl_renderer};
    Font font{canvas};
    GameRenderer renderer{canvas, font};
    RenderOptions options;
    View view{.run = 1,
              .seed = 5,
              .local_players = {{.id = me}},
              .players = {{.id = me, .position = tuning::world.centre()}}};

    PlayerView& player() { return view.players.front(); }

    /// Updates the renderer for one frame, then clears the view's events.
    void step(Seconds elapsed = frame_time) {
        renderer.update(view, elapsed, options);
        view.events.clear();
    }

    /// Adds an event for the local player, at their position.
    void emit(EventKind kind) {
        view.events.push_back({.kind = kind, .position = player().position, .player = me});
    }

    /// What has been drawn, in screen pixels.
    [[nodiscard]] Bitmap capture() const {
        const Surface picture = canvas.capture();
        Bitmap bitmap({0, 0, picture->w, picture->h});
        std::memcpy(bitmap.pixels().data(), picture->pixels, bitmap.pixels().size_bytes());
        return bitmap;
    }

    Bitmap world() {
        renderer.draw_world();
        return capture();
    }

    /// Draws only the HUD and the crosshair, on a blank canvas.
    Bitmap hud() {
        canvas.clear({});
        renderer.draw_hud();
        renderer.draw_crosshair();
        return capture();
    }

    /// The square of screen pixels that extends `radius` world units from the world position `point`.
    [[nodiscard]] Rect around(Vec2 point, float radius) const {
        const Vec2 at = renderer.to_screen(point);
        return square({round_to_int(at.x), round_to_int(at.y)},
                      round_to_int(radius / units_per_pixel) * canvas.scale());
    }
};

template <typename Predicate>
int count_where(Rect area, Predicate predicate) {
    int count = 0;
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            count += predicate(Point{x, y}) ? 1 : 0;
        }
    }
    return count;
}

inline int count_color(const Bitmap& picture, Rect area, Color color) {
    return count_where(area, [&, pixel = to_pixel(color)](Point at) { return picture.at(at) == pixel; });
}

inline int count_changed(const Bitmap& a, const Bitmap& b, Rect area) {
    return count_where(area, [&](Point at) { return a.at(at) != b.at(at); });
}

inline bool same(const Bitmap& a, const Bitmap& b) {
    return a.area() == b.area() &&
           std::memcmp(a.pixels().data(), b.pixels().data(), a.pixels().size_bytes()) == 0;
}

} // namespace buckshot::render
