#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace buckshot {

/// A square of dark and light modules. To be scanned, it needs a light margin around it (the quiet zone).
struct QrCode {
    int size = 0;                ///< Modules along one side.
    std::vector<bool> modules{}; ///< Row by row.

    /// Everything outside the square is light.
    [[nodiscard]] bool dark(int x, int y) const;
};

/// The smallest code that holds `text`, with low error correction. Returns nothing if the text is too long.
std::optional<QrCode> make_qr_code(std::string_view text);

} // namespace buckshot
