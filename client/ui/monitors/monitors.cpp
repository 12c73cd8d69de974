#include "client/ui/monitors/monitors.hpp"

#include "common/base/utf8.hpp"

#include <SDL_video.h>
#include <fmt/format.h>

namespace buckshot::ui {

std::vector<std::string> monitor_descriptions() {
    constexpr std::size_t max_monitor_name_length = 24;
    std::vector<std::string> descriptions;
    for (int index = 0; index < SDL_GetNumVideoDisplays(); ++index) {
        const char* const name = SDL_GetDisplayName(index);
        SDL_Rect bounds{};
        SDL_GetDisplayBounds(index, &bounds);
        descriptions.push_back(fmt::format("{} ({}x{})",
                                           clean_text(name != nullptr ? name : "", max_monitor_name_length),
                                           bounds.w, bounds.h));
    }
    return descriptions;
}

} // namespace buckshot::ui
