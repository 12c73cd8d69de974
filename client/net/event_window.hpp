#pragma once

#include <bitset>
#include <cstdint>
#include <optional>

namespace buckshot {

/// Remembers which events have arrived, so that each is handled once.
///
/// The server numbers its events and sends each in several snapshots, which may arrive in any order. This is
/// a sliding window over those numbers, which wrap at 16 bits. It is as long as the events of 32 full
/// snapshots, and a snapshot that is later than that is refused by the connection.
class EventWindow {
public:
    static constexpr std::size_t size = 1024;

    /// Records `number`. Returns false if it has arrived before, or is too old to tell.
    bool add(std::uint16_t number) {
        const int ahead = static_cast<std::int16_t>(number - newest_.value_or(number));
        if (ahead >= 0) {
            arrived_ <<= static_cast<std::size_t>(ahead);
            newest_ = number;
        }
        const auto age = static_cast<std::size_t>(ahead < 0 ? -ahead : 0);
        if (age >= size || arrived_[age]) {
            return false;
        }
        arrived_.set(age);
        return true;
    }

private:
    std::optional<std::uint16_t> newest_;
    std::bitset<size> arrived_; ///< Bit i is set if `newest_ - i` has arrived.
};

} // namespace buckshot
