#include "client/gfx/scaling.hpp"
#include "common/base/enum_array.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace buckshot::gfx {
namespace {

/// The ground that a screen shows, as a multiple of the standard view's.
float ground_shown(Point screen) {
    const float scale = scale_for(screen);
    return static_cast<float>(screen.x) / scale * static_cast<float>(screen.y) / scale / (640 * 360);
}

TEST(Scaling, ShowsTheStandardViewOnCommonScreens) {
    for (const Point screen : {Point{1280, 720}, {1920, 1080}, {2560, 1440}, {3840, 2160}, {960, 540}}) {
        EXPECT_EQ(static_cast<float>(screen.y) / scale_for(screen), 360);
    }
    EXPECT_EQ(scale_for({3440, 1440}), 4);
}

TEST(Scaling, IsAWholeNumberOnEveryCommonDisplay) {
    for (const Point screen : {Point{1024, 768},
                               {1280, 800},
                               {1280, 1024},
                               {1366, 768},
                               {1440, 900},
                               {1536, 864},
                               {1600, 900},
                               {1680, 1050},
                               {1920, 1200},
                               {2560, 1080},
                               {2560, 1600},
                               {2048, 1536},
                               {2880, 1800},
                               {5120, 1440}}) {
        const float scale = scale_for(screen);
        EXPECT_EQ(scale, std::floor(scale)) << screen.x << "x" << screen.y;
        EXPECT_EQ(choose_scaling(screen, scale, InterfaceSize::large, InterfaceSize::small).size, screen);
    }
}

TEST(Scaling, IsTheSameInBothOrientations) {
    EXPECT_EQ(scale_for({1080, 1920}), 3);
    for (const Point phone : {Point{270, 480}, {292, 633}, {375, 667}, {300, 750}, {410, 590}}) {
        EXPECT_EQ(scale_for(phone), 1);
        EXPECT_EQ(scale_for({phone.y, phone.x}), 1);
    }
}

TEST(Scaling, AWindowOfAnyShapeShowsAboutTheSameGround) {
    EXPECT_NEAR(ground_shown({800, 600}), 1, 0.01);
    for (int width = 480; width < 5000; width += 31) {
        for (int height = std::max(360, width / 4); height < std::min(3000, 4 * width); height += 27) {
            ASSERT_GE(ground_shown({width, height}), 0.66F) << width << "x" << height;
            ASSERT_LE(ground_shown({width, height}), 1.51F) << width << "x" << height;
        }
    }
}

TEST(Scaling, LeavesRoomForTheSmallestCanvasInAnyWindowAtAnySize) {
    for (int width = 200; width < 5000; width += 61) {
        for (int height = 200; height < 3000; height += 53) {
            for (const InterfaceSize size : enum_values<InterfaceSize>()) {
                const Scaling scaling =
                    choose_scaling({width, height}, scale_for({width, height}), size, size);
                const auto [short_side, long_side] = std::minmax(scaling.size.x, scaling.size.y);
                ASSERT_GE(static_cast<float>(short_side) / scaling.hud, smallest_canvas.y)
                    << width << "x" << height;
                for (const float scale : {static_cast<float>(scaling.world), scaling.text}) {
                    ASSERT_GE(static_cast<float>(long_side) / scale, smallest_canvas.x)
                        << width << "x" << height;
                    ASSERT_GE(static_cast<float>(short_side) / scale, smallest_canvas.y)
                        << width << "x" << height;
                }
            }
        }
    }
}

TEST(Scaling, LargeIsLargerOnEveryCommonScreen) {
    for (const Point screen :
         {Point{640, 360}, {800, 600}, {1024, 768}, {1366, 768}, {1600, 900}, {3440, 1440}}) {
        const Scaling scaling =
            choose_scaling(screen, scale_for(screen), InterfaceSize::large, InterfaceSize::large);
        EXPECT_GE(scaling.hud, 1.1F * static_cast<float>(scaling.world)) << screen.x;
        EXPECT_GT(scaling.text, static_cast<float>(scaling.world)) << screen.x;
    }
}

TEST(Scaling, TheHudAndTextAreSizedApartAndLeaveTheWorldAlone) {
    for (const auto& [screen, small, large] :
         {std::tuple{Point{1280, 720}, 1.5F, 2.5F}, {{1920, 1080}, 2.0F, 4.0F}, {{3840, 2160}, 4.0F, 8.0F}}) {
        const Scaling scaling =
            choose_scaling(screen, scale_for(screen), InterfaceSize::small, InterfaceSize::large);
        EXPECT_EQ(scaling.world, screen.y / 360);
        EXPECT_EQ(scaling.hud, small);
        EXPECT_EQ(scaling.text, large);
    }
}

} // namespace
} // namespace buckshot::gfx
