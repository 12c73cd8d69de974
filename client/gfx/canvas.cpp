#include "client/gfx/canvas.hpp"

#include "client/assets/assets.hpp"
#include "client/gfx/scaling.hpp"
#include "common/base/error.hpp"

#include <SDL.h>
#include <SDL_image.h>

#include <cmath>
#include <vector>

namespace buckshot::gfx {
namespace {

template <typename Handle>
std::unique_ptr<Handle, SdlDeleter> own_or_throw(Handle* handle, std::string_view action) {
    if (handle == nullptr) {
        throw RuntimeError("cannot " + std::string(action) + ": " + SDL_GetError());
    }
    return std::unique_ptr<Handle, SdlDeleter>(handle);
}

SDL_Rect to_sdl(Rect rect) {
    return {rect.x, rect.y, rect.w, rect.h};
}

void fill_areas(SDL_Renderer* renderer, std::span<const SDL_Rect> areas, Color color) {
    // The software renderer fills many times faster when it need not blend.
    SDL_SetRenderDrawBlendMode(renderer,
                               color.a == SDL_ALPHA_OPAQUE ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, color.a);
    SDL_RenderFillRects(renderer, areas.data(), static_cast<int>(areas.size()));
}

} // namespace

void SdlDeleter::operator()(SDL_Renderer* renderer) const {
    SDL_DestroyRenderer(renderer);
}

void SdlDeleter::operator()(SDL_Surface* surface) const {
    SDL_FreeSurface(surface);
}

void SdlDeleter::operator()(SDL_Texture* texture) const {
    SDL_DestroyTexture(texture);
}

Surface make_surface(Point size) {
    return own_or_throw(SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_ARGB8888),
                        "make an image");
}

Surface load_xpm(std::string_view asset_path) {
    const std::string_view text = asset_text(asset_path);
    const std::string action = "load " + std::string(asset_path);
    const Surface indexed = own_or_throw(
        IMG_LoadTyped_RW(SDL_RWFromConstMem(text.data(), static_cast<int>(text.size())), 1, "XPM"), action);
    return own_or_throw(SDL_ConvertSurfaceFormat(indexed.get(), SDL_PIXELFORMAT_ARGB8888, 0), action);
}

Renderer make_software_renderer(SDL_Surface& surface) {
    return own_or_throw(SDL_CreateSoftwareRenderer(&surface), "make a renderer");
}

Canvas::Canvas(SDL_Renderer& renderer) : renderer_(&renderer) {
    fit();
}

void Canvas::fit() {
    Point output;
    SDL_GetRendererOutputSize(renderer_, &output.x, &output.y);
    fit(output, std::max(1.0F, std::floor(scale_for(output))));
}

void Canvas::fit(Point screen_size, float pixel_size) {
    screen_size_ = screen_size;
    pixel_size_ = pixel_size;
}

Point Canvas::size() const {
    const auto covering = [this](int length) {
        return static_cast<int>(std::ceil(static_cast<float>(length) / pixel_size_));
    };
    return {covering(screen_size_.x), covering(screen_size_.y)};
}

Rect Canvas::to_screen(Rect rect) const {
    const auto edge = [this](int art) {
        return static_cast<int>(std::floor(static_cast<double>(art) * static_cast<double>(pixel_size_)));
    };
    const Point corner{edge(rect.x), edge(rect.y)};
    return {corner.x, corner.y, edge(rect.right()) - corner.x, edge(rect.bottom()) - corner.y};
}

Texture Canvas::make_texture(SDL_Surface& surface) const {
    Texture texture = own_or_throw(SDL_CreateTextureFromSurface(renderer_, &surface), "make a texture");
    SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeNearest);
    return texture;
}

void Canvas::set_clip(std::optional<Rect> area) {
    const SDL_Rect clip = to_sdl(to_screen(area.value_or(Rect{})));
    SDL_RenderSetClipRect(renderer_, area ? &clip : nullptr);
}

void Canvas::clear(Color color) {
    SDL_SetRenderDrawColor(renderer_, color.r, color.g, color.b, color.a);
    SDL_RenderClear(renderer_);
}

void Canvas::fill(Rect rect, Color color) {
    fill(std::span(&rect, 1), color);
}

void Canvas::fill(std::span<const Rect> rects, Color color) {
    if (color.a == SDL_ALPHA_TRANSPARENT) {
        return;
    }
    std::vector<SDL_Rect> areas;
    areas.reserve(rects.size());
    for (const Rect rect : rects) {
        if (rect.w > 0 && rect.h > 0) {
            areas.push_back(to_sdl(to_screen(rect)));
        }
    }
    if (areas.empty()) {
        return;
    }
    fill_areas(renderer_, areas, color);
}

void Canvas::outline(Rect rect, Color color) {
    fill({rect.x, rect.y, rect.w, 1}, color);
    fill({rect.x, rect.bottom() - 1, rect.w, 1}, color);
    fill({rect.x, rect.y + 1, 1, rect.h - 2}, color);
    fill({rect.right() - 1, rect.y + 1, 1, rect.h - 2}, color);
}

void Canvas::draw(const Texture& texture, Rect from, Rect to) {
    const SDL_Rect source = to_sdl(from);
    const SDL_Rect target = to_sdl(to_screen(to));
    SDL_RenderCopy(renderer_, texture.get(), &source, &target);
}

Surface Canvas::capture() const {
    Surface picture = make_surface(screen_size_);
    const SDL_Rect all{0, 0, screen_size_.x, screen_size_.y};
    if (SDL_RenderReadPixels(renderer_, &all, SDL_PIXELFORMAT_ARGB8888, picture->pixels, picture->pitch) !=
        0) {
        throw RuntimeError(std::string("cannot read the screen: ") + SDL_GetError());
    }
    return picture;
}

void Canvas::save_screenshot(const std::string& file) const {
    const Surface opaque = own_or_throw(SDL_ConvertSurfaceFormat(capture().get(), SDL_PIXELFORMAT_RGB24, 0),
                                        "convert the screenshot");
    if (IMG_SavePNG(opaque.get(), file.c_str()) != 0) {
        throw RuntimeError("cannot write " + file + ": " + SDL_GetError());
    }
}

void Canvas::fill_fine(Point origin, std::span<const Rect> rects, int subdivisions, Color color) {
    if (color.a == SDL_ALPHA_TRANSPARENT || rects.empty()) {
        return;
    }
    std::vector<SDL_Rect> areas;
    areas.reserve(rects.size());
    const Rect corner = to_screen({origin.x, origin.y, 0, 0});
    for (const Rect rect : rects) {
        const Rect scaled = to_screen(rect);
        const Point from{scaled.x / subdivisions, scaled.y / subdivisions};
        areas.push_back({corner.x + from.x, corner.y + from.y, scaled.right() / subdivisions - from.x,
                         scaled.bottom() / subdivisions - from.y});
    }
    fill_areas(renderer_, areas, color);
}

} // namespace buckshot::gfx
