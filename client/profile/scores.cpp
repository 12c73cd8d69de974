#include "client/profile/scores.hpp"

#include <algorithm>
#include <array>
#include <ctime>

namespace buckshot::profile {

std::optional<std::size_t> place_for(const Scores& scores, std::uint32_t score) {
    const auto ahead = static_cast<std::size_t>(
        std::ranges::count_if(scores, [score](const Score& other) { return other.score >= score; }));
    return score > 0 && ahead < scores_per_board ? std::optional(ahead) : std::nullopt;
}

std::string today() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_r(&now, &local);
    std::array<char, sizeof "2026-12-25"> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d", &local)};
}

} // namespace buckshot::profile
