#include "client/profile/scores.hpp"

#include <algorithm>

namespace buckshot::profile {

std::optional<std::size_t> rank_for(const HighScores& scores, std::uint32_t score) {
    const auto ahead = static_cast<std::size_t>(
        std::ranges::count_if(scores, [score](const HighScore& other) { return other.score >= score; }));
    return score > 0 && ahead < scores_per_board ? std::optional(ahead) : std::nullopt;
}

} // namespace buckshot::profile
