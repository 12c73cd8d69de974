#include "client/gfx/text/glyphs/accents.hpp"

#include <algorithm>
#include <utility>

namespace buckshot::gfx {
namespace {

// Rows of a line.
constexpr int capital_top = 3;
constexpr int below_baseline = 10;

constexpr int stem_width = 2;
constexpr int max_rows_removed = 2;

/// The columns from the first pixel of a row to its last.
struct RowSpan {
    int left = 0;
    int width = 0;
};

RowSpan span_of_row(const Ink& ink, int y) {
    RowSpan span;
    for (int x = 0; x < ink.width(); ++x) {
        if (ink.at(x, y) != 0) {
            span.left = span.width == 0 ? x : span.left;
            span.width = x + 1 - span.left;
        }
    }
    return span;
}

bool repeats_row_above(const Ink& ink, int y) {
    for (int x = 0; x < ink.width(); ++x) {
        if (ink.at(x, y) != ink.at(x, y - 1)) {
            return false;
        }
    }
    return true;
}

const Ink& shape_for(const AccentShapes& shapes, RowSpan span) {
    return span.width % 2 == 0 ? shapes.for_even_width : shapes.for_odd_width;
}

int centred_on(RowSpan span, const Ink& accent) {
    return span.left + (span.width - accent.width()) / 2;
}

} // namespace

AccentedLetter::AccentedLetter(Ink letter) : ink_(std::move(letter)), width_(ink_.width()) {}

bool AccentedLetter::add(const AccentShapes& shapes, AccentPlace place) {
    const Ink& accent = shapes.for_odd_width;
    switch (place) {
    case AccentPlace::above: return add_above(shapes);
    case AccentPlace::below:
    case AccentPlace::below_right: return add_below(shapes, place);
    case AccentPlace::above_right: stamp(accent, left_ + width_ - 1, top_row() - 1); break;
    case AccentPlace::before: {
        // Its first row is above the capital, so only its second could touch that.
        const int gap = accent.at(accent.width() - 1, 1) != 0 ? 1 : 0;
        stamp(accent, -accent.width() - gap, capital_top - 1);
        break;
    }
    }
    return true;
}

bool AccentedLetter::add_above(const AccentShapes& shapes) {
    // Over a lone ascender, as of h or L, the accent sits on the stem. Otherwise it is centred on the letter.
    const RowSpan summit = span_of_row(ink_, top_row());
    const bool on_stem = top_row() == capital_top && summit.width <= stem_width;
    const RowSpan span = on_stem ? summit : RowSpan{left_, width_};
    const Ink& accent = shape_for(shapes, span);
    // A blank row parts the accent from what is under it.
    const auto row = [&] { return top_row() - 1 - accent.height(); };
    while (row() < 0) {
        if (!remove_repeated_row()) {
            return false;
        }
    }
    stamp(accent, centred_on(span, accent), row());
    return true;
}

bool AccentedLetter::add_below(const AccentShapes& shapes, AccentPlace place) {
    const RowSpan span{left_, width_};
    const Ink& accent = shape_for(shapes, span);
    const int row = ink_.height() - accent.height();
    if (span_of_row(ink_, below_baseline).width != 0 || span_of_row(ink_, row).width != 0) {
        return false;
    }
    const int flush_right = std::max(left_, left_ + width_ - accent.width());
    stamp(accent, place == AccentPlace::below ? centred_on(span, accent) : flush_right, row);
    return true;
}

/// The first row with a pixel over the bare letter. A horn is beside it, and does not count.
int AccentedLetter::top_row() const {
    for (int y = 0; y < ink_.height(); ++y) {
        const RowSpan span = span_of_row(ink_, y);
        if (span.width != 0 && span.left < left_ + width_) {
            return y;
        }
    }
    return ink_.height();
}

/// Lowers everything above the row that it removes. It takes it from the longest stretch of equal rows.
bool AccentedLetter::remove_repeated_row() {
    int removed = 0;
    int longest = 0;
    for (int y = top_row() + 1, repeats = 0; y < below_baseline; ++y) {
        repeats = repeats_row_above(ink_, y) ? repeats + 1 : 0;
        if (repeats > longest) {
            removed = y;
            longest = repeats;
        }
    }
    if (longest == 0 || rows_removed_ == max_rows_removed) {
        return false;
    }
    Ink lowered(ink_.width(), ink_.height());
    for (int y = 0; y < ink_.height(); ++y) {
        for (int x = 0; x < ink_.width(); ++x) {
            lowered.add(x, y, ink_.at(x, y <= removed ? y - 1 : y));
        }
    }
    ink_ = std::move(lowered);
    ++rows_removed_;
    return true;
}

/// Widens the picture on either side if the accent sticks out.
void AccentedLetter::stamp(const Ink& accent, int x, int y) {
    const int shift = std::max(0, -x);
    Ink result(shift + std::max(ink_.width(), x + accent.width()), ink_.height());
    result.add(shift, 0, ink_);
    result.add(shift + x, y, accent);
    ink_ = std::move(result);
    left_ += shift;
}

} // namespace buckshot::gfx
