#pragma once

#include "common/base/bytes.hpp"

#include <cereal/cereal.hpp>

#include <algorithm>

namespace buckshot {

// The writer and reader of a bounded, bit-packed cereal archive. cereal's stock archives trust any length
// that they read, so they are unsafe for network data. These two have no built-in support for any type: every
// field goes through one of the wrappers in serialize.hpp, which states its limits.

class BitWriter : public cereal::OutputArchive<BitWriter> {
public:
    BitWriter() : OutputArchive(this) { bytes_.reserve(usual_max_size); }

    /// Writes the low `count` bits of `value`, lowest first.
    std::uint64_t bits(std::uint64_t value, unsigned count) {
        append(value, std::min(count, 32U));
        if (count > 32) {
            append(value >> 32U, count - 32);
        }
        return value;
    }
    static bool require(bool condition) { return condition; }
    Bytes take() {
        write_bytes((pending_count_ + 7) / 8);
        return std::move(bytes_);
    }

private:
    static constexpr std::size_t usual_max_size = 256;

    void append(std::uint64_t value, unsigned count) {
        pending_ |= (value & ((std::uint64_t{1} << count) - 1)) << pending_count_;
        pending_count_ += count;
        if (pending_count_ >= 32) {
            write_bytes(4);
            pending_count_ -= 32;
        }
    }
    void write_bytes(unsigned count) {
        for (; count > 0; --count, pending_ >>= 8U) {
            bytes_.push_back(static_cast<std::uint8_t>(pending_));
        }
    }

    Bytes bytes_;
    std::uint64_t pending_ = 0; ///< Bits that are not yet in `bytes_`.
    unsigned pending_count_ = 0;
};

class BitReader : public cereal::InputArchive<BitReader> {
public:
    explicit BitReader(ByteView bytes) : InputArchive(this), bytes_(bytes) {}

    /// Reads `count` bits. After any error it returns only zeros, so that no corrupt length is used.
    std::uint64_t bits(std::uint64_t /*ignored*/, unsigned count) {
        if (!require(count <= bits_left())) {
            return 0;
        }
        std::uint64_t value = 0;
        for (unsigned done = 0; done < count;) {
            const auto used = static_cast<unsigned>(read_ % 8);
            const unsigned length = std::min(8 - used, count - done);
            value |= (std::uint64_t{bytes_[read_ / 8]} >> used & ((1U << length) - 1)) << done;
            read_ += length;
            done += length;
        }
        return value;
    }
    /// Marks the input invalid unless `condition` holds. Returns whether the input is still valid.
    bool require(bool condition) { return valid_ = valid_ && condition; }

    /// Whether the input was valid, and only zero padding of less than a byte is left.
    bool finish() { return require(bits_left() < 8) && bits(0, static_cast<unsigned>(bits_left())) == 0; }

private:
    [[nodiscard]] std::size_t bits_left() const { return bytes_.size() * 8 - read_; }

    ByteView bytes_;
    std::size_t read_ = 0;
    bool valid_ = true;
};

} // namespace buckshot
