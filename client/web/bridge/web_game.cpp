#include "client/web/bridge/web_game.hpp"

#include "client/screens/core/common_widgets.hpp"
#include "client/web/bridge/browser_network.hpp"

#include <SDL.h>

namespace buckshot::web {
namespace {

app::ClientOptions options_for(const app::PageAddress& address, const Network& network, app::Page& page) {
    app::ClientOptions options = app::parse_page_options(address, network.page()->server());
    options.page = &page;
    return options;
}

} // namespace

WebGame::WebGame(const app::PageAddress& address)
    : network_(make_browser_network()),
      options_(options_for(address, *network_, page_)),
      app_(options_, *network_, EmbeddedServer::Drive::by_caller),
      deadline_(options_.quit_after_seconds) {
    app_.set_system_keyboard(true);
}

Vec2 WebGame::resize(Vec2 area, float pixel_ratio, bool touch_screen) {
    if (options_.window) {
        area = {std::min(area.x, static_cast<float>(options_.window->x)),
                std::min(area.y, static_cast<float>(options_.window->y))};
    }
    page_area_ = {area, pixel_ratio, touch_screen};
    fit_canvas();
    return gfx::to_vec(layout_.art_size) * layout_.css_pixels_per_art_pixel;
}

bool WebGame::interface_is_resized() {
    const profile::Settings& settings = app_.profile().settings();
    return settings.hud_size != InterfaceSize::normal || settings.text_size != InterfaceSize::normal;
}

bool WebGame::view_is_shared() const {
    return app_.renderer().needed_view().group != Vec2{};
}

void WebGame::fit_canvas() {
    fitted_shared_ = view_is_shared();
    fitted_resized_ = interface_is_resized();
    layout_ = app::lay_out_page(page_area_.size, page_area_.pixel_ratio, page_area_.touch_screen,
                                fitted_resized_, fitted_shared_);
    SDL_SetWindowSize(app_.window().handle(), layout_.art_size.x * layout_.canvas_scale,
                      layout_.art_size.y * layout_.canvas_scale);
    app_.display().fix_scale(layout_.canvas_scale);
    app_.set_min_touch_target(layout_.min_touch_target);
    page_shell().call<void>("setFiltering", layout_.shrunk);
}

bool WebGame::step() {
    if (interface_is_resized() != fitted_resized_ || view_is_shared() != fitted_shared_) {
        fit_canvas();
    }
    const Instant now = Clock::now();
    app_.step(now);
    // A tab can close with no warning, so settings cannot wait for their screen to close.
    app_.profile().save_changed_settings();
    follow_text_edit();
    return !deadline_.passed(now);
}

bool WebGame::step_and_draw() {
    const Instant start = Clock::now();
    if (!pacer_.due(start)) {
        return true;
    }
    pacer_.begin_frame(start, app_.profile().settings().frame_limit);
    const bool running = step();
    app_.draw();
    SDL_RenderPresent(&app_.window().renderer());
    frame_times_.add(Clock::now() - start);
    return running;
}

void WebGame::interrupt() {
    SDL_Event event{};
    event.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST};
    SDL_PushEvent(&event);
    // One step opens the pause menu, the next tells the server, and in the third the server hears.
    for (int count = 0; count < 3; ++count) {
        step();
    }
    app_.profile().save();
}

void WebGame::replace_text(const std::string& text) {
    ui::MenuReader& reader = app_.flushed_menu_reader();
    reader.push(ui::EditKey::clear);
    reader.push(text);
}

void WebGame::finish_text(bool accepted) {
    app_.flushed_menu_reader().push(accepted ? ui::UiCommand::confirm : ui::UiCommand::back);
}

void WebGame::follow_text_edit() {
    const std::optional<ui::TextEdit>& edit = app_.screens().stack().top().state.text_edit;
    const bool editing = edit && edit->state == ui::TextEditState::editing;
    const bool typing =
        editing && keyboard_field_.empty() && app_.gui().input().device == ui::InputDevice::keyboard;
    if (std::exchange(typing_, typing) != typing) {
        page_shell().call<void>("setTyping", typing);
    }
    if (const std::optional<gfx::Rect> rect = app_.text_entry(); typing && rect && *rect != text_entry_) {
        text_entry_ = *rect;
        const Vec2 corner = gfx::to_vec({rect->x, rect->y});
        const Vec2 canvas = app_.window().size();
        page_shell().call<void>("placeTyping", corner.x / canvas.x, corner.y / canvas.y,
                                static_cast<float>(rect->h) / canvas.y);
    }
    if (!keyboard_field_.empty() && (!editing || edit->id != keyboard_field_)) {
        keyboard_field_.clear();
        page_shell().call<void>("hideKeyboard");
    }
    if (keyboard_field_.empty() && editing && app_.gui().input().device == ui::InputDevice::touch) {
        keyboard_field_ = edit->id;
        page_shell().call<void>("showKeyboard", edit->label, edit->editor.text(), edit->editor.limit(),
                                edit->masked);
    }
}

bool WebGame::networked() {
    const app::GameSession* const session = app_.sessions().session();
    return session != nullptr && session->role != app::NetRole::solo;
}

bool WebGame::has_guests() {
    const app::GameSession* const session = app_.sessions().session();
    return session != nullptr && !app::consequence_of_leaving(*session).empty();
}

std::string WebGame::report() {
    return app::client_report(app_.sessions(), frame_times_).dump();
}

std::string WebGame::describe_screen() {
    JsonObject screen{
        {"widgets", JsonObject::object()}, {"texts", JsonObject::array()}, {"players", JsonObject::array()}};
    const Vec2 menu_size = app_.display().menu_size();
    const float scale =
        static_cast<float>(layout_.art_size.x) * layout_.css_pixels_per_art_pixel / menu_size.x;
    const auto in_css_pixels = [scale](Vec2 corner, Vec2 size) {
        return JsonObject{{"x", corner.x * scale},
                          {"y", corner.y * scale},
                          {"width", size.x * scale},
                          {"height", size.y * scale}};
    };
    for (const ui::Widget& widget : app_.gui().widgets()) {
        const ui::Rect& rect = widget.rect;
        screen["widgets"][widget.id] =
            in_css_pixels(gfx::to_vec({rect.x, rect.y}), gfx::to_vec({rect.w, rect.h}));
        screen["widgets"][widget.id]["visible"] =
            !widget.viewport || widget.viewport->contains(rect.centre());
    }
    const input::TouchLayout touch =
        input::touch_layout(menu_size, {static_cast<float>(app_.gui().min_target())});
    for (const auto& [name, box] :
         {std::pair{"stick", touch.stick}, {"shot", touch.shot}, {"pause", touch.pause}}) {
        screen["touchControls"][name] = in_css_pixels(box.min, box.max - box.min);
    }
    for (const ui::Shape& shape : app_.gui().draw().shapes()) {
        if (const ui::Text* const text = std::get_if<ui::Text>(&shape.content)) {
            screen["texts"].push_back(text->text);
        }
    }
    if (const app::GameSession* const session = app_.sessions().session()) {
        for (const LobbyPlayer& player : session->client.lobby().players) {
            screen["players"].push_back({{"name", player.name}, {"kills", player.kills}});
        }
    }
    return screen.dump();
}

} // namespace buckshot::web
