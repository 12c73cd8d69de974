#pragma once

#include "common/base/bytes.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace buckshot::entity_codec {

// An adaptive binary range coder (a form of arithmetic coding), similar to the one in LZMA.
//
// The coder keeps an interval. Each bit splits it in proportion to a BitModel's probability and keeps one
// side, and the output is a number inside the final interval. A bit of probability p costs about -log2(p)
// bits, so a nearly certain one is almost free. Time is amortised O(1) per bit.
//
// Invariants: between calls the range is at least `min_range`, and no probability reaches 0 or 1, so neither
// side of a split is empty. The decoder must use the same models in the same order as the encoder.
//
// Both have the same interface: `bit(model, value)` returns the bit that was written or read. So one function
// template defines a format in both directions.

/// An adaptive estimate of the probability that a bit is 0. Each update moves it a fraction of the way
/// towards the bit seen: 1/4 at first, slowing to 1/64.
class BitModel {
public:
    static constexpr unsigned bits = 14;

    [[nodiscard]] std::uint32_t probability_of_zero() const { return zero_probability_; }
    void update(bool bit) {
        constexpr int certain = 1 << bits;
        constexpr int min_probability = 24;
        constexpr std::uint16_t max_samples = 62;
        const auto shift = static_cast<unsigned>(std::bit_width(samples_ + 1U));
        zero_probability_ = static_cast<std::uint16_t>(
            zero_probability_ +
            (((bit ? min_probability : certain - min_probability) - zero_probability_) >> shift));
        samples_ = std::min<std::uint16_t>(samples_ + 1, max_samples);
    }

private:
    std::uint16_t zero_probability_ = 1U << (bits - 1);
    std::uint16_t samples_ = 1;
};

inline constexpr std::uint32_t min_range = 1U << 24U;

class RangeEncoder {
public:
    bool bit(BitModel& model, bool value) {
        split((range_ >> BitModel::bits) * model.probability_of_zero(), value);
        model.update(value);
        return value;
    }
    bool raw_bit(bool value) {
        split(range_ / 2, value);
        return value;
    }

    [[nodiscard]] std::size_t size() const { return bytes_.size(); }
    /// Returns the output. One final byte is enough, since the decoder reads zeros past the end.
    Bytes finish() {
        add_to_low(min_range - 1);
        bytes_.push_back(static_cast<std::uint8_t>(low_ >> 24U));
        return std::move(bytes_);
    }

private:
    void split(std::uint32_t at, bool upper) {
        add_to_low(upper ? at : 0);
        range_ = upper ? range_ - at : at;
        for (; range_ < min_range; range_ <<= 8U, low_ <<= 8U) {
            bytes_.push_back(static_cast<std::uint8_t>(low_ >> 24U));
        }
    }
    void add_to_low(std::uint32_t by) {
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

class RangeDecoder {
public:
    explicit RangeDecoder(ByteView bytes) : bytes_(bytes) {
        while (read_ < sizeof(code_)) {
            read_byte();
        }
    }

    bool bit(BitModel& model, bool /*ignored*/) {
        const bool value = split((range_ >> BitModel::bits) * model.probability_of_zero());
        model.update(value);
        return value;
    }
    bool raw_bit(bool /*ignored*/) { return split(range_ / 2); }

    /// Whether the input's length is exactly what an encoder would have written for the bits read so far.
    [[nodiscard]] bool at_end() const { return read_ == bytes_.size() + sizeof(code_) - 1; }

private:
    bool split(std::uint32_t at) {
        const bool upper = code_ >= at;
        code_ -= upper ? at : 0;
        range_ = upper ? range_ - at : at;
        for (; range_ < min_range; range_ <<= 8U) {
            read_byte();
        }
        return upper;
    }
    void read_byte() {
        code_ = code_ << 8U | (read_ < bytes_.size() ? bytes_[read_] : 0U);
        ++read_;
    }

    ByteView bytes_;
    std::size_t read_ = 0;
    std::uint32_t code_ = 0;
    std::uint32_t range_ = UINT32_MAX;
};

/// Codes the low `count` bits of `value` without a model, for uniformly distributed numbers.
template <typename Coder>
std::uint32_t code_bits(Coder& coder, std::uint32_t value, unsigned count) {
    std::uint32_t result = 0;
    while (count-- > 0) {
        result = result << 1U | (coder.raw_bit((value >> count & 1U) != 0) ? 1U : 0U);
    }
    return result;
}

/// An adaptive Elias gamma code: a number's bit width in unary, with a model for each position, and then its
/// bits below the leading 1.
struct IntModel {
    std::array<BitModel, 32> longer;

    template <typename Coder>
    std::uint32_t code(Coder& coder, std::uint32_t value) {
        const auto needed = static_cast<unsigned>(std::bit_width(value));
        unsigned width = 0;
        while (width < longer.size() && coder.bit(longer[width], needed > width)) {
            ++width;
        }
        return width == 0 ? 0 : 1U << (width - 1) | code_bits(coder, value, width - 1);
    }

    /// The decoded value is always from -32,767 to 32,767.
    template <typename Coder>
    int code_signed(Coder& coder, int value) {
        const auto magnitude =
            static_cast<int>(code(coder, static_cast<std::uint32_t>(std::abs(value))) & 0x7FFFU);
        return magnitude != 0 && coder.raw_bit(value < 0) ? -magnitude : magnitude;
    }
};

} // namespace buckshot::entity_codec
