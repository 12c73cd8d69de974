#include "client/gfx/render_target.hpp"

#include "client/gfx/bitmap.hpp"
#include "common/base/error.hpp"

#include <SDL_render.h>

namespace buckshot::gfx {

void RenderTarget::capture(Point size, const std::function<void()>& draw) {
    if (size != size_) {
        texture_.reset(SDL_CreateTexture(
            renderer_, alpha_ == Alpha::opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888,
            SDL_TEXTUREACCESS_TARGET, size.x, size.y));
        if (!texture_) {
            throw RuntimeError(std::string("cannot make an off-screen image: ") + SDL_GetError());
        }
        size_ = size;
    }
    SDL_Texture* const previous = SDL_GetRenderTarget(renderer_);
    SDL_SetRenderTarget(renderer_, texture_.get());
    draw();
    SDL_SetRenderTarget(renderer_, previous);
}

void RenderTarget::erase(Rect area) {
    const SDL_Rect rect{area.x, area.y, area.w, area.h};
    SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_NONE);
    SDL_SetRenderDrawColor(renderer_, 0, 0, 0, SDL_ALPHA_TRANSPARENT);
    SDL_RenderFillRect(renderer_, &rect);
}

void RenderTarget::blend(Rect area, float opacity) {
    const Rect inside = intersection(area, {0, 0, size_.x, size_.y});
    const SDL_Rect rect{inside.x, inside.y, inside.w, inside.h};
    SDL_SetTextureBlendMode(texture_.get(), SDL_BLENDMODE_BLEND);
    SDL_SetTextureAlphaMod(texture_.get(), white.faded(opacity).a);
    SDL_SetTextureScaleMode(texture_.get(), SDL_ScaleModeNearest);
    SDL_RenderCopy(renderer_, texture_.get(), &rect, &rect);
}

void RenderTarget::stretch(Point used, Point screen_size) {
    const SDL_Rect source{0, 0, used.x, used.y};
    const SDL_Rect screen{0, 0, screen_size.x, screen_size.y};
    SDL_SetTextureBlendMode(texture_.get(), SDL_BLENDMODE_NONE);
    SDL_SetTextureAlphaMod(texture_.get(), SDL_ALPHA_OPAQUE);
    SDL_SetTextureScaleMode(texture_.get(), SDL_ScaleModeLinear);
    SDL_RenderCopy(renderer_, texture_.get(), &source, &screen);
}

} // namespace buckshot::gfx
