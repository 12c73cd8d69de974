#pragma once

#include "common/base/visit_fields.hpp"
#include "common/game/state/appearance.hpp"
#include "common/math/random.hpp"

#include <bit>
#include <bitset>
#include <optional>
#include <ranges>
#include <utility>
#include <variant>

namespace buckshot::sim {

/// Hashes simulation state by value, field by field, so the result is the same with every compiler and
/// standard library. A class with private state takes part through a member `void hash(hasher) const`.
class StateHasher {
public:
    template <typename... Values>
    void operator()(const Values&... values) {
        (add(values), ...);
    }

    [[nodiscard]] std::uint64_t value() const { return value_; }

private:
    template <typename Value>
    void add(const Value& value) {
        if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
            value_ = mix(value_, static_cast<std::uint64_t>(value));
        } else if constexpr (requires { value.hash(*this); }) {
            value.hash(*this);
        } else if constexpr (std::ranges::sized_range<Value>) {
            add(std::ranges::size(value));
            for (const auto& element : value) {
                add(element);
            }
        } else {
            visit_fields(value, *this);
        }
    }

    void add(char character) { add(static_cast<unsigned char>(character)); }
    void add(float number) { add(std::bit_cast<std::uint32_t>(number)); }
    /// Skipped, because an Appearance is derived from the rest of the state.
    void add(const Appearance& /*appearance*/) {}

    template <std::size_t size>
    void add(const std::bitset<size>& bits) {
        add(bits.to_string());
    }

    template <typename First, typename Second>
    void add(const std::pair<First, Second>& pair) {
        (*this)(pair.first, pair.second);
    }

    template <typename Value>
    void add(const std::optional<Value>& optional) {
        add(optional.has_value());
        if (optional) {
            add(*optional);
        }
    }

    template <typename... Alternatives>
    void add(const std::variant<Alternatives...>& variant) {
        add(variant.index());
        std::visit(*this, variant);
    }

    std::uint64_t value_ = 0;
};

} // namespace buckshot::sim
