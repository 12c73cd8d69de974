#pragma once

#include "common/game/terrain/terrain.hpp"

namespace buckshot {

/// A chess piece's move. It fits in the `Appearance::variant` of the moving piece.
struct ChessMove {
    static constexpr int tiles_per_square = 2;
    static constexpr int max_squares = 3;
    /// How long the piece rocks in place as a warning, and then takes to get there.
    static constexpr Ticks warning_time = to_ticks(1300ms);
    static constexpr Ticks travel_time = to_ticks(600ms);
    /// It hurts monsters this close to where it stops. It throws players, and hurts those that it touches.
    static constexpr float landing_radius = 70;

    std::size_t piece = 0; ///< An index into `chess_pieces`.
    TilePos squares;

    static constexpr ChessMove from_variant(std::uint8_t variant) {
        return {variant / 64U % chess_pieces.size(),
                {variant / 8 % 8 - max_squares, variant % 8 - max_squares}};
    }
    [[nodiscard]] constexpr std::uint8_t variant() const {
        return static_cast<std::uint8_t>(static_cast<int>(piece) * 64 + (squares.x + max_squares) * 8 +
                                         squares.y + max_squares);
    }
    [[nodiscard]] constexpr TilePos tiles() const { return squares * tiles_per_square; }
    /// A knight leaps over what is in its way. The others slide, and hurt what they run into.
    [[nodiscard]] constexpr bool leaps() const { return chess_pieces[piece] == Tile::knight; }

    bool operator==(const ChessMove&) const = default;
};

} // namespace buckshot
