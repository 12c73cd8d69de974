#include "common/protocol/invite/code_word.hpp"

#include "common/base/assert.hpp"
#include "common/base/error.hpp"
#include "common/base/utf8.hpp"
#include "common/protocol/hex.hpp"
#include "common/protocol/secure_channel.hpp"

#include <fmt/format.h>

#include <variant>

namespace buckshot {
namespace {

constexpr std::size_t checksum_size = 3;

bool is_ascii_digit(char c) {
    return c >= '0' && c <= '9';
}

/// The letters and digits of `text`, in upper case.
std::string letters_and_digits(std::string_view text) {
    std::string kept = to_upper(normalize_pasted(text));
    std::erase_if(kept, [](char c) { return !is_ascii_digit(c) && (c < 'A' || c > 'Z'); });
    return kept;
}

/// The length, the payload and the checksum, which covers the prefix and the version too.
Bytes framed(const CodeWord& kind, ByteView payload) {
    Bytes bytes{static_cast<std::uint8_t>(payload.size())};
    std::ranges::copy(payload, std::back_inserter(bytes));
    const SecretKey checksum = labelled_hash(fmt::format("{}{}", kind.prefix, kind.version), bytes);
    std::copy_n(checksum.begin(), checksum_size, std::back_inserter(bytes));
    return bytes;
}

/// The payload of the word whose version digit starts `text`, or what is wrong with it.
std::variant<Bytes, std::string> read_word(const CodeWord& kind, std::string_view text) {
    if (text.front() != kind.version) {
        return fmt::format("this {} is of format {}, and this game reads format {}; copy it again, or update "
                           "the game",
                           kind.noun, text.front(), kind.version);
    }
    text.remove_prefix(1);
    std::array<std::uint8_t, 1> length{};
    const bool has_length = from_hex(text.substr(0, 2), length) && length[0] <= kind.max_payload_size;
    Bytes bytes(1 + length[0] + checksum_size);
    if (has_length && from_hex(text.substr(0, 2 * bytes.size()), bytes)) {
        const ByteView payload = ByteView(bytes).subspan(1, length[0]);
        if (framed(kind, payload) == bytes) {
            return Bytes(payload.begin(), payload.end());
        }
    }
    return fmt::format("this {} is mistyped or cut short; copy all of it again", kind.noun);
}

} // namespace

std::string CodeWord::write(ByteView payload) const {
    BUCKSHOT_ASSERT(payload.size() <= max_payload_size);
    return fmt::format("{}{}{}", prefix, version, to_upper(to_hex(framed(*this, payload))));
}

std::optional<Bytes> CodeWord::find(std::string_view text) const {
    const std::string letters = letters_and_digits(text.substr(0, max_text_size));
    std::optional<std::string> fault;
    for (std::size_t at = letters.find(prefix); at != std::string::npos; at = letters.find(prefix, at + 1)) {
        const std::string_view rest = std::string_view(letters).substr(at + prefix.size());
        if (rest.empty() || !is_ascii_digit(rest.front())) {
            continue;
        }
        auto word = read_word(*this, rest);
        if (Bytes* const payload = std::get_if<Bytes>(&word)) {
            return std::move(*payload);
        }
        fault = std::get<std::string>(word);
    }
    if (fault) {
        throw UsageError(*fault);
    }
    return std::nullopt;
}

} // namespace buckshot
