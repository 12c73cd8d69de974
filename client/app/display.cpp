#include "client/app/display.hpp"

#include "client/screens/ingame/overlays.hpp"

namespace buckshot::app {

Display::Display(SDL_Renderer& renderer)
    : canvas_(renderer), ui_assets_(canvas_), renderer_(canvas_, ui_assets_.font()), gui_(ui_assets_) {}

void Display::fit(Vec2 window_size, const profile::Settings& /*settings*/) {
    window_size_ = window_size;
    canvas_.fit();
}

void Display::update(const View& view, Seconds elapsed, render::RenderOptions options,
                     std::optional<Vec2> aim_target) {
    options.phone = phone_hud(gui_);
    if (aim_target) {
        options.pointer = renderer_.to_screen(*aim_target);
    }
    renderer_.update(view, elapsed, options);
}

void Display::draw(bool in_run, bool with_crosshair) {
    renderer_.draw_world(gui_.shade());
    if (in_run) {
        renderer_.draw_hud();
    }
    gui_.draw().paint(canvas_);
    if (with_crosshair) {
        renderer_.draw_crosshair();
    }
}

Vec2 Display::to_world(Vec2 window_point) const {
    const Vec2 screen = gfx::to_vec(canvas_.screen_size());
    return renderer_.to_world(
        {window_point.x * screen.x / window_size_.x, window_point.y * screen.y / window_size_.y});
}

Vec2 Display::menu_size() const {
    return gfx::to_vec(canvas_.screen_size()) / static_cast<float>(canvas_.scale());
}

input::TouchScale Display::touch_scale() const {
    return {static_cast<float>(gui_.min_target()), window_size_.x / menu_size().x};
}

render::RenderOptions render_options(const profile::Settings& settings, const input::Controls& controls,
                                     const input::InputFrame& frame, const GameSession& session) {
    render::RenderOptions options{profile::fraction(settings.shake), profile::fraction(settings.flash),
                                  settings.camera_lead};
    options.high_contrast = settings.high_contrast;
    options.choke = frame.intent.choke;
    options.shopping = session.shopping();
    if (controls.device() != input::InputDevice::touch) {
        options.keys = {controls.prompt(input::Action::dodge), controls.prompt(input::Action::ghost),
                        controls.prompt(input::Action::swap), controls.spread_prompt()};
    }
    return options;
}

} // namespace buckshot::app
