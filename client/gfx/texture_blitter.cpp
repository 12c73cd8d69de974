#include "client/gfx/texture_blitter.hpp"

#include "common/base/error.hpp"

#include <SDL_render.h>

#include <array>

namespace buckshot::gfx {
namespace {

/// Along one axis, a range of bitmap pixels and the range of screen pixels that it covers.
struct Slice {
    int from = 0;
    int count = 0;
    int to = 0;
    int length = 0;
};

/// Splits one axis into the pixels that are fully on screen and the partly visible pixel at each end. If
/// SDL's software renderer has to clip a scaled copy itself, it scales twice or stretches unevenly.
std::array<Slice, 3> slices(int corner, int count, int scale, int screen) {
    const int first = std::clamp((scale - 1 - corner) / scale, 0, count);
    const int end = std::clamp((screen - corner) / scale, first, count);
    const auto slice = [&](int from, int until) {
        from = std::max(from, 0);
        until = std::min(until, count);
        const int to = std::max(corner + from * scale, 0);
        return Slice{from, until - from, to, std::min(corner + until * scale, screen) - to};
    };
    return {slice(first - 1, first), slice(first, end), slice(end, end + 1)};
}

} // namespace

void TextureBlitter::upload(const Bitmap& bitmap) {
    const Point size{bitmap.area().w, bitmap.area().h};
    if (size.x > capacity_.x || size.y > capacity_.y) {
        // Room to spare saves making a texture on every frame of a zoom.
        const auto grown = [](int capacity, int needed) {
            return needed > capacity ? std::max(needed, capacity + capacity / 4) : capacity;
        };
        capacity_ = {grown(capacity_.x, size.x), grown(capacity_.y, size.y)};
        const bool blended = alpha_ == Alpha::blended;
        texture_.reset(SDL_CreateTexture(canvas_->renderer(),
                                         blended ? SDL_PIXELFORMAT_ARGB8888 : SDL_PIXELFORMAT_RGB888,
                                         SDL_TEXTUREACCESS_STREAMING, capacity_.x, capacity_.y));
        if (!texture_) {
            throw RuntimeError(std::string("cannot make a texture for the forest: ") + SDL_GetError());
        }
        SDL_SetTextureBlendMode(texture_.get(), blended ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
        SDL_SetTextureScaleMode(texture_.get(), SDL_ScaleModeNearest);
    }
    const SDL_Rect used{0, 0, size.x, size.y};
    SDL_UpdateTexture(texture_.get(), &used, bitmap.pixels().data(), size.x * int{sizeof(Pixel)});
}

void TextureBlitter::blit(const Bitmap& bitmap, Point corner) {
    blit(bitmap, corner, std::array{bitmap.area()});
}

void TextureBlitter::blit(const Bitmap& bitmap, Point corner, std::span<const Rect> parts) {
    upload(bitmap);
    const int scale = canvas_->scale();
    const Point screen = canvas_->screen_size();
    for (const Rect part : parts) {
        const Point start{part.x - bitmap.area().x, part.y - bitmap.area().y};
        for (const Slice& y : slices(corner.y + start.y * scale, part.h, scale, screen.y)) {
            for (const Slice& x : slices(corner.x + start.x * scale, part.w, scale, screen.x)) {
                if (x.length > 0 && y.length > 0) {
                    const SDL_Rect from{start.x + x.from, start.y + y.from, x.count, y.count};
                    const SDL_Rect to{x.to, y.to, x.length, y.length};
                    SDL_RenderCopy(canvas_->renderer(), texture_.get(), &from, &to);
                }
            }
        }
    }
}

void TextureBlitter::draw(const Bitmap& bitmap, Point corner) {
    if (canvas_->pixel_size() == static_cast<float>(canvas_->scale())) {
        blit(bitmap, {corner.x * canvas_->scale(), corner.y * canvas_->scale()});
        return;
    }
    upload(bitmap);
    const Rect area = bitmap.area();
    canvas_->draw(texture_, {0, 0, area.w, area.h}, {corner.x, corner.y, area.w, area.h});
}

} // namespace buckshot::gfx
