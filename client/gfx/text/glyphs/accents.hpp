#pragma once

#include "client/gfx/text/glyphs/ink.hpp"

#include <optional>

namespace buckshot::gfx {

/// Where an accent goes on its letter.
enum class AccentPlace : std::uint8_t {
    above,
    below,
    below_right, ///< An ogonek.
    above_right, ///< A horn.
    before,      ///< Where Greek capitals take the accents that small letters have above.
};

/// An accent, cropped to its pixels. It is drawn twice, so that it can be centred on any letter.
struct AccentShapes {
    Ink for_odd_width;
    Ink for_even_width;
};

/// A letter of the game's font, to which accents are being added.
class AccentedLetter {
public:
    /// `letter` is as tall as a line, and as wide as its pixels.
    explicit AccentedLetter(Ink letter);

    /// False if there is no room for the accent in the line. A capital is lowered by up to two rows to make
    /// room.
    [[nodiscard]] bool add(const AccentShapes& shapes, AccentPlace place);

    /// As tall as a line, and as wide as the letter with its accents.
    [[nodiscard]] const Ink& ink() const { return ink_; }

private:
    bool add_above(const AccentShapes& shapes);
    bool add_below(const AccentShapes& shapes, AccentPlace place);
    [[nodiscard]] int top_row() const;
    bool remove_repeated_row();
    void stamp(const Ink& accent, int x, int y);

    Ink ink_;
    int left_ = 0; ///< Where the bare letter begins in `ink_`.
    int width_;    ///< Of the bare letter.
    int rows_removed_ = 0;
};

} // namespace buckshot::gfx
