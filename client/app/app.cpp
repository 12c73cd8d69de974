#include "client/app/app.hpp"

#include "client/app/render_options.hpp"
#include "client/screens/choice/choice_corner.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <utility>

namespace buckshot::app {
namespace {

constexpr EnumArray<ui::UiSound, audio::Sound> ui_sounds{
    {audio::Sound::menu_move, audio::Sound::menu_confirm, audio::Sound::menu_back, audio::Sound::menu_error}};

} // namespace

App::App(const ClientOptions& options, const Network& network, EmbeddedServer::Drive drive)
    : profile_(options.data_dir),
      sessions_(options, profile_, network, drive),
      screens_(sessions_, profile_, controls_),
      window_(profile_.settings(), options.window),
      display_(window_.renderer()) {
    // A page may go full screen only when the player asks.
    if (options.window || options.page != nullptr) {
        profile_.force_windowed();
    }
    controls_.reserve_places(sessions_.roster().count());
    apply_settings();
}

void App::step(Instant now) {
    const Seconds elapsed = now - last_step_.value_or(now);
    last_step_ = now;

    const input::InputFrames frames = read_devices(now);
    for (LocalIndex player = 0; player < max_local_players; ++player) {
        if (std::ranges::count(frames[player].actions, input::Action::full_screen) % 2 == 1) {
            profile_.set_full_screen(!profile_.full_screen());
        }
        if (frames[player].joined) {
            sessions_.roster().add(player);
            audio_.play(audio::Sound::menu_confirm);
        }
    }
    sessions_.poll_closing();
    update_session(now, frames);
    for (const LocalIndex player : release_pads()) {
        explain_removal(player);
    }
    ui::Gui& gui = display_.gui();
    screens_.show(gui, display_.menu_bounds(), take_menu_input(now, frames), frames);
    release_pads();
    renderer_is_behind_ = window_.hidden();
    if (!renderer_is_behind_) {
        update_renderer(elapsed, frames);
    }
    update_sound(now);
    collect_achievements();
    collect_warnings();
    // A toast's time starts when it is first shown, so those that come meanwhile wait for the player.
    if (!window_.hidden()) {
        achievement_toast_.show(gui);
        warning_toast_.show(gui);
    }
    if (gui.sound()) {
        audio_.play(ui_sounds[*gui.sound()]);
    }
    sound_new_chat();
    if (!sessions_.options().window) {
        placement_recorder_.update(now, window_.placement(), profile_.settings());
    }
    apply_settings();
    follow_text_entry();
}

void App::sound_new_chat() {
    const GameSession* const session = sessions_.real_session();
    if (session == nullptr || session->client.chat().empty()) {
        return;
    }
    const ChatLine& line = session->client.chat().back();
    const bool is_new = std::exchange(last_chat_time_, line.received) != line.received;
    if (is_new && line.from != PlayerId::none && line.from != session->client.self()) {
        audio_.play(audio::Sound::chat);
    }
}

void App::draw() {
    if (std::exchange(renderer_is_behind_, false)) {
        update_renderer({}, {});
    }
    display_.draw(screens_, screens_.anyone_playing() && !paused_for_everyone());
}

void App::shut_down() {
    screens_.end_session();
    sessions_.finish_closing();
    profile_.save();
    profile_.finish_saving();
    collect_warnings();
}

ui::MenuReader& App::flushed_menu_reader() {
    handle_events();
    return menu_reader_;
}

std::optional<gfx::Rect> App::text_entry() const {
    const std::optional<gfx::Rect> rect = gui().text_entry();
    if (!rect) {
        return std::nullopt;
    }
    const float scale = window_.size().x / display_.menu_size().x;
    const auto scaled = [scale](int length) { return static_cast<int>(static_cast<float>(length) * scale); };
    return gfx::Rect{scaled(rect->x), scaled(rect->y), scaled(rect->w), scaled(rect->h)};
}

const View* App::view() const {
    const GameSession* game_session = sessions_.session();
    return game_session != nullptr && game_session->client.in_run() ? &game_session->client.view() : nullptr;
}

bool App::aiming() const {
    return screens_.context(0) == input::Context::play && !sessions_.options().autoplay &&
           !paused_for_everyone();
}

bool App::paused_for_everyone() const {
    return sessions_.session() != nullptr && sessions_.session()->client.lobby().paused;
}

input::InputFrames App::read_devices(Instant now) {
    // Pump first to update the window's size, because event coordinates are scaled by it.
    SDL_PumpEvents();
    window_.finish_moving();
    const Vec2 window = window_.size();
    display_.fit(window, profile_.settings());
    controls_.set_window_size(window);
    controls_.set_touch_scale(display_.touch_scale());
    controls_.set_card_areas(
        corner_card_areas(display_.gui(), display_.choice_place(), view(), display_.touch_scale().art_pixel));
    menu_reader_.set_sizes(window, display_.menu_size());
    handle_events();
    return controls_.frames(now, positions(), [&](Vec2 point) { return display_.to_world(point); });
}

void App::handle_events() {
    // The first player's shots must not click on a menu that another has opened.
    const bool pointer_reaches_menu = screens_.playing() || screens_.context(0) != input::Context::play;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_QUIT) {
            screens_.ask_to_quit();
        } else if (event.type == SDL_AUDIODEVICEREMOVED) {
            // SDL reports other devices too, but as number 0.
            if (event.adevice.which != 0 && event.adevice.iscapture == 0) {
                audio_.close_device();
            }
        } else if (!controls_.handle(event) && pointer_reaches_menu) {
            menu_reader_.handle(event);
        }
    }
}

