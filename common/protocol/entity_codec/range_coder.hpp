#pragma once

#include "common/base/bytes.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <ranges>

namespace buckshot::entity_codec {

// An adaptive range coder (a form of arithmetic coding), with an alphabet of up to 16 symbols, as in AV1.
//
// The coder keeps an interval. Each symbol narrows it to a share that is proportional to the symbol's
// probability in a SymbolModel, and the output is a number inside the final interval. A symbol of probability
// p costs about -log2(p) bits, so a nearly certain one is almost free.
//
// Invariants: between calls the range is at least `min_range`, and no probability reaches 0, so no share is
// empty. The decoder must use the same models in the same order as the encoder.
//
// Cost: O(1) per symbol. Compressed data is unpredictable by nature, so a branch on it would often be
// mispredicted. The only branch is the one that writes or reads the next 32 bits.
//
// Both have the same interface: `symbol(model, value)` returns the symbol that was written or read. So one
// function template defines a format in both directions.

using Symbol = std::uint32_t;

/// An adaptive estimate of each symbol's probability, kept as a cumulative distribution. It starts from a
/// prior, and each update moves it towards the symbol seen: quickly at first, then as a moving average.
class SymbolModel {
public:
    static constexpr Symbol size = 16;
    static constexpr unsigned bits = 15;
    using Weights = std::array<int, size>;

    /// `weights` are the symbols' expected frequencies, in any unit. They count for `samples` updates.
    constexpr explicit SymbolModel(const Weights& weights, std::uint16_t samples = 8) : samples_(samples) {
        int sum = 0;
        for (const int weight : weights) {
            sum += weight;
        }
        int below = 0;
        for (Symbol symbol = 0; symbol < size; ++symbol) {
            below += weights[symbol];
            cumulative_[symbol + 1] = static_cast<std::int16_t>(below * scale / sum);
        }
    }

    /// Where a symbol's share begins, out of `1 << bits`. Adding the symbol keeps every share above 0.
    [[nodiscard]] std::uint32_t start(Symbol symbol) const {
        return static_cast<std::uint32_t>(cumulative_[symbol]) + symbol;
    }
    /// The symbol whose share holds `point`, which is below `1 << bits`.
    [[nodiscard]] Symbol find(std::int16_t point) const {
        std::int16_t starts_passed = 0;
#pragma GCC unroll 1
        for (std::size_t i = 0; i < size; ++i) {
            const auto begins = static_cast<std::int16_t>(cumulative_[i] + symbols[i]);
            starts_passed = static_cast<std::int16_t>(starts_passed + static_cast<int>(begins <= point));
        }
        return static_cast<Symbol>(starts_passed - 1);
    }
    void update(Symbol seen) {
        const std::int16_t rate = rates[samples_];
        const auto symbol = static_cast<std::int16_t>(seen);
        // Everything in this loop and in that of `find` is 16 bits wide, so each is a few vector
        // instructions.
#pragma GCC unroll 1
        for (std::size_t i = 0; i < size; ++i) {
            const auto error = static_cast<std::int16_t>((symbols[i] > symbol ? scale : 0) - cumulative_[i]);
            cumulative_[i] = static_cast<std::int16_t>(cumulative_[i] + (error * rate >> 16));
        }
        samples_ = static_cast<std::uint16_t>(samples_ + static_cast<int>(samples_ < max_samples));
    }

private:
    static constexpr std::int16_t scale = (1 << bits) - size;
    static constexpr std::array<std::int16_t, size> symbols{0, 1, 2,  3,  4,  5,  6,  7,
                                                            8, 9, 10, 11, 12, 13, 14, 15};
    static constexpr std::uint16_t max_samples = 127;
    /// 1 / (samples + 2), with 16 bits after the point.
    static constexpr auto rates = [] {
        std::array<std::int16_t, max_samples + 1> table{};
        for (int samples = 0; std::int16_t& rate : table) {
            rate = static_cast<std::int16_t>(UINT16_MAX / (samples++ + 2));
        }
        return table;
    }();

    alignas(16) std::array<std::int16_t, size + 1> cumulative_{};
    std::uint16_t samples_;
};

inline constexpr unsigned word_bits = 32;
inline constexpr std::uint64_t min_range = std::uint64_t{1} << word_bits;

/// How many more bytes single out a number in an interval of this size, if all later bytes are 0.
constexpr std::size_t final_byte_count(std::uint64_t range) {
    return static_cast<std::size_t>(std::countl_zero(range)) / 8 + 1;
}

class RangeEncoder {
public:
    explicit RangeEncoder(std::size_t expected_size = 0) {
        words_.reserve(expected_size / sizeof(std::uint32_t) + 1);
    }

    Symbol symbol(SymbolModel& model, Symbol value) {
        const std::uint32_t start = model.start(value);
        narrow(range_ >> SymbolModel::bits, start, model.start(value + 1) - start);
        model.update(value);
        return value;
    }
    /// Codes the low `count` bits of `value` without a model, for uniformly distributed numbers. `count` is
    /// below 32.
    std::uint32_t raw_bits(std::uint32_t value, unsigned count) {
        value &= (1U << count) - 1;
        narrow(range_ >> count, value, 1);
        return value;
    }

