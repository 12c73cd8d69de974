#include "client/profile/settings.hpp"

#include "common/base/utf8.hpp"

namespace buckshot::profile {

std::string clean_name(std::string_view name) {
    const std::string cleaned = clean_text(name, max_name_length);
    return cleaned.empty() ? Settings{}.name : cleaned;
}

} // namespace buckshot::profile
