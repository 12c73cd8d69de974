#pragma once

#include "common/base/bytes.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace buckshot::entity_codec {

// A binary arithmetic coder, which spends a fraction of a bit on an answer that is nearly certain.
// Writer and reader share one interface, `bit(odds, value)`, which returns the value that travels;
// so one function describes a format in both directions.

/// The learnt chance that a yes-or-no question is answered no. It learns fast at first.
class BitModel {
public:
    static constexpr unsigned bits = 14;

    [[nodiscard]] std::uint32_t probability_of_zero() const { return zero_probability_; }
    void update(bool bit) {
        constexpr int certain = 1 << bits;
        constexpr int floor = 24;
        constexpr std::uint16_t max_samples = 62;
        const auto shift = static_cast<unsigned>(std::bit_width(samples_ + 1U));
        zero_probability_ = static_cast<std::uint16_t>(
            zero_probability_ + (((bit ? floor : certain - floor) - zero_probability_) >> shift));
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
    /// One more byte is enough, as the reader takes zeros to follow.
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

    /// Whether it has used exactly the bytes that a writer would have written.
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

/// The low `count` bits of a number in which every value is as likely.
template <typename Coder>
std::uint32_t code_bits(Coder& coder, std::uint32_t value, unsigned count) {
    std::uint32_t result = 0;
    while (count-- > 0) {
        result = result << 1U | (coder.raw_bit((value >> count & 1U) != 0) ? 1U : 0U);
    }
    return result;
}

/// Learns how long a kind of number tends to be.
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

    /// Reads as at most 32,767 either way.
    template <typename Coder>
    int code_signed(Coder& coder, int value) {
        const auto size =
            static_cast<int>(code(coder, static_cast<std::uint32_t>(std::abs(value))) & 0x7FFFU);
        return size != 0 && coder.raw_bit(value < 0) ? -size : size;
    }
};

} // namespace buckshot::entity_codec
