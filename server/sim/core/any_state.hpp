#pragma once

#include "server/sim/core/state_hasher.hpp"

#include <any>
#include <concepts>

namespace buckshot::sim {

/// Type-erased storage for the private state struct of an entity or a mode. It is copied, compared and hashed
/// with the World, which does not need to know the struct's type.
class AnyState {
public:
    /// The stored value. Replaces it with a default `State` first if it is not a `State`.
    template <std::regular State>
    State& as() {
        if (auto* const state = std::any_cast<State>(&state_)) {
            return *state;
        }
        equal_ = [](const std::any& a, const std::any& b) {
            return *std::any_cast<State>(&a) == *std::any_cast<State>(&b);
        };
        hash_ = [](const std::any& state, StateHasher& hasher) { hasher(*std::any_cast<State>(&state)); };
        return state_.emplace<State>();
    }
    /// The stored value, which must be a `State`.
    template <std::regular State>
    [[nodiscard]] const State& get() const {
        return std::any_cast<const State&>(state_);
    }

    /// The stored value, or null if it is not a `State`.
    template <std::regular State>
    [[nodiscard]] const State* peek() const {
        return std::any_cast<State>(&state_);
    }

    void hash(StateHasher& hasher) const {
        hasher(state_.has_value());
        if (state_.has_value()) {
            hash_(state_, hasher);
        }
    }

    bool operator==(const AnyState& other) const {
        return state_.type() == other.state_.type() && (!state_.has_value() || equal_(state_, other.state_));
    }

private:
    std::any state_;
    bool (*equal_)(const std::any&, const std::any&) = nullptr;
    void (*hash_)(const std::any&, StateHasher&) = nullptr;
};

} // namespace buckshot::sim
