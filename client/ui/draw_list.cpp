#include "client/ui/draw_list.hpp"

#include "client/gfx/text/text_bounds.hpp"

#include <SDL.h>

#include <utility>

namespace buckshot::ui {
namespace {

/// All the pixels that painting `shape` may change.
Rect painted_area(const Shape& shape) {
    const auto* const line = std::get_if<Text>(&shape.content);
    const Rect rect = line != nullptr ? gfx::text_bounds(shape.rect, line->style.size) : shape.rect;
    return shape.clip ? gfx::intersection(rect, *shape.clip) : rect;
}

} // namespace

UiAssets::UiAssets(gfx::Canvas& canvas)
    : font_(canvas),
      icons_(canvas),
      blitter_(std::make_unique<gfx::TextureBlitter>(canvas, gfx::TextureBlitter::Alpha::ignored)) {
    constexpr std::array<std::string_view, count> paths{
        "sprites/menu/logo.xpm", "sprites/menu/narrow-logo.xpm", "sprites/icon.xpm", "sprites/menu/web.xpm"};
    for (std::size_t i = 0; i < count; ++i) {
        const gfx::Surface image = gfx::load_xpm(paths[i]);
        textures_[i] = canvas.make_texture(*image);
        sizes_[i] = {image->w, image->h};
    }
}

void DrawList::fill(Rect rect, Color color) {
    shapes_.emplace_back(rect, color);
}

void DrawList::rounded_rect(Rect rect, Color color) {
    fill({rect.x + 1, rect.y, rect.w - 2, 1}, color);
    fill({rect.x, rect.y + 1, rect.w, rect.h - 2}, color);
    fill({rect.x + 1, rect.bottom() - 1, rect.w - 2, 1}, color);
}

void DrawList::outline(Rect rect, Color color, int thickness) {
    const Rect inner = rect.expanded(-thickness);
    fill({inner.x, rect.y, inner.w, thickness}, color);
    fill({inner.x, inner.bottom(), inner.w, thickness}, color);
    fill({rect.x, inner.y, thickness, inner.h}, color);
    fill({inner.right(), inner.y, thickness, inner.h}, color);
}

Rect DrawList::text(Rect box, std::string_view text, const TextStyle& style) {
    Text line{assets_->font().shortened(text, box.w / style.size), style};
    line.shortened = line.text != text;
    Rect rect{box.x, 0, assets_->font().width(line.text, style.size), Font::cap_height * style.size};
    rect.y = box.y + (box.h - rect.h) / 2;
    if (style.align != Align::left) {
        rect.x += (box.w - rect.w) / (style.align == Align::centre ? 2 : 1);
    }
    line.style.align = Align::left;
    shapes_.emplace_back(rect, std::move(line));
    return rect;
}

void DrawList::wrapped_text(Rect box, std::string_view text, const TextStyle& style) {
    const std::vector<std::string> lines = assets_->font().wrapped(text, box.w / style.size);
    const int pitch = (Font::line_height - 2) * style.size;
    const int height = static_cast<int>(lines.size()) * pitch;
    // Lines that were broken at spaces have lost one character at each break.
    std::size_t length = lines.size() - 1;
    for (const std::string& line : lines) {
        length += line.size();
    }
    if (lines.size() < 2 || height > box.h || length > text.size()) {
        this->text(box, text, style);
        return;
    }
    Rect row{box.x, box.y + (box.h - height) / 2, box.w, pitch};
    for (const std::string& line : lines) {
        this->text(row, line, style);
        row.y += pitch;
    }
}

void DrawList::picture(Point at, Picture picture) {
    const Point size = assets_->size(picture);
    shapes_.emplace_back(Rect{at.x, at.y, size.x, size.y}, picture);
}

void DrawList::icon(Point at, gfx::Icon icon, int size) {
    shapes_.emplace_back(Rect{at.x, at.y, icon.side() * size, icon.side() * size}, icon);
}

void DrawList::sprite(Point at, const gfx::Bitmap& sprite, float opacity, int size) {
    const Rect area = sprite.area();
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x, end = x; x < area.right(); x = end) {
            const gfx::Pixel pixel = sprite.at({x, y});
            while (end < area.right() && sprite.at({end, y}) == pixel) {
                ++end;
            }
            if (pixel != 0) {
                fill({at.x + x * size, at.y + y * size, (end - x) * size, size},
                     Color::hex(pixel).faded(opacity));
            }
        }
    }
}

