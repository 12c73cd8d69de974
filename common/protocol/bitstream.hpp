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
    BitWriter() : OutputArchive(this) {}

    /// Writes the low `count` bits of `value`, lowest first.
    std::uint64_t bits(std::uint64_t value, unsigned count) {
        for (unsigned done = 0; done < count;) {
            if (used_ == 8) {
                bytes_.push_back(0);
                used_ = 0;
            }
            const unsigned length = std::min(8 - used_, count - done);
            bytes_.back() |= static_cast<std::uint8_t>((value >> done & ((1U << length) - 1)) << used_);
            used_ += length;
            done += length;
        }
        return value;
    }
    static bool require(bool condition) { return condition; }

    Bytes take() { return std::move(bytes_); }

private:
    Bytes bytes_;
    unsigned used_ = 8;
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
