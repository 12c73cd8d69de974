#include "common/base/qr_code.hpp"

#include <qrcodegen.hpp>

#include <string>

namespace buckshot {

bool QrCode::dark(int x, int y) const {
    const int index = y * size + x;
    return x >= 0 && x < size && y >= 0 && y < size && modules[static_cast<std::size_t>(index)];
}

std::optional<QrCode> make_qr_code(std::string_view text) {
    try {
        const auto encoded =
            qrcodegen::QrCode::encodeText(std::string(text).c_str(), qrcodegen::QrCode::Ecc::LOW);
        QrCode code{encoded.getSize()};
        for (int y = 0; y < code.size; ++y) {
            for (int x = 0; x < code.size; ++x) {
                code.modules.push_back(encoded.getModule(x, y));
            }
        }
        return code;
    } catch (const qrcodegen::data_too_long&) {
        return std::nullopt;
    }
}

} // namespace buckshot
