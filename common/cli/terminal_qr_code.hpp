#pragma once

#include "common/base/qr_code.hpp"

#include <string>

namespace buckshot {

/// Draws a QR code as lines of text, with its quiet zone. Each character is two modules high, which makes
/// them square. The lines set their own colours, so that the code is dark on light in any terminal's theme.
std::string draw_for_terminal(const QrCode& code);

} // namespace buckshot
