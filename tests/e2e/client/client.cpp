#include "tests/e2e/client/client.hpp"

#include "common/base/utf8.hpp"

#include <thread>
#include <utility>

namespace buckshot::app {
namespace {

void push(SDL_Event event) {
    SDL_PushEvent(&event);
}

} // namespace

Client::Client(const Arguments& arguments) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "none", 1);
    SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    restart(arguments);
}

void Client::restart(const Arguments& arguments) {
    if (app) {
        app->shut_down();
    }
    pad.reset();
    for (std::optional<input::VirtualPad>& extra : extra_pads) {
        extra.reset();
    }
    app.reset();
    Arguments all = arguments;
    for (const auto& [flag, value] : {std::pair<std::string, std::string>{"--data-dir", data.path},
                                      {"--bind", "127.0.0.1"},
                                      {"--window", "480x270"},
                                      {"--seed", "5"}}) {
        if (std::ranges::count(all, flag) == 0) {
            all.insert(all.end(), {flag, value});
        }
    }
    ClientOptions options = parse_options(all).value();
    options.page = page;
    app = std::make_unique<App>(options, *network, EmbeddedServer::Drive::by_caller);
    frame();
}

void Client::frame() {
    now += frame_time;
    if (before_frame) {
        before_frame();
    }
    app->step(now);
    if (disk_keeps_up) {
        app->sessions().finish_closing();
    }
}

void Client::wait(Duration time) {
    for (const Instant end = now + time; now < end;) {
        frame();
    }
}

void Client::wait_until(const std::function<bool()>& done, Duration limit) {
    for (const Instant end = now + limit; !done(); frame()) {
        if (now >= end) {
            throw std::runtime_error("waited in vain, with this on the screen:\n" + text());
        }
        // Resolving a host name takes real time, not simulated time.
        if (const GameSession* game_session = app->sessions().session();
            game_session != nullptr && !game_session->admitted) {
            std::this_thread::sleep_for(1ms);
        }
    }
}

void Client::wait_for(const std::string& text, Duration limit) {
    wait_until([&] { return static_cast<bool>(shows(text)); }, limit);
}

void Client::wait_for_game_over() {
    wait_until([this] { return game_client().in_run() && view().outcome != Outcome::running; }, 5min);
    wait(1100ms);
}

void Client::hold(SDL_Scancode key, bool down, Uint16 modifiers, SDL_Keycode symbol) {
    push({.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                  .state = static_cast<Uint8>(down),
                  .keysym = {key, symbol != 0 ? symbol : SDL_GetKeyFromScancode(key), modifiers}}});
}

void Client::press(SDL_Scancode key, Uint16 modifiers) {
    hold(key, true, modifiers);
    hold(key, false, modifiers);
    wait(3 * frame_time);
}

void Client::type(std::string_view text) {
    for (const char32_t character : decode_utf8(text)) {
        SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
        encode_utf8({&character, 1}).copy(event.text.text, sizeof event.text.text - 1);
        push(event);
    }
    wait(2 * frame_time);
}

void Client::point(Vec2 at) {
    push({.motion = {.type = SDL_MOUSEMOTION, .x = static_cast<int>(at.x), .y = static_cast<int>(at.y)}});
}

void Client::hold_mouse(Vec2 at, bool down) {
    push({.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                     .button = SDL_BUTTON_LEFT,
                     .x = static_cast<int>(at.x),
                     .y = static_cast<int>(at.y)}});
}

void Client::finger(Uint32 type, SDL_FingerID id, Vec2 at) const {
    const Vec2 size = app->window().size();
    push({.tfinger = {.type = type, .touchId = 1, .fingerId = id, .x = at.x / size.x, .y = at.y / size.y}});
}

void Client::window_event(SDL_WindowEventID what) {
    push({.window = {.type = SDL_WINDOWEVENT, .event = static_cast<Uint8>(what)}});
}

void Client::close_window() {
    push({.type = SDL_QUIT});
    wait(3 * frame_time);
}

void Client::use_device(TestDevice chosen) {
    device = chosen;
    if (device == TestDevice::gamepad) {
        plug_in_pad();
    }
}

void Client::plug_in_pad() {
    pad.emplace();
    device = TestDevice::gamepad;
    frame();
}

input::VirtualPad& Client::plug_in_extra_pad(LocalIndex index) {
    constexpr Uint16 unknown_vendor = 0xF00D;
    extra_pads.at(index - 1).emplace(unknown_vendor, static_cast<Uint16>(index));
    frame();
    return extra_pad(index);
}

void Client::unplug_extra_pad(LocalIndex index) {
    extra_pads.at(index - 1).reset();
    wait(3 * frame_time);
}

void Client::press(LocalIndex index, SDL_GameControllerButton button) {
    extra_pad(index).press(button);
    wait(3 * frame_time);
}

void Client::walk(LocalIndex index, Vec2 direction) {
    if (index > 0) {
        extra_pad(index).left_stick(direction);
        return;
    }
    constexpr float lean = 0.35F;
    hold(SDL_SCANCODE_D, direction.x > lean);
    hold(SDL_SCANCODE_A, direction.x < -lean);
    hold(SDL_SCANCODE_S, direction.y > lean);
    hold(SDL_SCANCODE_W, direction.y < -lean);
}

