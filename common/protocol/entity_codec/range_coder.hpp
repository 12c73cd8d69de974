#pragma once

#include "common/base/bytes.hpp"

#include <array>
#include <bit>

namespace buckshot::crowd {

// A binary arithmetic coder, which spends a fraction of a bit on an answer that is nearly certain.
// Writer and reader share one interface, `bit(odds, value)`, which returns the value that travels;
// so one function describes a format in both directions.

/// The learnt chance that a yes-or-no question is answered no. It learns fast at first.
class Odds {
public:
    static constexpr unsigned bits = 14;

    [[nodiscard]] std::uint32_t of_no() const { return no_; }
    void learn(bool answer) {
        constexpr int certain = 1 << bits;
        constexpr int floor = 24;
        constexpr std::uint16_t patience = 62;
        const auto shift = static_cast<unsigned>(std::bit_width(seen_ + 1U));
        no_ = static_cast<std::uint16_t>(no_ + (((answer ? floor : certain - floor) - no_) >> shift));
        seen_ = std::min<std::uint16_t>(seen_ + 1, patience);
    }

private:
    std::uint16_t no_ = 1U << (bits - 1);
    std::uint16_t seen_ = 1;
};

inline constexpr std::uint32_t least_range = 1U << 24U;

class RangeWriter {
public:
    bool bit(Odds& odds, bool value) {
        split((range_ >> Odds::bits) * odds.of_no(), value);
        odds.learn(value);
        return value;
    }
    bool even_bit(bool value) {
        split(range_ / 2, value);
        return value;
    }

    [[nodiscard]] std::size_t size() const { return bytes_.size(); }
    /// One more byte is enough, as the reader takes zeros to follow.
    Bytes finish() {
        raise_low(least_range - 1);
        bytes_.push_back(static_cast<std::uint8_t>(low_ >> 24U));
        return std::move(bytes_);
    }

private:
    void split(std::uint32_t at, bool upper) {
        raise_low(upper ? at : 0);
        range_ = upper ? range_ - at : at;
        for (; range_ < least_range; range_ <<= 8U, low_ <<= 8U) {
            bytes_.push_back(static_cast<std::uint8_t>(low_ >> 24U));
        }
    }
    void raise_low(std::uint32_t by) {
        low_ += by;
        bool carry = low_ < by;
        for (std::size_t i = bytes_.size(); carry && i-- > 0;) {
            carry = ++bytes_[i] == 0;
        }
    }

    Bytes bytes_;
    std::uint32_t low_ = 0;
    std::uint32_t range_ = UINT32_MAX;
};

class RangeReader {
public:
    explicit RangeReader(ByteView bytes) : bytes_(bytes) {
        while (read_ < sizeof(code_)) {
            pull();
        }
    }

    bool bit(Odds& odds, bool /*ignored*/) {
        const bool value = split((range_ >> Odds::bits) * odds.of_no());
        odds.learn(value);
        return value;
    }
    bool even_bit(bool /*ignored*/) { return split(range_ / 2); }

    /// Whether it has used exactly the bytes that a writer would have written.
    [[nodiscard]] bool at_end() const { return read_ == bytes_.size() + sizeof(code_) - 1; }

private:
    bool split(std::uint32_t at) {
        const bool upper = code_ >= at;
        code_ -= upper ? at : 0;
        range_ = upper ? range_ - at : at;
        for (; range_ < least_range; range_ <<= 8U) {
            pull();
        }
        return upper;
    }
    void pull() {
        code_ = code_ << 8U | (read_ < bytes_.size() ? bytes_[read_] : 0U);
        ++read_;
    }

    ByteView bytes_;
    std::size_t read_ = 0;
    std::uint32_t code_ = 0;
    std::uint32_t range_ = UINT32_MAX;
};

/// The low `count` bits of a number in which every value is as likely.
template <typename Coder>
std::uint32_t code_bits(Coder& coder, std::uint32_t value, unsigned count) {
    std::uint32_t result = 0;
    while (count-- > 0) {
        result = result << 1U | (coder.even_bit((value >> count & 1U) != 0) ? 1U : 0U);
    }
    return result;
}

/// Learns how long a kind of number tends to be.
struct NumberOdds {
    std::array<Odds, 32> longer;

    template <typename Coder>
    std::uint32_t code(Coder& coder, std::uint32_t value) {
        const auto needed = static_cast<unsigned>(std::bit_width(value));
        unsigned width = 0;
        while (width < longer.size() && coder.bit(longer[width], needed > width)) {
            ++width;
        }
        return width == 0 ? 0 : 1U << (width - 1) | code_bits(coder, value, width - 1);
    }

    /// Reads as at most 32,767 either way.
    template <typename Coder>
    int code_signed(Coder& coder, int value) {
        const auto size =
            static_cast<int>(code(coder, static_cast<std::uint32_t>(std::abs(value))) & 0x7FFFU);
        return size != 0 && coder.even_bit(value < 0) ? -size : size;
    }
};

} // namespace buckshot::crowd
