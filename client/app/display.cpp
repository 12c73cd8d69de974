#include "client/app/display.hpp"

#include "client/screens/ingame/overlays.hpp"

namespace buckshot::app {

Display::Display(SDL_Renderer& renderer)
    : window_(renderer),
      world_(renderer),
      hud_(renderer),
      text_(renderer),
      enlarged_frame_(renderer, gfx::RenderTarget::Alpha::opaque),
      hud_font_(hud_),
      ui_assets_(text_),
      renderer_(world_, {&hud_, &hud_font_}, {&text_, &ui_assets_.font()}),
      gui_(ui_assets_) {}

void Display::fit(Vec2 window_size, const profile::Settings& settings) {
    window_size_ = window_size;
    window_.fit();
    const gfx::Point screen = window_.screen_size();
    scaling_ = gfx::choose_scaling(screen, fixed_scale_.value_or(gfx::scale_for(screen)), settings.hud_size,
                                   settings.text_size);
    const auto world_scale = static_cast<float>(scaling_.world);
    world_.fit(scaling_.size, world_scale);
    hud_.fit(scaling_.size, scaling_.hud);
    text_.fit(scaling_.size, scaling_.text);
    gui_.set_min_target(
        static_cast<int>(std::ceil(static_cast<float>(min_touch_target_) * world_scale / scaling_.text)));
}

void Display::update(const View& view, Seconds elapsed, render::RenderOptions options,
                     std::optional<Vec2> aim_target) {
    if (options.shopping) {
        // The market leaves room for counters of its own size.
        hud_.fit(scaling_.size, std::min(scaling_.hud, scaling_.text));
    }
    options.text_strip = phone_text_strip(gui_);
    if (aim_target) {
        options.pointer = renderer_.to_screen(*aim_target);
    }
    renderer_.update(view, elapsed, options);
}

overlay::Layout& Display::arrange_overlays(const ScreenManager& screens) {
    overlay::Layout& overlays = renderer_.begin_overlays();
    gui_.draw().add_overlays(overlays, text_);
    // The market leaves its own gaps for the counters and the dialogue.
    if (!screens.shopping()) {
        gui_.draw().reserve_shapes(overlays, text_);
    }
    overlays.arrange();
    choice_place_.reset();
    for (const overlay::Placement& placed : overlays.placements()) {
        if (overlay::is_choice(placed.kind) && placed.index == 0) {
            const auto art = [this](int length) {
                return gfx::round_to_int(static_cast<float>(length) / scaling_.text);
            };
            choice_place_ = {art(placed.rect.x), art(placed.rect.y), art(placed.rect.w), art(placed.rect.h)};
        }
    }
    return overlays;
}

void Display::draw(const ScreenManager& screens, bool with_crosshair) {
    const auto draw_frame = [&] {
        renderer_.draw_world(gui_.shade());
        arrange_overlays(screens);
        renderer_.draw_overlays();
        gui_.draw().paint(text_);
        if (with_crosshair) {
            std::bitset<max_local_players> in_menu;
            for (LocalIndex player = 0; player < max_local_players; ++player) {
                in_menu[player] = screens.context(player) != input::Context::play;
            }
            renderer_.draw_crosshair(in_menu);
        }
    };
    if (scaling_.size == window_.screen_size()) {
        draw_frame();
    } else {
        enlarged_frame_.capture(scaling_.size, draw_frame);
        enlarged_frame_.stretch(window_.screen_size());
    }
}

Vec2 Display::to_world(Vec2 window_point) const {
    const Vec2 frame = gfx::to_vec(scaling_.size);
    return renderer_.to_world(
        {window_point.x * frame.x / window_size_.x, window_point.y * frame.y / window_size_.y});
}

Vec2 Display::menu_size() const {
    return gfx::to_vec(scaling_.size) / scaling_.text;
}

input::TouchScale Display::touch_scale() const {
    return {static_cast<float>(gui_.min_target()), window_size_.x / menu_size().x};
}

} // namespace buckshot::app
