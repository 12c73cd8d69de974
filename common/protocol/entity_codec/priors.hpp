#pragma once

#include "common/protocol/entity_codec/range_coder.hpp"

/// What each of the entity codec's probability models expects at the start of a chunk. A model adapts, so a
/// prior that is wrong for a scene costs only a few bytes.
namespace buckshot::entity_codec::priors {

inline constexpr SymbolModel flag{{1, 1}, 0};
inline constexpr SymbolModel rare_flag{{7, 1}, 1};
inline constexpr SymbolModel uniform{{1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}, 1};
inline constexpr SymbolModel head{{600, 80, 30, 80, 40, 15, 30, 15, 5, 20, 20, 10, 20, 20, 2, 1}, 12};
inline constexpr SymbolModel last_heads{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 20, 0, 1, 20}, 1};
inline constexpr std::array heads{head, head, head, head, head, head, head, head, last_heads};
inline constexpr SymbolModel strips{{4, 4, 4, 4, 4, 4, 4, 4, 4, 3, 2, 1, 1, 1, 1, 1}, 4};
inline constexpr SymbolModel flag_counts{{4, 4, 1}, 1};
inline constexpr SymbolModel causes{{30, 2, 1}, 2};
inline constexpr SymbolModel ages{{1, 1, 1, 1, 1, 4}, 8};

// The bit widths of numbers.
inline constexpr SymbolModel small{{64, 32, 16, 8, 8, 4, 2, 2, 2, 1, 1, 1}, 2};
inline constexpr SymbolModel residuals{{30, 40, 70, 20, 6, 2, 1, 1}, 4};
inline constexpr SymbolModel id_gaps{{60, 40, 50, 40, 20, 10, 5, 3, 2, 2, 1, 1, 1, 1, 1, 1}, 4};
inline constexpr SymbolModel types{{4, 4, 4, 2, 2, 2, 2}, 2};
inline constexpr SymbolModel speeds{{10, 10, 20, 30, 10, 8, 6, 2, 1}, 4};

} // namespace buckshot::entity_codec::priors
