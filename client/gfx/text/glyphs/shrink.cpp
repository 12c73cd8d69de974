#include "client/gfx/text/glyphs/shrink.hpp"

#include <limits>

namespace buckshot::gfx {
namespace {

/// How much harm it does to merge row `y` with the next. Closing the gap between two strokes is far worse
/// than moving a stroke's end.
int cost_of_merging(const Ink& ink, int y) {
    constexpr int closed_gap = 10;
    int cost = 0;
    for (int x = 0; x < ink.width(); ++x) {
        const bool upper = ink.at(x, y) != 0;
        const bool lower = ink.at(x, y + 1) != 0;
        if (upper != lower) {
            cost += ink.at(x, upper ? y + 2 : y - 1) != 0 ? closed_gap : 1;
        }
    }
    return cost;
}

/// The row of those from `first` up to `end` that is best merged with the next.
int cheapest_row(const Ink& ink, int first, int end) {
    int cheapest = first;
    int lowest_cost = std::numeric_limits<int>::max();
    for (int y = first; y < end && y + 1 < ink.height(); ++y) {
        if (const int cost = cost_of_merging(ink, y); cost < lowest_cost) {
            cheapest = y;
            lowest_cost = cost;
        }
    }
    return cheapest;
}

Ink with_row_merged(const Ink& ink, int row) {
    Ink result(ink.width(), ink.height() - 1);
    for (int y = 0; y < ink.height(); ++y) {
        for (int x = 0; x < ink.width(); ++x) {
            result.add(x, y > row ? y - 1 : y, ink.at(x, y));
        }
    }
    return result;
}

Ink transposed(const Ink& ink) {
    Ink result(ink.height(), ink.width());
    for (int y = 0; y < ink.height(); ++y) {
        for (int x = 0; x < ink.width(); ++x) {
            result.add(y, x, ink.at(x, y));
        }
    }
    return result;
}

} // namespace

Ink shrink_to_height(const Ink& ink, int height) {
    const int bands = ink.height() - height;
    Ink result = ink;
    for (int band = 0; band < bands; ++band) {
        // Each earlier band has lost a row.
        const int first = band * ink.height() / bands - band;
        const int end = (band + 1) * ink.height() / bands - band;
        result = with_row_merged(result, cheapest_row(result, first, end));
    }
    return result;
}

Ink shrink_to_width(const Ink& ink, int width) {
    return transposed(shrink_to_height(transposed(ink), width));
}

} // namespace buckshot::gfx
