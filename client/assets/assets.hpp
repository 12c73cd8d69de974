#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace buckshot {

/// A text file from assets/, compiled into the program.
struct Asset {
    std::string_view path; ///< Such as "sprites/player.xpm".
    std::string_view text;
};

std::span<const Asset> all_assets();

inline std::string_view asset_text(std::string_view path) {
    for (const Asset& asset : all_assets()) {
        if (asset.path == path) {
            return asset.text;
        }
    }
    throw std::out_of_range("no such asset: " + std::string(path));
}

} // namespace buckshot
