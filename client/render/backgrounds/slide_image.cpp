#include "client/render/backgrounds/slide_image.hpp"

#include "client/gfx/text/font.hpp"
#include "client/render/core/palette.hpp"
#include "common/math/random.hpp"

#include <SDL_surface.h>

#include <cstring>

namespace buckshot::render {
namespace {

constexpr Color star_color = Color::hex(0xFFFFF0);
constexpr RenderTime slide_fade_in_time = 450ms;

Bitmap load_slide_image(std::string_view name) {
    const Surface surface = load_xpm("sprites/slides/" + std::string(name) + ".xpm");
    Bitmap picture({0, 0, surface->w, surface->h});
    std::memcpy(picture.pixels().data(), surface->pixels, picture.pixels().size_bytes());
    return picture;
}

/// A pseudo-random phase from 0 to 1, shared by all pixels in the same `side` by `side` square.
float phase_of(Point at, int side) {
    return Random{mix(static_cast<Seed>(at.x / side), static_cast<Seed>(at.y / side))}.next_float();
}

} // namespace

SlideImage::SlideImage(std::string_view name) : picture_(load_slide_image(name)) {
    for (int y = 0; y < size().y; ++y) {
        for (int x = 0; x < size().x; ++x) {
            if (picture_.at({x, y}) == to_pixel(star_color)) {
                stars_.push_back({x, y});
            } else if (picture_.at({x, y}) == to_pixel(eye_color)) {
                eyes_.push_back({x, y});
            }
        }
    }
}

void SlideImage::draw(Bitmap& target, RenderTime age) const {
    draw_part(target, picture_.area().centre() - Point{target.area().w / 2, target.area().h / 2}, age);
}

void SlideImage::draw_part(Bitmap& target, Point from, RenderTime age) const {
    const Point corner = Point{target.area().x, target.area().y} - from;
    target.draw(picture_, corner);
    for (const Point star : stars_) {
        const float glint = quantize(oscillate(age, 2300ms, phase_of(star, 1)), 3);
        for (const Rect ray : {Rect{star.x - 1, star.y, 3, 1}, Rect{star.x, star.y - 1, 1, 3}}) {
            target.blend(translated(ray, corner), star_color.faded(0.6F * glint));
        }
    }
    for (const Point eye : eyes_) {
        if (cycle(age, 3400ms, phase_of(eye, 80)) < 0.05F) {
            target.fill(square(eye + corner, 0), text_shadow);
        }
    }
    target.blend(target.area(), text_shadow.faded(quantize(fade_out(age, {}, slide_fade_in_time), 6)));
}

} // namespace buckshot::render