    /// The size of the output so far, to which `finish` adds at most four bytes.
    [[nodiscard]] std::size_t size() const { return words_.size() * sizeof(std::uint32_t); }
    Bytes finish() {
        const std::size_t last_bytes = final_byte_count(range_);
        const std::size_t total = size() + last_bytes;
        add_to_low(UINT64_MAX >> (8 * last_bytes));
        write_word();
        Bytes bytes(size());
        for (auto out = bytes.begin(); const std::uint32_t word : words_) {
            for (const unsigned shift : {24U, 16U, 8U, 0U}) {
                *out++ = static_cast<std::uint8_t>(word >> shift);
            }
        }
        bytes.resize(total);
        return bytes;
    }

private:
    void narrow(std::uint64_t unit, std::uint32_t start, std::uint32_t length) {
        add_to_low(unit * start);
        range_ = unit * length;
        if (range_ < min_range) [[unlikely]] {
            write_word();
        }
    }
    void add_to_low(std::uint64_t by) {
        low_ += by;
        carry_ += static_cast<std::uint64_t>(low_ < by);
    }
    [[gnu::noinline]] void write_word() {
        for (std::uint32_t& word : std::views::reverse(words_)) {
            word += static_cast<std::uint32_t>(carry_);
            if (word >= carry_) {
                break;
            }
        }
        words_.push_back(static_cast<std::uint32_t>(low_ >> word_bits));
        carry_ = 0;
        low_ <<= word_bits;
        range_ <<= word_bits;
    }

    std::vector<std::uint32_t> words_;
    std::uint64_t low_ = 0;
    std::uint64_t range_ = UINT64_MAX;
    std::uint64_t carry_ = 0; ///< 1 if `low_` has overflowed since the last word was written.
};

class RangeDecoder {
public:
    explicit RangeDecoder(ByteView bytes) : bytes_(bytes) {
        read_word();
        read_word();
    }

    Symbol symbol(SymbolModel& model, Symbol /*ignored*/) {
        const Symbol value = model.find(static_cast<std::int16_t>(point(SymbolModel::bits)));
        const std::uint32_t start = model.start(value);
        narrow(range_ >> SymbolModel::bits, start, model.start(value + 1) - start);
        model.update(value);
        return value;
    }
    std::uint32_t raw_bits(std::uint32_t /*ignored*/, unsigned count) {
        const std::uint32_t value = point(count);
        narrow(range_ >> count, value, 1);
        return value;
    }

    /// Whether the input's length is exactly what an encoder would have written for the symbols read so far.
    [[nodiscard]] bool at_end() const {
        return read_ - sizeof(code_) + final_byte_count(range_) == bytes_.size();
    }

private:
    /// Which of `1 << bits` equal parts of the interval the input is in. Corrupt input may be past them all.
    [[nodiscard]] std::uint32_t point(unsigned bits) const {
        return static_cast<std::uint32_t>(
            std::min<std::uint64_t>(code_ / (range_ >> bits), (1U << bits) - 1));
    }
    void narrow(std::uint64_t unit, std::uint32_t start, std::uint32_t length) {
        code_ -= unit * start;
        range_ = unit * length;
        if (range_ < min_range) [[unlikely]] {
            range_ <<= word_bits;
            read_word();
        }
    }
    /// Reads zeros past the end.
    [[gnu::noinline]] void read_word() {
        for (const std::size_t end = read_ + word_bits / 8; read_ < end; ++read_) {
            code_ = code_ << 8U | (read_ < bytes_.size() ? bytes_[read_] : 0U);
        }
    }

    ByteView bytes_;
    std::size_t read_ = 0;
    std::uint64_t code_ = 0;
    std::uint64_t range_ = UINT64_MAX;
};

/// Codes a number as an adaptive Elias gamma code: its bit width as a symbol, and then its bits below the
/// leading 1. The last symbol says that the width follows in full.
template <typename Coder>
std::uint32_t code_unsigned(Coder& coder, SymbolModel& widths, std::uint32_t value) {
    constexpr Symbol escape = SymbolModel::size - 1;
    const auto needed = static_cast<unsigned>(std::bit_width(value));
    unsigned width = coder.symbol(widths, std::min(needed, escape));
    if (width == escape) {
        width = coder.raw_bits(needed - 1, 5) + 1;
    }
    const auto leading_one = static_cast<std::uint32_t>(std::uint64_t{1} << width >> 1U);
    return leading_one | coder.raw_bits(value, width - static_cast<unsigned>(width != 0));
}

/// Codes the magnitude, and a sign unless that is 0. The decoded value is always from -32,767 to 32,767.
template <typename Coder>
int code_signed(Coder& coder, SymbolModel& widths, int value) {
    const auto magnitude =
        static_cast<int>(code_unsigned(coder, widths, static_cast<std::uint32_t>(std::abs(value))) & 0x7FFFU);
    const std::uint32_t negative =
        coder.raw_bits(static_cast<unsigned>(value < 0), static_cast<unsigned>(magnitude != 0));
    return magnitude * (1 - 2 * static_cast<int>(negative));
}

} // namespace buckshot::entity_codec
