#include "common/cli/terminal_qr_code.hpp"

#include <array>

namespace buckshot {

std::string draw_for_terminal(const QrCode& code) {
    constexpr int quiet_zone = 4;
    // From the 256-colour palette, since themes redefine the first sixteen.
    constexpr std::string_view black_on_white = "\x1b[38;5;16;48;5;231m";
    constexpr std::string_view usual_colors = "\x1b[0m";
    constexpr auto blocks = std::to_array<std::string_view>({" ", "▀", "▄", "█"});
    std::string text;
    for (int y = -quiet_zone; y < code.size + quiet_zone; y += 2) {
        text += black_on_white;
        for (int x = -quiet_zone; x < code.size + quiet_zone; ++x) {
            text += blocks[(code.dark(x, y) ? 1U : 0U) + (code.dark(x, y + 1) ? 2U : 0U)];
        }
        text += usual_colors;
        text += '\n';
    }
    return text;
}

} // namespace buckshot
