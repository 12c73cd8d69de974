#include "common/base/version.hpp"

namespace buckshot {

std::string_view game_version() {
    return BUCKSHOT_VERSION;
}

} // namespace buckshot
