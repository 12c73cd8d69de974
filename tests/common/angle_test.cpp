#include "common/math/angle.hpp"
#include "common/math/random.hpp"

#include <gtest/gtest.h>

namespace buckshot {
namespace {

TEST(Arctangent, AgreesWithTheCLibraryInEveryDirectionAndAtEveryScale) {
    Random random{1};
    for (int i = 0; i < 20'000; ++i) {
        const Vec2 offset =
            Vec2{random.range(-1, 1), random.range(-1, 1)} * std::pow(10.0F, random.range(-6, 6));
        ASSERT_NEAR(arctangent(offset), std::atan2(double{offset.y}, double{offset.x}), 2e-7);
    }
}

TEST(Arctangent, IsExactOnTheAxesAndAtTheOrigin) {
    for (const float x : {-1.0F, -0.0F, 0.0F, 1.0F}) {
        for (const float y : {-1.0F, -0.0F, 0.0F, 1.0F}) {
            EXPECT_FLOAT_EQ(arctangent({x, y}), std::atan2(y, x)) << x << ", " << y;
        }
    }
}

} // namespace
} // namespace buckshot
