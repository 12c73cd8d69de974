#include "client/app/app.hpp"

#include "common/game/player/spectate.hpp"

#include <SDL.h>
#include <fmt/core.h>

namespace buckshot::app {
namespace {

Vec2 to_vec2(render::Point point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

} // namespace

App::App(const Launch& launch, EmbeddedServer::Drive drive)
    : shell_(launch, controls_, drive),
      window_(launch.window, shell_.full_screen()),
      canvas_(window_.renderer()),
      art_(canvas_),
      scene_(canvas_, art_.font()),
      gui_(art_) {
    apply_settings();
}

void App::step(Instant now) {
    const Seconds elapsed = now - last_step_.value_or(now);
    last_step_ = now;

    const input::Frame frame = read_devices(now);
    if (std::ranges::count(frame.actions, input::Action::full_screen) % 2 == 1) {
        shell_.set_full_screen(!shell_.full_screen());
    }
    advance_stay(now, frame);
    shell_.show(gui_, canvas_.bounds(), menu_reader_.take(now, controls_.device(), frame.menu), frame);
    advance_scene(elapsed, frame);
    collect_achievements();
    collect_notices();
    laurels_.show(gui_);
    notices_.show(gui_);
    if (gui_.sound()) {
        audio_.play(*gui_.sound());
    }
    apply_settings();
}

void App::draw() {
    scene_.draw_world(gui_.shade());
    if (view() != nullptr) {
        scene_.draw_hud();
    }
    gui_.draw().paint(canvas_);
    if (shell_.playing()) {
        scene_.draw_crosshair();
    }
}

void App::shut_down() {
    shell_.shut_down();
    collect_notices();
}

const View* App::view() const {
    const Stay* stay = shell_.stay();
    return stay != nullptr && stay->session.in_run() ? &stay->session.view() : nullptr;
}

bool App::aiming() const {
    return shell_.playing() && !shell_.launch().autoplay;
}

input::Frame App::read_devices(Instant now) {
    // Pumping first brings the window's size up to date, which the events are measured against.
    SDL_PumpEvents();
    canvas_.fit();
    const Vec2 window = window_.size();
    const Vec2 screen = to_vec2(canvas_.screen_size());
    controls_.set_window_size(window);
    menu_reader_.set_sizes(window, screen / static_cast<float>(canvas_.scale()));

    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_QUIT) {
            shell_.quit();
        } else if (!controls_.handle(event)) {
            menu_reader_.handle(event);
        }
    }
    const PlayerView* self = view() != nullptr ? view()->find(view()->self) : nullptr;
    return controls_.frame(now, self != nullptr ? self->position : scene_.camera().centre(), [&](Vec2 point) {
        return scene_.to_world({point.x * screen.x / window.x, point.y * screen.y / window.y});
    });
}

void App::advance_stay(Instant now, const input::Frame& frame) {
    if (Stay* stay = shell_.stay()) {
        stay->session.set_paused(shell_.paused());
        stay->session.set_view_size(scene_.reach());
        stay->update(now, frame.intent);
    }
}

void App::advance_scene(Seconds elapsed, const input::Frame& frame) {
    const View* shown = view();
    if (shown == nullptr) {
        scene_.update_backdrop(elapsed);
        audio_.play_tune("title");
        return;
    }
    const profile::Settings& settings = shell_.profile().settings();
    render::LookOptions look{profile::share(settings.shake), profile::share(settings.flash),
                             settings.camera_lead};
    look.choke = frame.intent.choke;
    look.shopping = shell_.stay()->shopping();
    if (controls_.device() != input::Device::touch) {
        look.keys = {controls_.prompt(input::Action::dodge), controls_.prompt(input::Action::ghost),
                     controls_.prompt(input::Action::swap), controls_.spread_prompt()};
    }
    if (controls_.device() == input::Device::keyboard && aiming()) {
        look.pointer = scene_.to_screen(frame.target);
    }
    scene_.update(*shown, shell_.paused() ? Seconds{} : elapsed, look);

    const PlayerView* self = shown->find(shown->self);
    audio_.hear(*shown, self != nullptr ? watched_by(*self, shown->players, &PlayerView::stance).position
                                        : scene_.camera().centre());
    controls_.rumble(*shown, profile::share(settings.rumble));
    audio_.accompany(*shown);
}

void App::apply_settings() {
    const profile::Settings& settings = shell_.profile().settings();
    audio_.set_volumes({profile::share(settings.master_volume), profile::share(settings.effects_volume),
                        profile::share(settings.music_volume)});
    controls_.set_bindings(settings.bindings);
    controls_.set_abilities(view() != nullptr ? abilities_of(*view()) : Abilities{});
    controls_.set_context(shell_.context());
    window_.set_full_screen(shell_.full_screen());
    window_.set_pointer_captive(aiming());
    window_.set_pointer_hidden(aiming() || controls_.device() != input::Device::keyboard);
    window_.set_typing(shell_.context() == input::Context::typing);
}

void App::collect_achievements() {
    const View* shown = view();
    if (shown == nullptr || shell_.launch().autoplay) {
        return;
    }
    profile::Profile& profile = shell_.profile();
    for (const Achievement achievement : all_of<Achievement>()) {
        if (shown->earned[achievement] && profile.trophies()[achievement].empty()) {
            profile.earn(achievement, profile::today());
            laurels_.add(achievement);
        }
    }
}

void App::collect_notices() {
    for (std::string& notice : shell_.profile().take_notices()) {
        // The terminal keeps what the screen shows only briefly, or at exit not at all.
        fmt::print(stderr, "{}: {}\n", program_name, notice);
        notices_.add(std::move(notice));
    }
}

} // namespace buckshot::app
