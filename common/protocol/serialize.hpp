#pragma once

#include "common/base/enum_array.hpp"
#include "common/base/utf8.hpp"
#include "common/protocol/bitstream.hpp"

#include <bit>
#include <cmath>
#include <optional>
#include <stdexcept>
#include <variant>

/// Wrappers that define a field's wire format. Each one reads or writes, depending on the archive. The reader
/// rejects a number that is out of range, and the writer clamps it.
namespace buckshot::serializers {

/// Adapts a lambda to cereal, which expects a type with a `serialize` function.
template <typename Transfer>
struct Serializer {
    Transfer transfer;

    template <typename Archive>
    void serialize(Archive& archive) {
        transfer(archive);
    }
};

template <typename Transfer>
Serializer<Transfer> make_serializer(Transfer transfer) {
    return {transfer};
}

/// Writing must not modify the message, which may be const.
template <typename Value, typename Read>
void assign_if_reading(BitWriter& /*archive*/, Value& /*value*/, const Read& /*read*/) {}

template <typename Value, typename Read>
void assign_if_reading(BitReader& /*archive*/, Value& value, const Read& read) {
    value = static_cast<Value>(read);
}

template <typename Archive>
std::int64_t transfer_range(Archive& archive, std::int64_t value, std::int64_t min, std::int64_t max) {
    const auto span = static_cast<std::uint64_t>(max - min);
    const auto offset = static_cast<std::uint64_t>(std::clamp(value, min, max) - min);
    const std::uint64_t read = archive.bits(offset, static_cast<unsigned>(std::bit_width(span)));
    return archive.require(read <= span) ? min + static_cast<std::int64_t>(read) : min;
}

template <typename Integer>
auto range(Integer& value, std::int64_t min, std::int64_t max) {
    return make_serializer([&value, min, max](auto& archive) {
        assign_if_reading(archive, value,
                          transfer_range(archive, static_cast<std::int64_t>(value), min, max));
    });
}

inline auto flag(bool& value) {
    return range(value, 0, 1);
}

/// An enumeration that ends with `count`.
template <typename Enum>
auto enum_value(Enum& value) {
    return range(value, 0, static_cast<std::int64_t>(Enum::count) - 1);
}

/// An unsigned integer at its full width.
template <typename Integer>
auto raw_uint(Integer& value) {
    return make_serializer([&value](auto& archive) {
        assign_if_reading(archive, value,
                          archive.bits(static_cast<std::uint64_t>(value), sizeof(Integer) * 8));
    });
}

/// A variable-length integer: a count of 4-bit groups, followed by the groups.
template <typename Integer>
auto varint(Integer& value, std::uint32_t max = UINT32_MAX) {
    return make_serializer([&value, max](auto& archive) {
        const auto number =
            static_cast<std::uint32_t>(std::clamp<std::int64_t>(static_cast<std::int64_t>(value), 0, max));
        const auto needed = (static_cast<std::int64_t>(std::bit_width(number)) + 3) / 4;
        const std::uint64_t read =
            archive.bits(number, static_cast<unsigned>(transfer_range(archive, needed, 1, 8)) * 4);
        assign_if_reading(archive, value, archive.require(read <= max) ? read : 0);
    });
}

/// Transfers one bit that says whether the next fields are present, and returns it.
template <typename Archive>
bool presence_bit(Archive& archive, bool condition) {
    return archive.bits(condition ? 1 : 0, 1) == 1;
}

/// A number from 0 to `max` that takes one bit when it is 0.
template <typename Integer>
auto sparse_int(Integer& value, std::int64_t max) {
    return make_serializer([&value, max](auto& archive) {
        if (presence_bit(archive, value != 0)) {
            archive(range(value, 1, max));
        }
    });
}

/// A value that takes one bit when it equals its default.
template <typename Value>
auto unless_default(Value& value) {
    return make_serializer([&value](auto& archive) {
        if (presence_bit(archive, value != Value{})) {
            archive(value);
        }
    });
}

template <typename Enum>
auto flags(EnumArray<Enum, bool>& set) {
    return make_serializer([&set](auto& archive) {
        if (presence_bit(archive, set != EnumArray<Enum, bool>{})) {
            for (bool& member : set.values) {
                archive(flag(member));
            }
        }
    });
}

inline auto signed_varint(std::int32_t& value) {
    return make_serializer([&value](auto& archive) {
        const bool negative = presence_bit(archive, value < 0);
        auto magnitude = static_cast<std::uint32_t>(negative ? -1 - value : value);
        archive(varint(magnitude, INT32_MAX));
        assign_if_reading(archive, value,
                          negative ? -1 - static_cast<std::int32_t>(magnitude)
                                   : static_cast<std::int32_t>(magnitude));
    });
}

/// A number from 0 to `max`, rounded to a multiple of `step`.
inline auto quantized_float(float& value, float max, float step) {
    return make_serializer([&value, max, step](auto& archive) {
        const auto steps = transfer_range(archive, std::lround(value / step), 0, std::lround(max / step));
        assign_if_reading(archive, value, static_cast<float>(steps) * step);
    });
}

/// A float from 0 to `max`, with all 32 bits.
inline auto raw_float(float& value, float max) {
    return make_serializer([&value, max](auto& archive) {
        const auto bits = static_cast<std::uint32_t>(archive.bits(std::bit_cast<std::uint32_t>(value), 32));
        const auto read = std::bit_cast<float>(bits);
        assign_if_reading(archive, value, archive.require(read >= 0 && read <= max) ? read : 0.0F);
    });
}

/// The length of a container, checked before anything is allocated for it.
template <typename Archive, typename Container>
void transfer_size(Archive& archive, Container& items, std::size_t max) {
    const auto size =
        transfer_range(archive, static_cast<std::int64_t>(items.size()), 0, static_cast<std::int64_t>(max));
    if constexpr (Archive::is_loading::value) {
        items.resize(static_cast<std::size_t>(size));
    } else if (items.size() > max) {
        throw std::length_error("a list is too long for its message");
    }
}

template <typename Item>
auto list(std::vector<Item>& items, std::size_t max) {
    return make_serializer([&items, max](auto& archive) {
        transfer_size(archive, items, max);
        for (Item& item : items) {
            archive(item);
        }
    });
}

inline auto fixed_bytes(std::span<std::uint8_t> bytes) {
    return make_serializer([bytes](auto& archive) {
        // Four at a time, since most of a snapshot is one such field.
        std::size_t at = 0;
        for (; at + 4 <= bytes.size(); at += 4) {
            std::uint64_t word = 0;
            for (unsigned i = 0; i < 4; ++i) {
                word |= std::uint64_t{bytes[at + i]} << 8 * i;
            }
            word = archive.bits(word, 32);
            for (unsigned i = 0; i < 4; ++i) {
                assign_if_reading(archive, bytes[at + i], word >> 8 * i);
            }
        }
        for (std::uint8_t& byte : bytes.subspan(at)) {
            assign_if_reading(archive, byte, archive.bits(byte, 8));
        }
    });
}

inline auto bytes(Bytes& value, std::size_t max) {
    return make_serializer([&value, max](auto& archive) {
        transfer_size(archive, value, max);
        archive(fixed_bytes(value));
    });
}

/// Constant bytes, such as a magic number. The reader rejects anything else.
inline auto literal(std::string_view expected) {
    return make_serializer([expected](auto& archive) {
        for (const char character : expected) {
            const auto byte = static_cast<std::uint8_t>(character);
            archive.require(archive.bits(byte, 8) == byte);
        }
    });
}

/// Printable characters, eight bits for ASCII and 22 for the rest.
inline auto text(std::string& value, std::size_t max_characters) {
    return make_serializer([&value, max_characters](auto& archive) {
        std::u32string characters = decode_utf8(clean_text(value, max_characters));
        transfer_size(archive, characters, max_characters);
        for (char32_t& character : characters) {
            const bool ascii = presence_bit(archive, character < 128);
            character = static_cast<char32_t>(transfer_range(archive, character, 0, ascii ? 127 : 0x10FFFF));
        }
        assign_if_reading(archive, value, clean_text(encode_utf8(characters), max_characters));
    });
}

template <typename Value>
auto optional(std::optional<Value>& value) {
    return make_serializer([&value](auto& archive) {
        if (presence_bit(archive, value.has_value())) {
            archive(value ? *value : value.emplace());
        }
    });
}

template <typename Enum>
auto optional_enum(std::optional<Enum>& value) {
    return make_serializer([&value](auto& archive) {
        if (presence_bit(archive, value.has_value())) {
            archive(enum_value(value ? *value : value.emplace()));
        }
    });
}

template <typename... Alternatives>
auto variant(std::variant<Alternatives...>& value) {
    return make_serializer([&value](auto& archive) {
        const auto index =
            transfer_range(archive, static_cast<std::int64_t>(value.index()), 0, sizeof...(Alternatives) - 1);
        std::int64_t at = 0;
        ((at++ == index ? assign_if_reading(archive, value, Alternatives{}) : void()), ...);
        std::visit(
            [&archive]<typename Alternative>(Alternative& alternative) {
                if constexpr (!std::is_same_v<Alternative, std::monostate>) {
                    archive(alternative);
                }
            },
            value);
    });
}

} // namespace buckshot::serializers