void Client::fill_sofa(std::size_t count) {
    // Until the first player has used a device, the first pad to be pressed would be theirs.
    if (device == TestDevice::gamepad) {
        pad->press(SDL_CONTROLLER_BUTTON_LEFTSTICK);
    } else {
        hold(SDL_SCANCODE_LCTRL, true);
        hold(SDL_SCANCODE_LCTRL, false);
    }
    for (LocalIndex index = 1; index < count; ++index) {
        if (!extra_pads.at(index - 1)) {
            plug_in_extra_pad(index);
        }
        if (!app->sessions().roster().has(index)) {
            press(index, SDL_CONTROLLER_BUTTON_START);
        }
    }
    if (app->sessions().session() != nullptr) {
        wait_until([&] {
            return game_client().self(count - 1) != PlayerId::none &&
                   (!game_client().in_run() || view().local_players.size() >= count);
        });
    }
}

const PlayerView& Client::player(LocalIndex index) const {
    const LocalPlayerView* const local = view().local_at(index);
    if (local == nullptr) {
        throw std::runtime_error("local player " + std::to_string(index) + " is not in the run");
    }
    return *view().find(local->id);
}

void Client::choose(std::string_view widget) {
    const ui::Gui& gui = app->gui();
    if (device == TestDevice::mouse || device == TestDevice::touch) {
        const ui::Point middle = ui::widget_rect(gui, widget).centre();
        tap(gfx::to_vec(middle) * (app->window().size().x / app->display().menu_size().x));
        return;
    }
    focus_and_confirm(widget, 0);
}

void Client::choose(std::string_view widget, LocalIndex index) {
    if (index == 0) {
        choose(widget);
    } else {
        focus_and_confirm(widget, index);
    }
}

void Client::focus_and_confirm(std::string_view widget, LocalIndex index) {
    const ui::Gui& gui = app->gui();
    for (int presses = 0; gui.focused() != widget; ++presses) {
        if (presses > 40) {
            throw std::runtime_error("the focus cannot reach " + std::string(widget));
        }
        if (ui::widget_rect(gui, gui.focused()).y == ui::widget_rect(gui, widget).y) {
            command(SDL_SCANCODE_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, index);
        } else {
            command(SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN, index);
        }
    }
    command(SDL_SCANCODE_RETURN, SDL_CONTROLLER_BUTTON_A, index);
}

void Client::score_a_kill() {
    const Score before = view().score;
    hold(SDL_SCANCODE_SPACE, true);
    wait_until(
        [&] {
            const auto nearest = std::ranges::min_element(view().entities, {}, [&](const EntityView& entity) {
                return std::pair(def(entity.type).entity_class != EntityClass::monster,
                                 distance(entity.position, player().position));
            });
            if (nearest != view().entities.end()) {
                point(app->renderer().to_screen(nearest->position));
            }
            return view().score > before;
        },
        60s);
    hold(SDL_SCANCODE_SPACE, false);
}

void Client::pause() {
    if (device == TestDevice::touch) {
        tap(input::touch_layout(app->window().size()).pause.centre());
    } else {
        command(SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_START);
    }
}

void Client::fill_in(std::string_view field, std::string_view text) {
    if (app->screens().context() != input::Context::typing) {
        choose(field);
    }
    press(SDL_SCANCODE_BACKSPACE, KMOD_LCTRL);
    type(text);
    press(SDL_SCANCODE_RETURN);
}

testing::AssertionResult Client::shows(const std::string& words) const {
    std::string all = text();
    std::ranges::replace(all, '\n', ' ');
    return testing::AssertionResult(all.find(words) != std::string::npos) << "the screen shows: " << all;
}

testing::AssertionResult Client::fits() const {
    const ui::Rect screen = app->canvas().bounds();
    for (const ui::Shape& shape : app->gui().draw().shapes()) {
        if (shape.rect.x < 0 || shape.rect.y < 0 || shape.rect.right() > screen.w ||
            shape.rect.bottom() > screen.h) {
            return testing::AssertionFailure()
                   << "a shape at " << shape.rect.x << "," << shape.rect.y << " is off the screen of:\n"
                   << text();
        }
    }
    for (const ui::Widget& a : app->gui().widgets()) {
        for (const ui::Widget& b : app->gui().widgets()) {
            if (&a != &b && (a.id == b.id || a.rect.contains(b.rect.centre()))) {
                return testing::AssertionFailure() << a.id << " clashes with " << b.id;
            }
        }
    }
    return testing::AssertionSuccess();
}

std::int64_t Client::reported(std::string_view key) const {
    return app->sessions().report().at(key).get<std::int64_t>();
}

void Client::tap(Vec2 at) {
    if (device == TestDevice::touch) {
        finger(SDL_FINGERDOWN, 1, at);
        finger(SDL_FINGERUP, 1, at);
    } else {
        hold_mouse(at, true);
        hold_mouse(at, false);
    }
    wait(5 * frame_time);
}

void Client::command(SDL_Scancode key, SDL_GameControllerButton button, LocalIndex index) {
    if (index > 0) {
        press(index, button);
    } else if (device == TestDevice::gamepad) {
        pad->press(button);
        wait(3 * frame_time);
    } else {
        press(key);
    }
}

} // namespace buckshot::app
