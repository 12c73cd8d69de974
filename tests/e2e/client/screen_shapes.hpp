#pragma once

#include "tests/e2e/client/client.hpp"
#include "tests/e2e/client/phone_rules.hpp"

#include <fmt/format.h>

#include <utility>

namespace buckshot::app {

/// The menus' canvas in a window of 1280x720 or 1920x1080, of 800x600 and of 720x1280, each with normal and
/// with large text.
inline constexpr auto desktop_shapes = std::to_array<PhoneShape>(
    {{{640, 360}}, {{512, 288}}, {{480, 270}}, {{555, 416}}, {{480, 360}}, {{360, 640}}, {{288, 512}}});

/// Time all but stands still meanwhile, so that the screen is the same one at every size.
inline void resize_to(Client& client, const PhoneShape& shape) {
    SDL_SetWindowSize(client.app->window().handle(), shape.size.x, shape.size.y);
    client.app->set_min_touch_target(shape.min_target);
    const Duration frame_time = std::exchange(client.frame_time, 100us);
    if (shape.min_target == 0) {
        client.press(SDL_SCANCODE_F12); // The keyboard's prompts need room too.
    }
    client.wait(2 * client.frame_time);
    client.frame_time = frame_time;
}

/// Checks the layout of the top screen at each size, and calls `also` at each. With BUCKSHOT_SCREENSHOTS set
/// to a directory, it saves a picture of each.
inline void check_shapes(Client& client, std::string_view screen, std::span<const PhoneShape> shapes,
                         const std::function<void()>& also) {
    for (const PhoneShape& shape : shapes) {
        SCOPED_TRACE(fmt::format("{} at {}", screen, shape.name()));
        resize_to(client, shape);
        EXPECT_EQ(layout_faults(client.app->gui()), "");
        also();
        if (const char* directory = SDL_getenv("BUCKSHOT_SCREENSHOTS")) {
            client.app->draw();
            client.app->canvas().save_screenshot(
                fmt::format("{}/{}.{}.png", directory, screen, shape.name()));
        }
    }
}

/// The same at every desktop and phone size. It leaves the window at 640x360.
inline void
check_every_shape(Client& client, std::string_view screen, const std::function<void()>& also = [] {}) {
    check_shapes(client, screen, desktop_shapes, also);
    check_shapes(client, screen, phone_shapes, also);
    resize_to(client, desktop_shapes[0]);
}

inline bool shows_widget(const Client& client, std::string_view id) {
    return std::ranges::count(client.app->gui().widgets(), id, &ui::Widget::id) > 0;
}

} // namespace buckshot::app
