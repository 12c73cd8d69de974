#pragma once

#include "common/base/bytes.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace buckshot {

/// A way of writing a few bytes as one word that survives being pasted through a chat.
struct CodeWord {
    /// With the prefix, the version, the length and the checksum, this makes 140 characters.
    static constexpr std::size_t short_payload_size = 63;
    /// The most that the length byte can count.
    static constexpr std::size_t long_payload_size = 255;
    /// Text beyond this is not searched.
    static constexpr std::size_t max_text_size = 16 * 1024;

    std::string_view prefix; ///< Five capital letters.
    char version;            ///< A digit.
    std::string_view noun;   ///< What messages call it.
    std::size_t max_payload_size = short_payload_size;

    [[nodiscard]] std::string write(ByteView payload) const;
    /// The payload of the first whole word of this kind in `text`, or nothing if the prefix and a digit are
    /// nowhere in it. Case does not matter, nor does anything but letters and digits. If the prefix is there
    /// but no whole word is, it throws a UsageError that says what is wrong.
    [[nodiscard]] std::optional<Bytes> find(std::string_view text) const;
};

} // namespace buckshot
