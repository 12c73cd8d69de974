#pragma once

#include <emscripten/val.h>

namespace buckshot {

/// The page's script, as the game calls it. Its type is `Shell` in client/web/page/src/bridge.ts.
inline emscripten::val page_shell() {
    return emscripten::val::module_property("shell");
}

} // namespace buckshot