PerLocalPlayer<Vec2> App::positions() const {
    PerLocalPlayer<Vec2> positions;
    positions.fill(renderer().camera().centre());
    if (const View* const shown = view()) {
        for (const LocalPlayerView& local : shown->local_players) {
            if (const PlayerView* const player = shown->find(local.id)) {
                positions[local.index] = player->position;
            }
        }
    }
    return positions;
}

void App::update_session(Instant now, const input::InputFrames& frames) {
    if (GameSession* game_session = sessions_.session()) {
        // The server fills orders only as it ticks, so a paused market runs for as long as a purchase takes.
        game_session->client.set_paused(screens_.paused() && !game_session->buying());
        game_session->client.set_view_size(renderer().needed_view());
        PerLocalPlayer<Intent> intents;
        for (const LocalIndex player : sessions_.roster().players()) {
            const Intent& intent = frames[player].intent;
            intents[player] = view() != nullptr ? controls_.assisted(intent, *view(), player) : intent;
        }
        sessions_.update(now, intents);
    }
}

ui::MenuInput App::take_menu_input(Instant now, const input::InputFrames& frames) {
    // At the market each of the other players has a cursor of their own.
    if (screens_.shopping()) {
        return menu_reader_.take(now, controls_.device(), frames[0].menu);
    }
    std::vector<input::UiCommand> commands;
    for (const input::InputFrame& frame : frames) {
        commands.insert(commands.end(), frame.menu.begin(), frame.menu.end());
    }
    return menu_reader_.take(now, controls_.device(screens_.menu_user()), commands);
}

std::vector<LocalIndex> App::release_pads() {
    std::vector<LocalIndex> gone;
    for (LocalIndex player = 1; player < max_local_players; ++player) {
        if (controls_.has_player(player) && !sessions_.roster().has(player)) {
            controls_.release(player);
            gone.push_back(player);
        }
    }
    return gone;
}

void App::explain_removal(LocalIndex player) {
    if (const GameSession* const session = sessions_.session()) {
        const std::string& name = sessions_.roster().name(player);
        warning_toast_.add(session->client.lobby().has_free_place()
                               ? fmt::format("The server has refused or removed {}.", name)
                               : to_text(Notice{NoticeCode::no_free_place, name}));
    }
}

