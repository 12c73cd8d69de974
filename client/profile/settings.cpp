#include "client/profile/settings.hpp"

#include "common/base/utf8.hpp"

namespace buckshot::profile {

input::Handling handling_of(const Settings& settings) {
    return {.move_dead_zone = fraction(settings.move_dead_zone),
            .aim_dead_zone = fraction(settings.aim_dead_zone),
            .fire_mode = settings.fire_mode,
            .aim_assist = fraction(settings.aim_assist),
            .auto_fire = settings.auto_fire};
}

std::string clean_name(std::string_view name) {
    const std::string cleaned = clean_text(name, max_name_length);
    return cleaned.empty() ? Settings{}.name : cleaned;
}

} // namespace buckshot::profile
