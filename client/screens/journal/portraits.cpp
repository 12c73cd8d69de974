#include "client/screens/journal/portraits.hpp"

#include "client/gfx/player_colors.hpp"

namespace buckshot::app {
namespace {
namespace portrait {

constexpr gfx::Color ground = gfx::Color::hex(0x1B3524);
constexpr gfx::Color clearing = gfx::Color::hex(0x2C5434);
constexpr gfx::Color silhouette = gfx::Color::hex(0x07100B);
constexpr gfx::Color silhouette_clearing = gfx::Color::hex(0x254530);

/// Toward the viewer, and a little to the right.
constexpr Vec2 facing{0.38F, 0.92F};
constexpr float walking_speed = 50;
constexpr int figure_facings = 3;
constexpr std::size_t crown_column = 2;
constexpr std::size_t stabbing_spikes_column = 3;
constexpr std::size_t red_knight_column = 4;

/// The mean colour of the opaque pixels in `block`, or a transparent pixel if they are under half of it.
gfx::Pixel mean_pixel(const gfx::Bitmap& sprite, gfx::Rect block) {
    const gfx::Rect inside = gfx::intersection(block, sprite.area());
    std::array<gfx::Pixel, 3> sums{};
    gfx::Pixel opaque = 0;
    for (int i = 0; i < inside.w * inside.h; ++i) {
        const gfx::Pixel pixel = sprite.at({inside.x + i % inside.w, inside.y + i / inside.w});
        opaque += pixel != 0 ? 1 : 0;
        for (std::size_t channel = 0; channel < sums.size(); ++channel) {
            sums[channel] += (pixel >> (8 * channel)) & 0xFFU;
        }
    }
    if (opaque == 0 || 2 * static_cast<int>(opaque) < block.w * block.h) {
        return 0;
    }
    return gfx::alpha_bits | (sums[2] / opaque) << 16U | (sums[1] / opaque) << 8U | sums[0] / opaque;
}

/// A copy with one pixel for each square of `divisor`. Its origin stays where it is.
gfx::Bitmap shrunk(const gfx::Bitmap& sprite, int divisor) {
    const gfx::Rect area = sprite.area();
    gfx::Bitmap small(
        gfx::Rect{area.x / divisor, area.y / divisor, area.w / divisor, area.h / divisor}.expanded(1));
    for (int y = small.area().y; y < small.area().bottom(); ++y) {
        for (int x = small.area().x; x < small.area().right(); ++x) {
            small.at({x, y}) = mean_pixel(sprite, {x * divisor, y * divisor, divisor, divisor});
        }
    }
    return small;
}

/// Draws `sprite` in the middle of `picture`, each pixel as a square of `scale`.
void draw_centred(gfx::Bitmap& picture, const gfx::Bitmap& sprite, gfx::Rect bounds, int scale, bool dark) {
    const gfx::Point corner =
        picture.area().centre() - gfx::Point{bounds.w * scale / 2, bounds.h * scale / 2};
    const gfx::Rect area = sprite.area();
    for (int y = area.y * scale; y < area.bottom() * scale; ++y) {
        for (int x = area.x * scale; x < area.right() * scale; ++x) {
            const gfx::Pixel pixel =
                sprite.at({area.x + (x - area.x * scale) / scale, area.y + (y - area.y * scale) / scale});
            const gfx::Point at = corner + gfx::Point{x - bounds.x * scale, y - bounds.y * scale};
            if (pixel != 0 && picture.area().contains(at)) {
                picture.at(at) = dark ? gfx::to_pixel(silhouette) : pixel;
            }
        }
    }
}

} // namespace portrait
} // namespace

void Portraits::draw(ui::Gui& gui, ui::Rect box, const PortraitSubject& subject, PortraitStyle style) {
    const auto* const type = std::get_if<EntityType>(&subject);
    gfx::Bitmap& picture = pictures_[{type != nullptr ? *type : EntityType::count, box.w}];
    picture.set_area(box);
    picture.fill(box, style.silhouette ? ui::theme::stripe : portrait::ground);
    picture.blend_ellipse(box.centre(), {box.w * 9 / 20, box.h * 9 / 20},
                          style.silhouette ? portrait::silhouette_clearing : portrait::clearing);
    if (const auto* const icon = std::get_if<gfx::Icon>(&subject)) {
        const int size = std::max(1, box.w * 4 / 5 / icon->side());
        gui.draw().bitmap(picture);
        gui.draw().icon(box.centre() - gfx::Point{icon->side() * size / 2, icon->side() * size / 2}, *icon,
                        size);
        return;
    }

    // The first frame sets the size and place, so that an animation does not jump about.
    gfx::Bitmap sprite = sprite_of(subject, {});
    const int length = std::max({sprite.area().w, sprite.area().h, 1});
    const int room = std::min(box.w, box.h);
    // Losing the tips of a sprite is better than halving it.
    const int divisor = 1 + length * 9 / (room * 10);
    const gfx::Rect bounds = divisor > 1 ? portrait::shrunk(sprite, divisor).area() : sprite.area();
    if (style.animated && !style.silhouette) {
        sprite = sprite_of(subject, gui.age());
    }
    portrait::draw_centred(picture, divisor > 1 ? portrait::shrunk(sprite, divisor) : sprite, bounds,
                           std::clamp(room / length, 1, style.max_scale), style.silhouette);
    gui.draw().bitmap(picture);
}

gfx::Bitmap Portraits::sprite_of(const PortraitSubject& subject, gfx::RenderTime now) {
    if (const auto* const type = std::get_if<EntityType>(&subject)) {
        return entity_sprite(*type, now);
    }
    return sheet("modes/snake", gfx::sixteen_direction_rows)
        .facing(portrait::facing, gfx::frame_at(now, 600ms, 3));
}

gfx::Bitmap Portraits::entity_sprite(EntityType type, gfx::RenderTime now) {
    EntityView entity{
        .type = type, .facing = portrait::facing, .walked = Seconds(now).count() * portrait::walking_speed};
    // The broodmother's sheet is laid out like a monster's.
    if (def(type).entity_class == EntityClass::boss && type != EntityType::broodmother) {
        return bosses_.face(type, Pose::idle, now);
    }
    switch (type) {
    case EntityType::guard: return bosses_.guard(entity);
    case EntityType::monkey:
        return sheet("modes/monkey", portrait::figure_facings).facing({0, 1}, gfx::frame_at(now, 900ms, 2));
    case EntityType::rival: return sheet("player", portrait::figure_facings).facing({0, 1}, 0);
    case EntityType::heart_tree: return sheet("modes/heart_tree", 1).cell(0, portrait::crown_column);
    case EntityType::runaway_cart: {
        const gfx::SpriteSheet& cart = sheet("effects/runaway_cart", 2);
        return cart.cell(0, gfx::frame_at(now, 400ms, cart.columns()));
    }
    case EntityType::spikes: return sheet("terrain/spikes", 1).cell(0, portrait::stabbing_spikes_column);
    case EntityType::chess_piece: return sheet("terrain/chess", 1).cell(0, portrait::red_knight_column);
    default: return monsters_.try_emplace(type, def(type)).first->second.sprite(entity, now);
    }
}

const gfx::SpriteSheet& Portraits::sheet(std::string_view name, int rows) {
    auto found = sheets_.find(name);
    if (found == sheets_.end()) {
        found = sheets_.emplace(name, gfx::SpriteSheet(name, rows).team_colored(gfx::player_color(0))).first;
    }
    return found->second;
}

} // namespace buckshot::app
