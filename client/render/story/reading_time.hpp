#pragma once

#include "client/gfx/animation.hpp"
#include "client/render/core/using_gfx.hpp"
#include "common/base/utf8.hpp"

#include <string_view>

namespace buckshot::render {

/// How long to show `words`, allowing for a reader who is also playing.
inline RenderTime reading_time(std::string_view words) {
    return 1500ms + 42ms * decode_utf8(words).size();
}

} // namespace buckshot::render
