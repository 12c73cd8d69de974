// What the page's script can call. The types on that side are in page/src/bridge.ts.

#include "client/web/bridge/web_game.hpp"

#include <emscripten/bind.h>

namespace buckshot::web {
namespace {

using emscripten::val;

/// Runs `work`. A C++ exception means nothing to JavaScript, so it becomes an Error with the same message.
auto with_script_errors(const auto& work) {
    std::string message;
    try {
        return work();
    } catch (const std::exception& error) {
        message = error.what();
    }
    val::global("Error").new_(message).throw_();
}

WebGame* start_game(const val& parameters, const std::string& fragment, const std::string& stun_servers) {
    app::PageAddress address{.fragment = fragment, .stun_servers = stun_servers};
    for (const val& parameter : emscripten::vecFromJSArray<val>(parameters)) {
        address.parameters.emplace_back(parameter[0].as<std::string>(), parameter[1].as<std::string>());
    }
    return with_script_errors([&] { return std::make_unique<WebGame>(address).release(); });
}

Vec2 resize(WebGame& game, float width, float height, float pixel_ratio, bool touch_screen) {
    return game.resize({width, height}, pixel_ratio, touch_screen);
}

bool step(WebGame& game, bool draws) {
    return with_script_errors([&] { return draws ? game.step_and_draw() : game.step(); });
}

} // namespace

EMSCRIPTEN_BINDINGS(game) {
    emscripten::value_array<Vec2>("Size").element(&Vec2::x).element(&Vec2::y);
    emscripten::class_<WebGame>("Game")
        .constructor(&start_game, emscripten::allow_raw_pointers())
        .function("resize", &resize)
        .function("step", &step)
        .function("interrupt", &WebGame::interrupt)
        .function("leftFullScreen", &WebGame::left_full_screen)
        .function("shutDown", &WebGame::shut_down)
        .function("paste", &WebGame::paste)
        .function("compose", &WebGame::compose)
        .function("replaceText", &WebGame::replace_text)
        .function("finishText", &WebGame::finish_text)
        .function("warn", &WebGame::warn)
        .function("playing", &WebGame::playing)
        .function("networked", &WebGame::networked)
        .function("hasGuests", &WebGame::has_guests)
        .function("report", &WebGame::report)
        .function("describeScreen", &WebGame::describe_screen);
}

} // namespace buckshot::web