void App::update_renderer(Seconds elapsed, const input::InputFrames& frames) {
    const View* shown = view();
    if (shown == nullptr) {
        display_.update_title_background(elapsed);
        return;
    }
    const profile::Settings& settings = profile_.settings();
    const bool pointer_aims = controls_.device() == input::InputDevice::keyboard && aiming();
    display_.update(*shown,
                    screens_.paused() || paused_for_everyone()
                        ? Seconds{}
                        : elapsed * profile::fraction(sessions_.session()->speed),
                    render_options(settings, controls_, frames, sessions_),
                    pointer_aims ? std::optional(frames[0].target) : std::nullopt);
}

void App::update_sound(Instant now) {
    // A web page silences its own hidden tab, and could not open its device again.
    if (window_.hidden() && !sessions_.in_page()) {
        audio_.close_device();
        return;
    }
    audio_.look_for_device(now);
    const View* shown = view();
    if (shown == nullptr) {
        audio_.play_tune("title");
        return;
    }
    audio_.play_events(*shown);
    controls_.rumble(*shown, profile::fraction(profile_.settings().rumble));
    audio_.update_music(*shown);
}

void App::apply_settings() {
    const profile::Settings& settings = profile_.settings();
    audio_.set_volumes({profile::fraction(settings.master_volume), profile::fraction(settings.effects_volume),
                        profile::fraction(settings.music_volume)});
    controls_.set_bindings(settings.bindings);
    controls_.set_handling(profile::handling_of(settings));
    for (LocalIndex player = 0; player < max_local_players; ++player) {
        const LocalPlayerView* const local = view() != nullptr ? view()->local_at(player) : nullptr;
        controls_.set_abilities(local != nullptr ? abilities_of(*local) : Abilities{}, player);
        controls_.set_carrying(local != nullptr && local->status.carry != Carry::none, player);
        controls_.set_context(screens_.context(player), player);
    }
    controls_.set_joining_allowed(sessions_.session() == nullptr ||
                                  !sessions_.session()->client.spectating());
    window_.set_monitor(settings.monitor);
    window_.set_vsync(settings.vsync);
    window_.set_full_screen(profile_.full_screen());
    window_.set_pointer_grabbed(aiming());
    window_.set_pointer_hidden(aiming() || controls_.device() != input::InputDevice::keyboard);
}

void App::follow_text_entry() {
    const bool typing = screens_.context(0) == input::Context::typing;
    window_.set_typing(typing);
    if (!typing) {
        menu_reader_.set_composition({});
    } else if (const std::optional<gfx::Rect> rect = text_entry()) {
        window_.set_text_entry(*rect);
    }
}

void App::collect_achievements() {
    const View* shown = view();
    if (shown == nullptr || !sessions_.run_is_ranked()) {
        return;
    }
    for (const Achievement achievement : enum_values<Achievement>()) {
        if (std::ranges::any_of(shown->local_players,
                                [&](const LocalPlayerView& player) { return player.earned[achievement]; }) &&
            profile_.unlock_dates()[achievement].empty()) {
            profile_.unlock(achievement, profile::today());
            achievement_toast_.add(achievement);
        }
    }
}

void App::collect_warnings() {
    for (std::string& warning : profile_.take_warnings()) {
        // Also print the warning, because a toast is brief and is never seen if the program is exiting.
        fmt::print(stderr, "{}: {}\n", program_name, warning);
        warning_toast_.add(std::move(warning));
    }
}

JsonObject client_report(const SessionManager& sessions, const TimingHistogram& frame_times) {
    JsonObject report = sessions.report();
    report["frame_ms_p50"] = frame_times.percentile_ms(0.5);
    report["frame_ms_p99"] = frame_times.percentile_ms(0.99);
    report["frame_ms_max"] = frame_times.percentile_ms(1);
    report["frames_drawn"] = frame_times.count();
    return report;
}

} // namespace buckshot::app