void DrawList::clear() {
    shapes_.clear();
    groups_.clear();
    over_fight_ = false;
}

void DrawList::shift(std::size_t first, int dy) {
    for (Shape& shape : std::span(shapes_).subspan(first)) {
        shape.rect.y += dy;
    }
}

void DrawList::fade_fills(float opacity) {
    for (Shape& shape : shapes_) {
        if (Color* const color = std::get_if<Color>(&shape.content);
            color != nullptr && std::min(shape.rect.w, shape.rect.h) > Font::line_height) {
            *color = color->faded(opacity);
        }
    }
}

void DrawList::place(std::size_t first, std::size_t last, int dy, std::optional<Rect> clip) {
    for (Shape& shape : std::span(shapes_).subspan(first, last - first)) {
        shape.rect.y += dy;
        shape.clip = clip;
    }
}

void DrawList::move_behind(std::size_t first, std::size_t behind) {
    const auto at = [this](std::size_t index) {
        return shapes_.begin() + static_cast<std::ptrdiff_t>(index);
    };
    std::rotate(at(behind), at(first), shapes_.end());
}

void DrawList::group_as_overlay(std::size_t first, overlay::Kind kind, int index, float opacity) {
    groups_.push_back({kind, index, first, shapes_.size() - first, opacity});
}

std::vector<std::span<const Shape>> DrawList::other_shapes() const {
    std::vector<std::span<const Shape>> runs;
    std::size_t first = 0;
    for (const Group& group : overlays()) {
        runs.push_back(std::span(shapes_).subspan(first, group.first - first));
        first = group.first + group.count;
    }
    runs.push_back(std::span(shapes_).subspan(first));
    return runs;
}

void DrawList::add_overlays(overlay::Layout& layout, gfx::Canvas& canvas) const {
    for (const Group& group : overlays()) {
        const std::span<const Shape> shapes = std::span(shapes_).subspan(group.first, group.count);
        Rect box;
        for (const Shape& shape : shapes) {
            box = gfx::bounding_box(box, painted_area(shape));
        }
        overlay::Request request = overlay::request_for(group.kind, box, canvas.size(), group.index);
        request.opacity = group.opacity;
        layout.add(canvas, std::move(request), [this, &canvas, shapes, box](Point corner) {
            paint(canvas, shapes, corner - Point{box.x, box.y});
        });
    }
}

void DrawList::reserve_shapes(overlay::Layout& layout, const gfx::Canvas& canvas) const {
    for (const std::span<const Shape> run : other_shapes()) {
        for (const Shape& shape : run) {
            if (const auto* const color = std::get_if<Color>(&shape.content);
                color == nullptr || color->a > 0) {
                layout.reserve(canvas, painted_area(shape));
            }
        }
    }
}

void DrawList::paint(gfx::Canvas& canvas) const {
    for (const std::span<const Shape> run : other_shapes()) {
        paint(canvas, run, {});
    }
}

void DrawList::paint(gfx::Canvas& canvas, std::span<const Shape> shapes, Point offset) const {
    std::optional<Rect> current_clip;
    for (const auto& [added_at, content, clip] : shapes) {
        const Rect rect = gfx::translated(added_at, offset);
        if (std::exchange(current_clip, clip) != clip) {
            canvas.set_clip(clip);
        }
        if (const auto* color = std::get_if<Color>(&content)) {
            canvas.fill(rect, *color);
        } else if (const auto* line = std::get_if<Text>(&content)) {
            assets_->font().draw(line->text, {rect.x, rect.y}, line->style);
        } else if (const auto* icon = std::get_if<gfx::Icon>(&content)) {
            assets_->icons().draw(*icon, {rect.x, rect.y}, rect.w / icon->side());
        } else if (const auto* bitmap = std::get_if<const gfx::Bitmap*>(&content)) {
            assets_->blitter().draw(**bitmap, {rect.x, rect.y});
        } else {
            canvas.draw(assets_->texture(std::get<Picture>(content)), {0, 0, rect.w, rect.h}, rect);
        }
    }
    canvas.set_clip(std::nullopt);
}

} // namespace buckshot::ui
